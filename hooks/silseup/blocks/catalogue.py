"""Everything that a course's `labs/` folder defines, found by name."""

import importlib
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar
from unicodedata import normalize

from silseup.blocks.cache import Cache
from silseup.blocks.importing import forget_course
from silseup.blocks.problems import Problem, authors_frames, explain
from silseup.blocks.separate_process import background
from silseup.blocks.sources import Sources
from silseup.blocks.time_limit import BUILD_SECONDS, time_limit
from silseup.browser.imports import module_name
from silseup.kit.named import Named

Kind = TypeVar("Kind", bound=Named)
Value = TypeVar("Value")

LESSONS_PACKAGE = "labs.lessons."


class Catalogue:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.problems: list[Problem] = []
        self._named: dict[tuple[type, str], Named] = {}
        self._kinds: dict[type, dict[str, Any]] = {}
        self._started: dict[str, Future[Any]] = {}
        self.cache = Cache(root)

    @cached_property
    def sources(self) -> Sources:
        return Sources(self.root, self.cache)

    @cached_property
    def modules(self) -> dict[str, ModuleType]:
        """Imported at first use, so that a site with no blocks runs nothing in its `labs/`."""
        modules = self._import_afresh()
        for module in modules.values():
            for value in vars(module).values():
                if isinstance(value, Named):
                    self._add(value)
        return modules

    def all(self, kind: type[Kind]) -> Mapping[str, Kind]:
        if kind not in self._kinds:
            named = self._named.values() if self.modules else ()
            self._kinds[kind] = {found.name: found for found in named if isinstance(found, kind)}
        return self._kinds[kind]

    @cached_property
    def _lesson_folders(self) -> dict[str, dict[str, ModuleType]]:
        folders: dict[str, dict[str, ModuleType]] = {}
        for name, module in self.modules.items():
            folder, _, inner = normalize("NFC", name).removeprefix(LESSONS_PACKAGE).partition(".")
            if name.startswith(LESSONS_PACKAGE) and inner:
                folders.setdefault(folder, {})[inner] = module
        return folders

    def lesson_modules(self, page_name: str) -> dict[str, ModuleType]:
        """What a lesson's folder holds, by module name within it."""
        return self._lesson_folders.get(page_name.replace("-", "_"), {})

    def cached(
        self, key: str, compute: Callable[[], Value], references: Iterable[str] | None = None
    ) -> Value:
        """A result of `key` and of the Python that `references` name, or else of all `labs/`."""
        used = self.sources.files if references is None else self.sources.used_by(references)
        return self.cache.get(key, self.sources.digest(used), compute)

    def started(self, key: str, compute: Callable[[], Value]) -> Future[Value]:
        """Waits for another process while the build goes on. One build starts each key once."""
        if key not in self._started:
            self._started[key] = background().submit(compute)
        return self._started[key]

    def _add(self, found: Named) -> None:
        first = self._named.setdefault((type(found), found.name), found)
        if first is not found:
            cause = f"duplicate name '{found.name}', already defined by {first.reference}"
            self.problems.append(Problem(found.file, found.line, cause))

    def _import_afresh(self) -> dict[str, ModuleType]:
        forget_course(self.root, self.sources)
        modules = {}
        for file in self.sources.python:
            name = module_name(file)
            try:
                with time_limit(BUILD_SECONDS):
                    modules[name] = importlib.import_module(name)
            except Exception as error:
                self.problems.append(self._import_problem(error, self.root / file))
                break
        return modules

    def _import_problem(self, error: Exception, path: Path) -> Problem:
        places = [(frame.filename, frame.lineno) for frame in authors_frames(error)]
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno))
        ours = [place for place in places if Path(place[0]).is_relative_to(self.root / "labs")]
        file, line = ours[-1] if ours else (str(path), 1)
        return Problem(Path(file).relative_to(self.root).as_posix(), line or 1, explain(error))
