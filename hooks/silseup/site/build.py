"""The state of one build, from reading the labs to writing the assets."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from unicodedata import normalize

from jinja2.utils import htmlsafe_json_dumps
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from silseup.blocks.cache import content_hash
from silseup.blocks.catalogue import Catalogue
from silseup.blocks.embedded import WRAPPER, EmbeddedExtension
from silseup.blocks.extension import LessonExtension
from silseup.blocks.kinds.downloads import BUNDLES, DOWNLOAD_FOLDER
from silseup.blocks.lesson import Course, Lesson
from silseup.blocks.problems import Problem, not_utf8
from silseup.kit.labs import Lab
from silseup.kit.language import use_language
from silseup.site.assets import (
    Asset,
    as_script_asset,
    generator_assets,
    gzipped,
    hashed,
    page_files,
    saved_page_styles,
)
from silseup.site.checks import check_front_matter, check_links, check_markup
from silseup.site.course_language import course_language
from silseup.site.navigation import contents_attributes, lesson_sections, numbered
from silseup.site.notices import notices
from silseup.site.page_scan import PageScan
from silseup.site.passages import anchor_passages
from silseup.site.python_assets import PythonAssets
from silseup.site.python_checks import check_python
from silseup.site.python_packages import Package, top_modules
from silseup.site.search_index import search_index
from silseup.site.wheels import PackageError

ASSET_FOLDER = "assets/silseup"
NOTICES = "notices.txt"


def _listed(page: Page, key: str) -> list[str]:
    """Front matter may give one value or a list of them."""
    given = page.meta.get(key) or []
    return list(map(str, given if isinstance(given, list) else [given]))


class Build:
    """`embedded` pages are written in another site's Markdown. `themed` ones use our theme."""

    def __init__(
        self,
        root: Path,
        *,
        language_code: str,
        offline: bool,
        has_downloads: bool,
        embedded: bool,
        themed: bool,
    ) -> None:
        self.root, self.embedded, self.themed = root, embedded, themed
        language, problems = course_language(root, language_code)
        use_language(language)
        self.course = Course(Catalogue(root), offline=offline, has_downloads=has_downloads)
        self.course.problems += problems
        self.extension = EmbeddedExtension(in_bundle=themed) if embedded else LessonExtension()
        self.lessons: dict[str, Lesson] = {}
        self.pages: list[Page] = []  # in the navigation's order, then those that it leaves out
        self.scans: dict[str, PageScan] = {}  # by the path in the site
        self.number_lessons = False
        self.is_served = False  # by `mkdocs serve`, to the author
        self._course_css = "".join(self._texts("labs/**/*.css"))
        self.page_files = page_files(self._course_css, offline, themed)
        self.assets: dict[str, Asset] = {}
        self.packages: dict[str, Package] = {}
        self.pyodide_distribution: str | None = None
        self._addresses: dict[str, str] = {}
        self._top_modules = cache(top_modules)
        self._own_notices = list(self._texts("labs/**/NOTICE*"))

    @property
    def problems(self) -> list[Problem]:
        # While labs/ cannot be imported, every other problem may be only a consequence.
        return self.course.catalogue.problems or sorted(set(self.course.problems))

    @cached_property
    def version(self) -> str:
        """Changes whenever a page would need other scripts or other Python."""
        names = [asset.filename for asset in (self.page_files | self.assets).values()]
        return content_hash(" ".join(names).encode())

    def asset_addresses(self, folder: str) -> str:
        """By name, as JSON that is safe between single quotes. Pages of one depth share it."""
        if folder not in self._addresses:
            addresses = {name: f"{folder}/{asset.filename}" for name, asset in self.assets.items()}
            self._addresses[folder] = htmlsafe_json_dumps(addresses, separators=(",", ":"))
        return self._addresses[folder]

    def _file(self, page: Page) -> str:
        path = Path(page.file.abs_src_path or page.file.src_uri)
        file = path.relative_to(self.root) if path.is_relative_to(self.root) else path
        return normalize("NFC", file.as_posix())

    def set_navigation(self, pages: list[Page], number_lessons: bool) -> None:
        self.pages, self.number_lessons = pages, number_lessons
        self.course.sections = lesson_sections({self._file(page): page for page in pages})

    def begin_page(self, page: Page) -> None:
        self.extension.lesson = self.lessons[page.file.src_uri] = lesson = Lesson(
            self.course,
            self._file(page),
            normalize("NFC", page.file.content_string),
            names=_listed(page, "names"),
            url=page.url,
            teaser=str(page.meta.get("teaser") or page.meta.get("description") or ""),
            keywords=_listed(page, "keywords"),
            packages=_listed(page, "packages"),
            # From disk or from `mkdocs serve`, Python is live in a second or two.
            frame_files=None if self.course.offline or self.is_served else {},
        )
        with suppress(PackageError):  # `check_python` reports it
            lesson.package_modules = self._top_modules(tuple(lesson.packages))

    def finish(self, files: Files) -> None:
        """Runs once every page has been rendered."""
        listed = {page.file.src_uri: page for page in self.pages}
        others = {file.src_uri: file.page for file in files.documentation_pages() if file.page}
        self.pages = [page for uri, page in (listed | others).items() if uri in self.lessons]
        self.course.lessons = [self.lessons[page.file.src_uri] for page in self.pages]
        rendered = list(zip(self.pages, self.course.lessons, strict=True))
        numbers = self.course.numbers if self.number_lessons else {}
        for page, lesson in rendered:
            if lesson.file in numbers:
                page.title = numbered(str(page.title), numbers[lesson.file])
            lesson.title, lesson.html = str(page.title), page.content or ""
            if self.embedded and not (lesson.cells or lesson.tasks):
                lesson.packages = []  # the site may have its own use for that key
        ours = [(page, each) for page, each in rendered if self.themed or WRAPPER in each.html]
        if not ours:
            return
        scans = self.scans
        for page, lesson in ours:
            html = lesson.finish(page.content or "")
            page.content, scans[page.file.dest_uri] = anchor_passages(html, lesson)
        for page, lesson in ours:
            lesson.html = page.content or ""
            lesson.contents_attributes = contents_attributes(lesson)

        if not self.embedded:
            self._check_pages(scans, files)
        self.assets = generator_assets() | self._python_assets()
        self.assets["styles"] = saved_page_styles(self._course_css)
        if self.themed:
            index = search_index(
                zip(self.course.lessons, scans.values(), strict=True), self.course.terms
            )
            self.assets["search-index"] = hashed("search-index.bin", gzipped(index))
        if self.course.offline:
            self.assets = {
                name: as_script_asset(name, asset) for name, asset in self.assets.items()
            }

    def _check_pages(self, scans: dict[str, PageScan], files: Files) -> None:
        targets = dict.fromkeys(self._other_files(files)) | {
            path: set(scan.ids) for path, scan in scans.items()
        }
        for page, lesson in zip(self.pages, self.course.lessons, strict=True):
            check_front_matter(lesson, page.meta)
            check_markup(lesson, scans[page.file.dest_uri])
            check_links(lesson, scans[page.file.dest_uri], page.file.dest_uri, targets)

    def _python_assets(self) -> dict[str, Asset]:
        course = self.course
        labs = course.catalogue.all(Lab).values()
        if not course.catalogue.problems:
            self.packages = check_python(course, self.pyodide_distribution)
        python = PythonAssets(self.root, self.packages, course.lessons, labs)
        self.import_graph = python.graph
        for page, lesson in zip(self.pages, course.lessons, strict=True):
            page.content = f"{page.content}{python.listing(lesson)}"
        return python.assets

    def _texts(self, pattern: str) -> Iterator[str]:
        for path in sorted(self.root.glob(pattern)):
            try:
                yield path.read_text("utf-8-sig")
            except UnicodeDecodeError as error:
                self.course.problems.append(not_utf8(path.relative_to(self.root).as_posix(), error))

    def _other_files(self, files: Files) -> list[str]:
        downloads = [f"{DOWNLOAD_FOLDER}/{name}" for name in BUNDLES if self.course.has_downloads]
        return [NOTICES, *downloads, *(file.dest_uri for file in files)]

    def write_assets(self, site: Path) -> None:
        (site / ASSET_FOLDER).mkdir(parents=True, exist_ok=True)
        for asset in (self.page_files | self.assets).values():
            (site / ASSET_FOLDER / asset.filename).write_bytes(asset.data)
        for lesson in self.course.lessons:
            for path, data in (lesson.frame_files or {}).items():
                (site / ASSET_FOLDER / path).parent.mkdir(exist_ok=True)
                (site / ASSET_FOLDER / path).write_bytes(data)
        texts = [*self._own_notices, notices(self.packages.values())]
        folder = site if self.themed else site / ASSET_FOLDER
        (folder / NOTICES).write_bytes("\n\n".join(texts).encode("utf-8-sig"))
