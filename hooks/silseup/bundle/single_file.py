"""course.html: every page, style, script and asset in one document.

An address `lessons/one.html#part` becomes the id of that element, so a link to it is the same
address behind a `#`. Without JavaScript the file reads as one long page, and its links still work.
"""

import base64
import json
import mimetypes
import posixpath
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup, Tag
from mkdocs.exceptions import Abort

from silseup.bundle.book import add_printed_parts
from silseup.bundle.from_disk import base64_in_script

ID_REFERENCES = ("id", "for", "data-for", "aria-labelledby", "aria-describedby", "aria-controls")
SRCSET_ADDRESS = re.compile(r"(?:^|(?<=,))\s*([^\s,]+)")
CSS_URL = re.compile(r"""url\((['"]?)(?!['"]?(?:data:|#))([^'")]+)\1\)""")


def _one(root: Tag, selector: str) -> Tag:
    found = root.select_one(selector)
    if found is None:
        raise Abort(f"course.html needs the theme's {selector}, which an override has removed.")
    return found


class SingleFile:
    def __init__(self, site: Path, pages: Mapping[str, str], warn: Callable[[str], object]) -> None:
        self.site, self.sources, self.warn = site, pages, warn
        self.pages = [page for page in pages if self._fits(page)]
        # Python's own table, since on Windows the registry's differs from machine to machine.
        self.types = mimetypes.MimeTypes()
        self.shell = self._read("index.html")

    def _read(self, page: str) -> BeautifulSoup:
        return BeautifulSoup((self.site / page).read_text("utf-8"), "html.parser")

    def _fits(self, page: str) -> bool:
        path = self.site / page
        fits = path.is_file() and "<article data-course-page" in path.read_text("utf-8")
        if not fits:
            cause = "its template does not extend the theme's"
            self.warn(f"course.html leaves out {self.sources[page]}, because {cause}")
        return fits

    def _is_in_site(self, file: str, page: str) -> bool:
        """An address such as `/etc/x` or `../../x` must never embed a file of this computer."""
        path = (self.site / file).resolve()
        found = path.is_relative_to(self.site.resolve()) and path.is_file()
        if not found:
            self.warn(f"{self.sources.get(page, page)} refers to {file}, which the bundles lack")
        return found

    def _local(self, address: str, page: str) -> str | None:
        """The file of the site that an address on `page` means."""
        url = urlsplit(address)
        if url.scheme or url.netloc:
            return None
        path = posixpath.normpath(posixpath.join(posixpath.dirname(page), unquote(url.path)))
        index = posixpath.normpath(f"{path}/index.html")
        return page if not url.path else index if index in self.sources else path

    def _embedded(self, address: str, page: str) -> str:
        file = self._local(address, page)
        if file is None or not self._is_in_site(file, page):
            return address
        kind = self.types.guess_type(file)[0] or "application/octet-stream"
        return f"data:{kind};base64,{base64.b64encode((self.site / file).read_bytes()).decode()}"

    def _relink(self, root: Tag, page: str) -> None:
        for attribute in ("src", "poster"):
            for element in root.select(f"[{attribute}]"):
                element[attribute] = self._embedded(str(element[attribute]), page)
        for element in root.select("[srcset]:not([srcset^='data:'])"):
            element["srcset"] = SRCSET_ADDRESS.sub(
                lambda found: self._embedded(found[1], page), str(element["srcset"])
            )
        for link in root.select("a[href]"):
            address = str(link["href"])
            file = self._local(address, page)
            if file in self.pages:
                anchor = unquote(urlsplit(address).fragment)
                link["href"] = f"#{file}#{anchor}" if anchor else f"#{file}"
            elif file and self._is_in_site(file, page):
                link["href"] = self._embedded(address, page)
                link["download"] = link.get("download") or Path(file).name

    def _chapter(self, page: str) -> Tag:
        document = self._read(page)
        article, contents = _one(document, "article.page"), _one(document, "#contents > ul")
        for element in article.select("[src^='http:'], [src^='https:'], [src^='//']"):
            self.warn(f"{self.sources[page]} needs the network for {element['src']}")
        for attribute in ID_REFERENCES:
            for element in article.select(f"[{attribute}]"):
                names = str(element[attribute]).split()
                element[attribute] = " ".join(f"{page}#{name}" for name in names)
        # A selector does not look into templates, which hold the feedback of a quiz's options.
        for root in (article, *article.find_all("template")):
            self._relink(root, page)
        self._relink(contents, page)
        # Each page brings the navigation as the site shows it there, with its own sections open.
        navigation = document.new_tag("template", attrs={"data-contents": ""})
        navigation.append(contents)
        article.append(navigation)
        article["id"], article["data-title"] = page, _one(document, "title").get_text()
        return article

    def _inline_styles(self) -> None:
        for link in self.shell.select("link[href]"):
            address = str(link["href"])
            file = self._local(address, "index.html")
            if link["rel"] == ["stylesheet"] and file and self._is_in_site(file, "index.html"):
                link.replace_with(self.shell.new_tag("style", string=self._stylesheet(file)))
            elif link["rel"] == ["icon"]:
                link["href"] = self._embedded(address, "index.html")
            else:
                link.decompose()

    def _stylesheet(self, file: str) -> str:
        css = re.sub(r"/\*# sourceMappingURL.*", "", (self.site / file).read_text("utf-8-sig"))
        return CSS_URL.sub(lambda url: f'url("{self._embedded(url[2], file)}")', css)

    def _inline_assets(self) -> None:
        """Scripts go after the pages and assets after the scripts, so that reading starts early."""
        body, listing = _one(self.shell, "body"), _one(self.shell, "meta[name=silseup-assets]")
        for script in self.shell.select("script[src]"):
            file = self._local(str(script["src"]), "index.html")
            if file and self._is_in_site(file, "index.html"):
                code = (self.site / file).read_text("utf-8-sig").replace("</script", r"<\/script")
                body.append(self.shell.new_tag("script", string=code))
                script.decompose()
        addresses: dict[str, str] = json.loads(str(listing["content"]))
        for name, address in addresses.items():
            data = base64_in_script((self.site / address).read_text("ascii"))
            attributes = {"type": "text/plain", "id": f"asset-{name}"}
            body.append(self.shell.new_tag("script", attrs=attributes, string=data))
        listing["content"] = json.dumps({name: f"#asset-{name}" for name in addresses})
        _one(self.shell, "meta[name=silseup-root]")["content"] = "#"

    def html(self) -> str:
        self._inline_styles()
        self._inline_assets()
        book = self.shell.new_tag("div", attrs={"class": "book"})
        _one(self.shell, "article.page").replace_with(book)
        self._relink(_one(self.shell, "body"), "index.html")
        book.extend([self._chapter(page) for page in self.pages])
        title = str(_one(self.shell, "meta[name=application-name]")["content"])
        add_printed_parts(book, title, _one(self.shell, "#contents > ul"))
        return str(self.shell)


def single_file(site: Path, pages: Mapping[str, str], warn: Callable[[str], object]) -> str:
    """`pages` maps the path of each page to that of its source, in reading order."""
    return SingleFile(site, pages, warn).html()
