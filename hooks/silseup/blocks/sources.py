"""The files of `labs/` as one build read them, and which of them a result depends on."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Iterable, Set
from functools import cached_property
from pathlib import Path
from unicodedata import normalize

from silseup.blocks.cache import Cache, digest
from silseup.blocks.folders import folder_files
from silseup.blocks.source_scan import Scan, scan, scan_file
from silseup.browser.imports import Import, module_name


def reached(start: Iterable[str], following: Callable[[str], Set[str]]) -> set[str]:
    """The nodes of a graph that `start` leads to, itself included."""
    found, new = set[str](), set(start)
    while new:
        found |= new
        new = set().union(*map(following, new)) - found
    return found


class Sources:
    """Where the text leaves a doubt, a result depends on more files rather than fewer."""

    def __init__(self, root: Path, cache: Cache) -> None:
        self.cache = cache
        self.files = folder_files(root / "labs", "labs")
        self.python = [path for path in self.files if path.endswith(".py")]
        self._paths = {normalize("NFC", module_name(path)): path for path in self.python}
        self._digests = {path: digest(path, content) for path, content in self.files.items()}
        # Any code may read data under a name that it computes.
        self._data = {path for path in self.files if not path.endswith((".py", ".css"))}
        self._by_name: defaultdict[str, set[str]] = defaultdict(set)
        for path in self.files.keys() - self._data:
            self._by_name[normalize("NFC", posixpath.basename(path))].add(path)
        self._edges: dict[str, set[str]] = {}
        self._used: dict[str, set[str]] = {}

    @cached_property
    def scans(self) -> dict[str, Scan]:
        return {path: scan_file(path, self.files[path], self.cache) for path in self.python}

    def used_by(self, references: Iterable[str] = (), codes: Iterable[str] = ()) -> set[str]:
        """The files that these modules, `module:name` references and pieces of code may use."""
        modules = ["labs", *(each.partition(":")[0] for each in references)]
        named = set().union(*(self._named_by(scan(code)) for code in codes))
        return self._data.union(
            *map(self._used_by_module, modules), reached(named, self._following)
        )

    def _used_by_module(self, module: str) -> set[str]:
        if module not in self._used:
            start = self._files_of([module]) | self._changers["labs"]
            self._used[module] = reached(start, self._following)
        return self._used[module]

    def copy_for(
        self, references: Iterable[str] = (), codes: Iterable[str] = ()
    ) -> dict[str, bytes]:
        return {path: self.files[path] for path in self.used_by(references, codes)}

    def digest(self, paths: Iterable[str]) -> str:
        return digest("".join(sorted(map(self._digests.__getitem__, paths))))

    def _files_of(self, names: Iterable[str]) -> set[str]:
        """Those of the modules in dotted names, with the packages above them."""
        modules = (module for name in names for module in Import(name, 0, False).candidates)
        return {path for one in modules if (path := self._paths.get(normalize("NFC", one)))}

    def _named_by(self, found: Scan) -> set[str]:
        if found.loads_unnamed:
            return set(self.files)
        names = set(found.mentioned)
        for each, _ in found.imports:
            if each.module.startswith("labs"):
                names.update(each.candidates)
                if "*" in each.members:
                    names.update(name for name in self._paths if name.startswith(each.module))
        read = (self._by_name[name] for name in self._by_name.keys() & found.file_names)
        return self._files_of(names).union(*read)

    @cached_property
    def _changers(self) -> defaultdict[str, set[str]]:
        """By file, or under `labs` for all of them, the files that may change it on import."""
        changers = defaultdict(set)
        for path, found in self.scans.items():
            for name in found.changed_modules:
                target = self._paths.get(name) or self._paths.get(name.rpartition(".")[0])
                if name == "labs" or not target:
                    changers["labs"].add(path)
                elif self.scans[target].has_objects or target.endswith("__init__.py"):
                    changers[target].add(path)
        return changers

    def _following(self, path: str) -> set[str]:
        if path not in self._edges:
            packages = self._files_of([module_name(path)])
            named = self._named_by(self.scans.get(path, Scan()))
            self._edges[path] = named | packages | self._changers[path]
        return self._edges[path]
