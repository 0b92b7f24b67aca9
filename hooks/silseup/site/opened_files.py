"""Notices the files outside `labs/` that a page reads, such as a snippet or a figure's data."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

READING_EVENTS = frozenset({"open", "os.listdir", "os.scandir", "sqlite3.connect"})

_recorders: dict[int, "OpenedFiles"] = {}  # by thread


def _state(path: str) -> tuple[int, ...]:
    try:
        found = Path(path).stat()
    except (OSError, ValueError):
        return ()
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


def _audit(event: str, details: tuple[Any, ...]) -> None:
    if event in READING_EVENTS and (recorder := _recorders.get(threading.get_ident())):
        # The import system lists the course's folder, where any file may come and go.
        is_search = event == "os.listdir" and "importlib" in sys._getframe(1).f_code.co_filename
        if not (is_search or isinstance(details[0], int)):
            recorder.add(os.path.abspath(os.fsdecode(details[0] or ".")))  # noqa: PTH100


@cache
def _start_auditing() -> None:
    sys.addaudithook(_audit)


class OpenedFiles:
    def __init__(self, root: Path) -> None:
        self._ignored = (f"{root / 'labs'}{os.sep}", f"{root / '.cache'}{os.sep}")
        self._states: dict[str, tuple[int, ...]] = {}

    def add(self, path: str) -> None:
        if path not in self._states and not f"{path}{os.sep}".startswith(self._ignored):
            self._states[path] = _state(path)

    def have_changed(self) -> bool:
        return any(_state(path) != state for path, state in self._states.items())

    @contextmanager
    def recording(self) -> Iterator[None]:
        _start_auditing()
        _recorders[threading.get_ident()] = self
        try:
            yield
        finally:
            del _recorders[threading.get_ident()]
