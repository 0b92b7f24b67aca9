"""Addresses that MkDocs leaves alone: those in raw HTML, and Hangul that is composed otherwise."""

import html
import posixpath
import re
from unicodedata import normalize
from urllib.parse import unquote, urlsplit

from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

TAG = re.compile(r"<[a-z][^<>]*>", re.IGNORECASE)
ATTRIBUTE = re.compile(r"""(\s(href|src|srcset|poster)\s*=\s*)("[^"]*"|'[^']*'|[^\s>]+)""", re.I)
CANDIDATE = re.compile(r"(?<![^\s,])[^\s,]+")


def _hosted_path(file: File) -> str:
    """Where a file is on a site with directory addresses, whatever this build does with it."""
    if not file.is_documentation_page():
        return file.src_uri
    folder = posixpath.dirname(file.src_uri)
    return posixpath.join(folder, "" if file.name == "index" else file.name, "index.html")


def _may_have_address(tag: str) -> bool:
    return "href" in tag or "src" in tag or "poster" in tag


def _joined(origin: str, path: str) -> str:
    return normalize("NFC", posixpath.normpath(posixpath.join(posixpath.dirname(origin), path)))


class Links:
    """An address may start from the page's file, as in Markdown, or from the published page."""

    def __init__(self, files: Files) -> None:
        self.sources = {normalize("NFC", file.src_uri): file for file in files}
        self.hosted = {normalize("NFC", _hosted_path(file)): file for file in files}
        self.built = {normalize("NFC", file.dest_uri): file for file in files}

    def resolved(self, content: str, page: Page) -> str:
        by_hand = {found[3] for found in ATTRIBUTE.finditer(page.markdown or "")}

        def attribute(found: re.Match[str]) -> str:
            value, is_raw = html.unescape(found[3].strip("\"'")), found[3] in by_hand
            if found[2].lower() == "srcset":
                address = CANDIDATE.sub(lambda one: self._address(one[0], page.file, True), value)
            else:
                address = self._address(value, page.file, is_raw)
            return found[0] if address == value else f'{found[1]}"{html.escape(address)}"'

        # Most tags have no address, and most addresses are right already.
        tags = (tag for tag in set(TAG.findall(content)) if _may_have_address(tag.lower()))
        changed = {tag: new for tag in tags if (new := ATTRIBUTE.sub(attribute, tag)) != tag}
        return TAG.sub(lambda tag: changed.get(tag[0], tag[0]), content) if changed else content

    def _address(self, address: str, origin: File, is_raw: bool) -> str:
        if re.match(r"[A-Za-z][\w+.-]*:|/", address):
            return address
        url = urlsplit(address)
        if not (anchor := unquote(url.fragment)).isascii():
            url = url._replace(fragment=normalize("NFC", anchor))
        if url.path and (target := self._target(unquote(url.path), origin, is_raw)):
            url = url._replace(path=target.url_relative_to(origin))
        return url.geturl() if url.path or url.fragment else address

    def _target(self, path: str, origin: File, is_raw: bool) -> File | None:
        hosted = _joined(_hosted_path(origin), path)
        return (
            # MkDocs has already turned a Markdown link into an address of this build.
            (None if is_raw else _published(self.built, _joined(origin.dest_uri, path)))
            or _published(self.hosted, hosted)
            or self.sources.get(_joined(origin.src_uri, path))
        )


def _published(files: dict[str, File], path: str) -> File | None:
    return files.get(path) or files.get(posixpath.normpath(f"{path}/index.html"))
