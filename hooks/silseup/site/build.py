"""The state of one build, from reading the labs to writing the assets."""

import hashlib
from pathlib import Path
from unicodedata import normalize

from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from silseup.blocks.catalogue import Catalogue
from silseup.blocks.extension import LessonExtension
from silseup.blocks.lesson import Course, Lesson
from silseup.blocks.problems import Problem
from silseup.site.assets import Asset, collect_assets, hashed, notices, page_files
from silseup.site.checks import check_links, check_markup
from silseup.site.page_scan import PageScan

ASSET_FOLDER = "assets/silseup"


class Build:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.course = Course(Catalogue(root))
        self.extension = LessonExtension()
        self.lessons: dict[str, Lesson] = {}
        self.order: list[Page] = []
        self.page_files = page_files()
        # Styles beside the labs join the generator's: one request, and one hashed name.
        styles = [path.read_text("utf-8-sig") for path in sorted(root.glob("labs/**/*.css"))]
        joined = self.page_files["main.css"].data + "".join(styles).encode()
        self.page_files["main.css"] = hashed("main.css", joined)
        self.assets: dict[str, Asset] = {}

    @property
    def problems(self) -> list[Problem]:
        # While labs/ cannot be imported, every other problem may be only a consequence.
        return self.course.catalogue.problems or sorted(set(self.course.problems))

    @property
    def version(self) -> str:
        """Changes whenever a page would need other scripts or other Python."""
        names = [asset.filename for asset in (self.page_files | self.assets).values()]
        return hashlib.sha256(" ".join(names).encode()).hexdigest()[:12]

    def begin_page(self, page: Page) -> None:
        path = Path(page.file.abs_src_path or page.file.src_uri)
        file = path.relative_to(self.root) if path.is_relative_to(self.root) else path
        source = normalize("NFC", page.file.content_string)
        lesson = Lesson(self.course, file.as_posix(), source, page.meta.get("names"), url=page.url)
        self.extension.lesson = self.lessons[page.file.src_uri] = lesson

    def finish(self, files: Files) -> None:
        """Runs once every page has been rendered."""
        pages = [file.page for file in files.documentation_pages() if file.page]
        for page in pages:
            self.lessons[page.file.src_uri].title = str(page.title)
        self.course.lessons = [self.lessons[page.file.src_uri] for page in self.order]
        scans = {}
        for page in pages:
            page.content = self.lessons[page.file.src_uri].finish(page.content or "")
            scans[page.file.dest_uri] = PageScan(page.content)
        targets = {file.dest_uri: None for file in files} | {
            path: set(scan.ids) for path, scan in scans.items()
        }
        for page in pages:
            lesson, path = self.lessons[page.file.src_uri], page.file.dest_uri
            check_markup(lesson, scans[path])
            check_links(lesson, scans[path], path, targets)
        self.assets = collect_assets(self.root, sorted(self.course.packages))

    def write_assets(self, site: Path) -> None:
        (site / ASSET_FOLDER).mkdir(parents=True, exist_ok=True)
        for asset in (self.page_files | self.assets).values():
            (site / ASSET_FOLDER / asset.filename).write_bytes(asset.data)
        (site / "notices.txt").write_text(notices(sorted(self.course.packages)), "utf-8-sig")
