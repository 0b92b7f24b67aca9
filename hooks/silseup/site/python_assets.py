"""Splits a course's Python into assets, so that a page downloads only what it uses."""

import hashlib
import marshal
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from silseup.blocks.cache import Cache
from silseup.blocks.lesson import Lesson
from silseup.blocks.source_scan import COURSE_MODULE
from silseup.kit.files import File
from silseup.kit.labs import Lab
from silseup.kit.markup import Markup, tag
from silseup.site.assets import MARSHAL_VERSION, Asset, archive, gzipped, hashed
from silseup.site.import_graph import ImportGraph, browser_files
from silseup.site.python_packages import Package, package_asset

STARTUP_MODULES = ("silseup.browser.labs", "silseup.browser.quizzes", "silseup.browser.imports")
# A larger file is an asset by itself, so that only the calls that use it wait for it.
LARGE_FILE_BYTES = 50_000
STUDY_PACKAGE = "silseup.browser.study."


def file_readers(labs: Iterable[Lab]) -> set[str]:
    return {
        lab.reference.partition(":")[0]
        for lab in labs
        if any(isinstance(control, File) for control in lab.controls.values())
    }


class PythonAssets:
    """Files that the same pages use share an asset. `course` holds the index of them all."""

    def __init__(
        self,
        root: Path,
        packages: Mapping[str, Package],
        lessons: Sequence[Lesson] = (),
        labs: Iterable[Lab] = (),
    ) -> None:
        self.graph = graph = ImportGraph(
            browser_files(root), Cache(root), packages, file_readers(labs)
        )
        self._needs = {lesson.file: self._page_needs(lesson) for lesson in lessons}
        self._asset_of = self._grouped()
        self._known = {"stdlib", *packages, *self._asset_of.values()}
        contents: defaultdict[str, dict[str, bytes]] = defaultdict(dict)
        for path, asset in self._asset_of.items():
            contents[asset][path] = graph.files[path]
        startup = contents.pop("course")
        packed = {name: gzipped(archive(contents[name])) for name in sorted(contents)}
        packed |= {name: package.data for name, package in packages.items()}
        self.assets = {name: hashed(f"{name}.bin", data) for name, data in packed.items()}
        startup["silseup/index"] = self._index(self.assets)
        self.assets["course"] = hashed("course.bin", gzipped(archive(startup)))

    def listing(self, lesson: Lesson) -> Markup:
        """Tells the page what to download ahead. The worker finds what a call needs without it."""
        lists = {
            f"data_{use}": " ".join(names)
            for use, nodes in self._needs[lesson.file].items()
            if (names := self._assets(nodes))
        }
        return tag("template", data_python_assets=True, **lists) if lists else Markup()

    def _page_needs(self, lesson: Lesson) -> dict[str, set[str]]:
        def named_in(attribute: str) -> list[str]:
            values = re.findall(rf'{attribute}="([^"]*)"', lesson.html)
            return COURSE_MODULE.findall(" ".join(values))

        def needed_by(modules: Iterable[str]) -> set[str]:
            return set().union(*map(graph.needed_by_module, set(modules)))

        graph = self.graph
        modules = [placed.lab.reference.partition(":")[0] for placed in lesson.labs]
        modules += named_in("data-spec")
        if 'data-study="' in lesson.html:
            modules += named_in("data-topic-json")
            modules += [name for name in graph.modules if name.startswith(STUDY_PACKAGE)]
        declared = [package_asset(name) for placed in lesson.labs for name in placed.lab.packages]
        exercises = named_in('data-exercise="[^>]*data-reference')
        cells = [graph.needed_by_code(cell.code) for cell in lesson.cells if not cell.build_only]
        return {
            "start": needed_by(modules).union(*map(graph.needed_by_asset, declared)),
            "exercises": needed_by([*exercises, "silseup.browser.submission"] if exercises else []),
            "cells": needed_by(["silseup.browser.cells"] if cells else []).union(*cells),
        }

    def _grouped(self) -> dict[str, str]:
        """The asset of each file."""
        startup = set().union(*map(self.graph.needed_by_module, STARTUP_MODULES))
        pages = {page: set().union(*needs.values()) for page, needs in self._needs.items()}

        used_by: defaultdict[str, list[str]] = defaultdict(list)
        for page, nodes in pages.items():
            for node in nodes:
                used_by[node].append(page)

        def asset_of(path: str) -> str:
            if path in startup:
                return "course"
            is_large = len(self.graph.files[path]) > LARGE_FILE_BYTES
            users = used_by[path]
            folder = posixpath.dirname(path)
            # The learners' runner is used by most pages, but by few visits.
            group = path if is_large else folder if folder == "silseup/browser" else users or folder
            return f"course-{hashlib.sha256(ascii(group).encode()).hexdigest()[:8]}"

        return {path: asset_of(path) for path in sorted(self.graph.files)}

    def _assets(self, nodes: Iterable[str]) -> list[str]:
        """The course's own come first, since they are small."""
        names = {self._asset_of.get(node, node) for node in nodes}
        return sorted(names & self._known - {"course"})

    def _index(self, assets: Mapping[str, Asset]) -> bytes:
        """What `web/runtime/dispatcher.py` reads."""
        graph = self.graph
        needs = {name: graph.needed_by_module(name) for name in graph.modules}
        needs |= {name: graph.needed_by_asset(name) for name in graph.packages}
        needs |= {
            name: needs[asset] for name, asset in graph.providers.items() if name not in needs
        }
        index = {
            "files": self._asset_of,
            "needs": {name: " ".join(self._assets(needs[name])) for name in sorted(needs)},
            # An edit of any asset then renames `course`, which ends the browser's snapshot.
            "digest": hashlib.sha256(
                " ".join(asset.filename for asset in assets.values()).encode()
            ).hexdigest(),
        }
        return marshal.dumps(index, MARSHAL_VERSION)
