"""Makes pages of the notebooks in the navigation, and a notebook of each page with cells."""

import base64
import mimetypes
import posixpath
import re
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING
from unicodedata import normalize
from urllib.parse import unquote, urljoin, urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files, InclusionLevel

from silseup.blocks.cache import digest
from silseup.blocks.problems import Problem
from silseup.bundle.archive import zip_of
from silseup.kit.language import language_tag, t
from silseup.kit.markup import tag
from silseup.notebooks.writing import latex_definitions, notebook_of, prose_of
from silseup.site.assets import main_styles
from silseup.site.build import ASSET_FOLDER, Build
from silseup.site.localize import LANGUAGE_FILE, language_file

if TYPE_CHECKING:
    from silseup.notebooks.reading import NotebookPage


class NotebookFile(File):
    notebook: "NotebookPage"

    def is_documentation_page(self) -> bool:
        return True

    @property  # type: ignore[misc]
    def content_string(self) -> str:
        return self.notebook.markdown


def _listed_paths(nav: object) -> Iterator[str]:
    if isinstance(nav, str):
        yield normalize("NFC", posixpath.normpath(nav))
    elif isinstance(nav, dict | list):
        for entry in nav.values() if isinstance(nav, dict) else nav:
            yield from _listed_paths(entry)


def add_notebook_pages(files: Files, config: MkDocsConfig) -> None:
    listed = {path for path in _listed_paths(config.nav) if path.endswith(".ipynb")}
    # A site that has a plugin for its notebooks keeps them as they are.
    if not listed or not {"mkdocs-jupyter", "mknotebooks"}.isdisjoint(config.plugins):
        return
    # Slow to import, and most courses have no notebook.
    from silseup.notebooks.reading import NotebookPage

    pages = []
    for plain in [file for file in files if normalize("NFC", file.src_uri) in listed]:
        place = (plain.src_uri, plain.src_dir, plain.dest_dir, plain.use_directory_urls)
        file = NotebookFile(*place, inclusion=plain.inclusion)
        file.notebook = NotebookPage(plain.content_bytes)
        files.remove(plain)
        if twin := next((other for other in files if other.dest_uri == file.dest_uri), None):
            raise PluginError(f"{file.src_uri} and {twin.src_uri} have one address. Rename one")
        files.append(file)
        pages.append(file.notebook)
    anchors = {anchor for page in pages for anchor in page.anchors}
    for page in pages:
        page.convert(anchors)


def place_problems(build: Build) -> None:
    """An author looks for a cell, not for a line of the Markdown that was made from it."""
    for page, lesson in zip(build.pages, build.course.lessons, strict=True):
        if isinstance(page.file, NotebookFile):
            notebook, problems = page.file.notebook, list[Problem]()
            for problem in build.course.problems:
                if problem.file != lesson.file:
                    problems.append(problem)
                # While a cell is missing, what the later ones raise may be only a consequence.
                elif not (notebook.errors and problem.cause.startswith("this cell raised")):
                    problems.append(notebook.placed(problem))
            build.course.problems[:] = problems + notebook.problems(lesson.file)


def add_downloads(build: Build, files: Files, config: MkDocsConfig) -> None:
    published = {file.dest_uri: file for file in files}
    for page, lesson in zip(build.pages, build.course.lessons, strict=True):
        if not lesson.cells or build.problems:
            continue
        address = partial(_away_from_site, page.file, published, config.site_url)
        modules = partial(_modules, build, [cell.code for cell in lesson.cells])
        # Converting a page is slow, and depends on its address and its pictures too.
        pictures = (address(each, True) or "" for each in build.scans[page.file.dest_uri].pictures)
        html, macros = page.content or "", latex_definitions(lesson)
        prose = build.course.catalogue.cache.get(
            f"notebook {lesson.file} {build.course.offline}",
            digest(html, macros, page.url, config.site_url or "", *pictures),
            partial(prose_of, html, address, macros),
        )
        notebook = notebook_of(lesson, prose, modules)
        if build.course.offline:
            # From disk, a browser shows a linked file instead of saving it.
            href = _data_url("application/x-ipynb+json", notebook)
        else:
            path = f"{ASSET_FOLDER}/notebooks/{posixpath.splitext(page.file.src_uri)[0]}.ipynb"
            file = File.generated(config, path, content=notebook, inclusion=InclusionLevel.INCLUDED)
            files.append(file)
            href = file.url_relative_to(page.file)
        link = tag("a", t("notebook.download"), href=href, download=f"{lesson.name}.ipynb")
        offer = tag(
            "p",
            link,
            tag("br"),
            tag("small", t("notebook.download_hint")),
            lang=language_tag(),
            data_notebook=True,
        )
        page.content = f"{page.content}{offer}"


def _data_url(kind: str | None, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def _away_from_site(
    page: File, published: dict[str, File], site_url: str | None, address: str, is_picture: bool
) -> str | None:
    """A picture goes with the notebook. A link leads to the site, if its address is known."""
    if re.match(r"[A-Za-z][\w+.-]*:|//", address):
        return address
    path = unquote(urlsplit(urljoin(page.url, address)).path).lstrip("/")
    if is_picture and path in published:
        return _data_url(mimetypes.MimeTypes().guess_type(path)[0], published[path].content_bytes)
    return urljoin(urljoin(site_url, page.url), address) if site_url else None


def _modules(build: Build, codes: list[str]) -> bytes:
    """The kit, the data, the modules that the code imports, and the frame that styles a chart."""
    graph, catalogue = build.import_graph, build.course.catalogue
    own_styles = (data for path, data in catalogue.sources.files.items() if path.endswith(".css"))
    styles = b"".join([main_styles().encode(), *own_styles])
    # Inside `@scope`, the styles reach this one output and nothing else of the notebook.
    scoped = re.sub(rb"(?<![\w.#-])body(?![\w-])|:root", b":scope", styles)
    frame = (
        b'<div><style>@scope{%b}</style><div class="md-typeset picture"><slot></div></div>' % scoped
    )
    imported = set().union(*map(graph.needed_by_code, codes))
    files = {
        path: data
        for path, data in graph.files.items()
        if path.startswith("silseup/kit/")
        or (
            path.startswith(("labs/", "silseup/"))
            and (path in imported or not path.endswith(".py"))
        )
    }
    del files[LANGUAGE_FILE]  # it has the texts of every module
    return zip_of(files | language_file(files) | {"silseup/__init__.py": b"", "output.html": frame})
