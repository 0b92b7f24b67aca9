"""Which files and assets each module needs in the browser, worked out from its source."""

import ast
import json
import posixpath
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from importlib import metadata
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from silseup.blocks.cache import Cache
from silseup.blocks.folders import folder_files
from silseup.blocks.source_scan import Scan, scan, scan_file
from silseup.blocks.sources import reached
from silseup.browser.imports import Import, files_named_in, module_name
from silseup.kit.formulas import FORMULA
from silseup.kit.language import language_tag
from silseup.languages import general_code
from silseup.site.assets import PACKAGE, read_static
from silseup.site.localize import language_file
from silseup.site.python_packages import Package

CONVERTER = "latex2mathml"


def browser_files(course_root: Path) -> dict[str, bytes]:
    """All the Python and data that a page could ask for, by path."""
    labs = _folder_files(course_root / "labs", "labs")
    files = {
        "silseup/__init__.py": b"",
        **_folder_files(PACKAGE / "kit", "silseup/kit"),
        **_folder_files(PACKAGE / "browser", "silseup/browser"),
    }
    files |= language_file(files) | labs
    if any(_has_formula(path, content) for path, content in labs.items()):
        files |= _converter_files()
    return files


@cache
def _converter_files() -> dict[str, bytes]:
    folder = Path(str(metadata.distribution(CONVERTER).locate_file(CONVERTER)))
    # Its __init__ only looks up its own version, which takes many standard modules.
    return _folder_files(folder, CONVERTER) | {f"{CONVERTER}/__init__.py": b""}


def _folder_files(folder: Path, mounted_at: str) -> dict[str, bytes]:
    files = folder_files(folder, mounted_at).items()
    return {normalize("NFC", path): data for path, data in files if not path.endswith(".css")}


@lru_cache(maxsize=4096)
def _has_formula(path: str, content: bytes) -> bool:
    is_course_module = path.startswith("labs/") and path.endswith(".py")
    return is_course_module and bool(FORMULA.search(content.decode(errors="replace")))


class Edges(NamedTuple):
    early: set[str]  # files, and the assets that an import itself needs
    every: set[str]  # those, and the assets that only a function's body needs


class ImportGraph:
    """A node is the path of one of `files`, or the name of an asset such as "stdlib"."""

    def __init__(
        self,
        files: Mapping[str, bytes],
        cache: Cache,
        packages: Mapping[str, Package] = {},
        file_readers: Collection[str] = (),
    ) -> None:
        """`file_readers` are the modules whose labs take a learner's file."""
        self.files, self.packages, self.file_readers = files, packages, file_readers
        self.modules = {module_name(path): path for path in files if path.endswith(".py")}
        self.data_files = {path for path in files if not path.endswith(".py")}
        self.late_modules = set(json.loads(read_static("runtime/late-modules.json")))
        self.providers = {
            module: asset for asset, package in packages.items() for module in package.modules
        }
        self._data_names = set(map(posixpath.basename, self.data_files))
        self._scans = {path: scan_file(path, files[path], cache) for path in self.modules.values()}
        self._edges = {
            asset: Edges(required := {"stdlib", *package.requires}, required)
            for asset, package in packages.items()
        }

    def needed_by_module(self, module: str) -> set[str]:
        start = self._edges_of([Import(module, 0, False)], "").every
        # Such a lab gets the whole standard library with the first file, and need not wait for it.
        if module in self.file_readers:
            return reached(start, lambda node: self._edges_from(node).early)
        return self._reached(start)

    def needed_by_code(self, code: str) -> set[str]:
        found = scan(code)
        imported = self._edges_of((each for each, _ in found.imports), "").every
        return self._reached(imported | self._data_named_in(code, found, ""))

    def needed_by_asset(self, asset: str) -> set[str]:
        return self._reached([asset])

    def reachable_imports(
        self, modules: Iterable[str], mentioned: Iterable[str]
    ) -> list[tuple[str, Import]]:
        """The imports in `labs/` that the browser can reach from `modules`, each with its file.

        A plain function that no Python names, and that is not among the `mentioned` names, can be
        called only by a page's figures and numbers. Its imports are left out.
        """
        scans = {path: found for path, found in self._scans.items() if path.startswith("labs/")}
        used = {"", *mentioned}.union(*(found.names for found in scans.values()))

        def imports(path: str) -> list[Import]:
            return [each for each, function in scans[path].imports if function in used]

        def imported(found: Iterable[Import]) -> set[str]:
            return self._edges_of(found, "").every & scans.keys()

        start = imported(Import(normalize("NFC", module), 0, False) for module in modules)
        paths = reached(start, lambda path: imported(imports(path)))
        return [(path, each) for path in sorted(paths) for each in imports(path)]

    def _reached(self, start: Iterable[str]) -> set[str]:
        return reached(start, lambda node: self._edges_from(node).every)

    def _edges_from(self, node: str) -> Edges:
        if node not in self._edges:
            if node not in self._scans:
                return Edges(set(), set())
            found, content, folder = self._scans[node], self.files[node], posixpath.dirname(node)
            own = [module_name(node)]
            if _has_formula(node, content):
                own.append(f"{CONVERTER}.converter")
            if node == "silseup/kit/language.py" and general_code(language_tag()) == "ko":
                own.append("silseup.kit.korean")
            imports = [*(Import(name, 0, False) for name in own), *(i for i, _ in found.imports)]
            early, every = self._edges_of(imports, folder)
            data = self._data_named_in(content, found, folder)
            self._edges[node] = Edges(early | data, every | data)
        return self._edges[node]

    def _data_named_in(self, code: str | bytes, found: Scan, folder: str) -> set[str]:
        if self._data_names.isdisjoint(found.file_names):
            return set()
        return files_named_in(ast.parse(code), self.data_files, folder)

    def _edges_of(self, imports: Iterable[Import], folder: str) -> Edges:
        edges = Edges(set(), set())
        for found in imports:
            if found.in_function and found.module.startswith(CONVERTER):
                continue  # the kit's own import, which only modules with a formula reach
            for node in self._nodes_of(found, folder):
                edges.every.add(node)
                if node in self.files or not found.in_function:
                    edges.early.add(node)
        return edges

    def _nodes_of(self, found: Import, folder: str) -> Iterator[str]:
        for name in found.candidates:
            if name in self.modules:
                yield self.modules[name]
            elif name in self.late_modules:
                yield "stdlib"
            elif asset := self.providers.get(name):
                # What only labs declare comes when their `packages` say so.
                is_early = not found.in_function or self.packages[asset].is_for_pages
                if is_early and not folder.startswith("silseup"):
                    yield asset
