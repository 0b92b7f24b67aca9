"""The Python side of the worker: mounts assets and answers calls.

The packer compiles this file into the start-up zip as `silseup_dispatcher`.
"""

import gc
import importlib
import importlib.abc
import importlib.util
import io
import json
import marshal
import os
import re
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from importlib.machinery import ModuleSpec
from typing import Any, Protocol

OPENING_EVENTS = frozenset({"open", "sqlite3.connect"})
# A JSON string such as "labs.mail" or "labs.mail:inbox".
REFERENCE = re.compile(r'"(labs\.[^":]+)[":]')


class JsBytes(Protocol):
    def to_bytes(self) -> bytes: ...


class AssetsNeeded(BaseException):
    """Not an ImportError, which callers such as the codec registry would take for an answer."""


class Course:
    """The course's files, as the build indexed them. One that has not arrived is an empty file."""

    def __init__(self) -> None:
        self.needs: dict[str, str] = {}  # the assets of each module, and of each package's asset
        self.files: dict[str, str] = {}  # the asset of each file
        self.absent: set[str] = set()
        self.mounted: set[str] = set()
        self.missed: set[str] = set()

    def start(self, index: bytes) -> None:
        """Runs in every worker, since a snapshot holds Python's memory but not its files."""
        contents = marshal.loads(index)
        self.needs, self.files = contents["needs"], contents["files"]
        self.mounted, self.absent = set(), set(self.files)

    def mount(self, files: dict[str, bytes]) -> None:
        self.absent.difference_update(files)
        write_files(files)

    def lacking(self, names: Iterable[str]) -> set[str]:
        return {
            asset for name in names for asset in self.needs.get(name, "").split()
        } - self.mounted

    def watch(self, event: str, details: tuple[Any, ...]) -> None:
        """Catches the use of a file whose name the source did not show."""
        if event in OPENING_EVENTS and isinstance(details[0], str | os.PathLike):
            path = os.path.abspath(details[0]).removeprefix(f"{startup.SITE_PACKAGES}/")  # noqa: PTH100
            if path in self.absent:
                module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
                self.missed |= {self.files[path], *self.lacking([module])}
                raise AssetsNeeded(path)


class LateStdlib(importlib.abc.SourceLoader):
    """Finds and loads the standard modules that are not in the start-up zip."""

    def __init__(self) -> None:
        self.archive = b""

    @cached_property
    def paths(self) -> dict[str, str]:
        paths: dict[str, str] = importlib.import_module("silseup_late_modules").PATHS
        return paths

    @cached_property
    def sources(self) -> dict[str, bytes]:
        import lzma

        sources: dict[str, bytes] = marshal.loads(lzma.decompress(self.archive))
        return sources

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.paths:
            return None
        if not self.archive:
            course.missed.add("stdlib")
            raise AssetsNeeded(name)
        return importlib.util.spec_from_loader(name, self)

    def get_filename(self, fullname: str) -> str:
        return self.paths[fullname]

    def get_data(self, path: str) -> bytes:
        if path not in self.sources:
            raise FileNotFoundError(path)
        return self.sources[path]


startup = sys.modules["sitecustomize"]
course = Course()
sys.addaudithook(course.watch)
late_stdlib = LateStdlib()
sys.meta_path.append(late_stdlib)
send_progress: Callable[[str], None]
incoming: list[io.BytesIO] = []  # the next call's `data`, if it has any


def preload(target: str) -> None:
    """Imports a call's module ahead of a snapshot. If that fails, the call itself will say why."""
    startup.remove_placeholders()
    with suppress(BaseException):
        importlib.import_module(target.partition(":")[0])
    # Pyodide imports them again when it starts from the snapshot.
    startup.add_placeholders()


def attach(progress_sender: Callable[[str], None]) -> None:
    """Does what must not be in a snapshot."""
    global send_progress
    send_progress = progress_sender
    startup.remove_placeholders()
    os.chdir(startup.SITE_PACKAGES)  # the folder that holds `labs`, as in the build
    # What start-up made lives for ever, so no collection in mid-drag need walk it.
    gc.freeze()
    gc.enable()
    if random := sys.modules.get("random"):
        random.seed()


def mount(asset: str, archive: JsBytes) -> None:
    if asset == "stdlib":
        late_stdlib.archive = archive.to_bytes()
    else:
        files = marshal.loads(archive.to_bytes())
        if asset == "course":
            course.start(files.pop("silseup/index"))
        course.mount(files)
    course.mounted.add(asset)


def absent_files() -> str:
    """Their paths as JSON. JavaScript makes the empty files several times faster."""
    return json.dumps([f"{startup.SITE_PACKAGES}/{name}" for name in course.absent])


def write_files(files: dict[str, bytes]) -> None:
    # This runs at start-up, where pathlib and buffered files would cost several times as much.
    for folder in {name.rpartition("/")[0] for name in files}:
        os.makedirs(f"{startup.SITE_PACKAGES}/{folder}", exist_ok=True)  # noqa: PTH103
    for name, content in files.items():
        file = os.open(f"{startup.SITE_PACKAGES}/{name}", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
        os.write(file, content)
        os.close(file)
    sys.path_importer_cache.pop(startup.SITE_PACKAGES, None)


def missing(target: str, arguments_json: str, listed: str, code: str) -> str:
    """The assets that a call needs beyond those mounted and those `listed`, between spaces."""
    names = [target.partition(":")[0], *REFERENCE.findall(arguments_json), *listed.split()]
    needed = course.lacking(names) | (needed_by_code(code) if code else set())
    return " ".join(sorted(needed - course.mounted - set(listed.split())))


def needed_by_code(code: str) -> set[str]:
    import ast

    from silseup.browser.imports import files_named_in, imports_in

    try:
        tree = ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return set()  # the call itself will say why
    modules = [name for found in imports_in(tree) for name in found.candidates]
    needed = course.lacking(modules) | {
        course.files[p] for p in files_named_in(tree, course.absent)
    }
    return needed | {"stdlib" for name in modules if name in late_stdlib.paths}


def expect_data(size: int) -> None:
    """The data comes in chunks, so that a large file is never in JavaScript's memory as well."""
    incoming.append(io.BytesIO(bytes(size)))


def receive_data(chunk: JsBytes) -> None:
    incoming[0].write(chunk.to_bytes())


def call(target: str, arguments_json: str) -> bytes:
    """Returns the `CallReply` of messages.ts as JSON. Pyodide converts a long `str` slowly."""
    course.missed.clear()
    try:
        reply = run(target, arguments_json, incoming.pop().getvalue() if incoming else None)
    except AssetsNeeded:
        reply = ""
    # Not taken from the exception, because the function may have caught it.
    if course.missed:
        reply = json.dumps({"kind": "needs", "assets": sorted(course.missed)})
    return reply.encode(errors="backslashreplace")  # a lone surrogate becomes its JSON escape


def run(target: str, arguments_json: str, data: bytes | None) -> str:
    try:
        module, _, function = target.partition(":")
        arguments = json.loads(arguments_json)
        if data is not None:
            arguments["data"] = data
        value = getattr(importlib.import_module(module), function)(**arguments)
        return json.dumps({"kind": "result", "value": value}, ensure_ascii=False, allow_nan=False)
    except AssetsNeeded:
        raise
    except BaseException:
        import traceback

        return json.dumps({"kind": "exception", "traceback": traceback.format_exc()})
