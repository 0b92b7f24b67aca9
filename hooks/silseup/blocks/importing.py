"""Imports `labs/` afresh, from the very bytes that the build's cache is keyed by."""

import importlib
import marshal
import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType

from silseup.blocks.cache import digest
from silseup.blocks.sources import Sources


class _Loader(SourceFileLoader):
    """Python trusts a .pyc if the size and the second match, which a quick edit can leave alone."""

    def __init__(self, name: str, path: str, file: str, sources: Sources) -> None:
        super().__init__(name, path)
        self.file, self.sources = file, sources

    def get_code(self, fullname: str) -> CodeType:
        source = self.sources.files[self.file]

        def compiled() -> bytes:
            return marshal.dumps(compile(source, self.path, "exec", dont_inherit=True))

        inputs = digest(self.path, str(sys.flags.optimize), source)
        code: CodeType = marshal.loads(
            self.sources.cache.get(f"code {self.file}", inputs, compiled)
        )
        return code


class _Finder:
    def __init__(self, root: Path, sources: Sources) -> None:
        self.prefix, self.sources = f"{root}{os.sep}", sources

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        if name.partition(".")[0] != "labs" or not (spec := PathFinder.find_spec(name, path)):
            return None
        file = (spec.origin or "").removeprefix(self.prefix).replace(os.sep, "/")
        if spec.origin and file.endswith(".py") and file in self.sources.files:
            spec.loader = _Loader(name, spec.origin, file, self.sources)
        return spec


def forget_course(root: Path, sources: Sources) -> None:
    """`mkdocs serve` keeps one process, so what an earlier build imported must be forgotten."""
    for name, module in list(sys.modules.items()):
        top = name.partition(".")[0]
        # A figure's function may also import a module that lies beside `labs/`.
        file = str(getattr(module, "__dict__", {}).get("__file__"))
        is_beside = file.startswith((f"{root}{os.sep}{top}{os.sep}", f"{root}{os.sep}{top}.py"))
        if top == "labs" or (is_beside and top != "silseup"):
            del sys.modules[name]
    sys.path[:] = [str(root), *(entry for entry in sys.path if entry != str(root))]
    others = (finder for finder in sys.meta_path if not isinstance(finder, _Finder))
    sys.meta_path = [_Finder(root, sources), *others]
    sys.dont_write_bytecode = True
    importlib.invalidate_caches()
