"""Runs one piece of code, and keeps the page told of what it does in case it never returns.

This guards against accidents. It is no defence against code that sets out to escape.
"""

import builtins
import functools
import importlib
import io
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from copy import deepcopy
from typing import Any, NamedTuple

from silseup.kit.exercises.definition import Arguments
from silseup.kit.language import t

BROWSER_MODULES = ("js", "pyodide_js", "pyodide.http")
# Pyodide turns a socket into a WebSocket, which would reach another host.
NETWORK_EVENTS = frozenset(
    {"socket.connect", "socket.getaddrinfo", "socket.sendto", "urllib.Request", "webbrowser.open"}
)

Listener = Callable[[dict[str, object]], None]


class OutputLimits(NamedTuple):
    characters: int
    lines: int


EXERCISE_OUTPUT = OutputLimits(characters=2000, lines=40)


class Unavailable(Exception):
    """The code asked for something that the browser lacks. The message is for the learner."""


class Execution(NamedTuple):
    value: object = None
    error: BaseException | None = None
    printed: str = ""


def code_filename() -> str:
    """What tracebacks and warnings call the code of an exercise."""
    return f"<{t('exercise.filename')}>"


def cut_note() -> str:
    return f"\n{t('code.output_cut')}\n"


@functools.cache
def cut_off_network() -> None:
    """Cannot be undone, so it is only for a process that runs learners' code."""

    def refuse(event: str, _details: object) -> None:
        if event in NETWORK_EVENTS:
            raise Unavailable(t("error.no_network"))

    # Python refuses to import a name that is bound to None.
    sys.modules.update(dict.fromkeys(BROWSER_MODULES))  # type: ignore[arg-type]
    sys.addaudithook(refuse)


@functools.cache
def allow_cached_recursion() -> None:
    """Gives `functools.cache` its Python version, for a worker that runs learners' code.

    Recursion through the C version uses the browser's small stack, and ends the worker a few
    hundred calls deep. The Python version takes two frames for each call, so the limit doubles.
    """
    sys.modules["_functools"] = None  # type: ignore[assignment]
    importlib.reload(functools)
    del sys.modules["_functools"]
    sys.setrecursionlimit(2 * sys.getrecursionlimit())


def _refuse_input(_prompt: object = "") -> str:
    raise Unavailable(t("error.no_input"))


class _Output(io.TextIOBase):
    """Passes on what is printed, up to the limits."""

    encoding = "utf-8"

    def __init__(self, listener: Listener, limits: OutputLimits) -> None:
        self.listener, self.is_full = listener, False
        self.characters_left, self.lines_left = limits
        self.pieces: list[str] = []

    def write(self, text: str) -> int:
        if text and not self.is_full:
            lines = text[: self.characters_left].splitlines(keepends=True)
            fitting = "".join(lines[: self.lines_left])
            self.characters_left -= len(fitting)
            self.lines_left -= fitting.count("\n")
            self.is_full = fitting != text
            self.pieces.append(fitting + cut_note() * self.is_full)
            self.listener({"printed": self.pieces[-1]})
            if self.is_full:
                # From here on, `print` need not run any Python.
                vars(self)["write"] = len
        return len(text)


class Sandbox:
    """A fresh namespace with its own builtins. The code can reach shared state only by `import`."""

    def __init__(
        self, listener: Listener = lambda _: None, limits: OutputLimits = EXERCISE_OUTPUT
    ) -> None:
        self.listener, self.limits = listener, limits
        self.needs_restart = False
        replaced = {"__import__": self._import, "input": _refuse_input}
        # The usual `exit` would also close the standard input.
        own_builtins = vars(builtins) | replaced | {"exit": sys.exit, "quit": sys.exit}
        self.names: dict[str, Any] = {"__name__": "__main__", "__builtins__": own_builtins}

    def load(self, code: str) -> Execution:
        return self.attempt(lambda: exec(compile(code, code_filename(), "exec"), self.names))

    def call(self, name: str, arguments: Arguments) -> Execution:
        copies = deepcopy(arguments)
        return self.attempt(lambda: self.names[name](*copies))

    def attempt(self, action: Callable[[], object]) -> Execution:
        output: Any = _Output(self.listener, self.limits)
        with redirect_stdout(output), redirect_stderr(output):
            try:
                return Execution(action(), printed="".join(output.pieces))
            except (Exception, SystemExit, KeyboardInterrupt) as error:
                # WebAssembly never gives memory back.
                self.needs_restart |= isinstance(error, MemoryError)
                return Execution(error=error, printed="".join(output.pieces))

    def _import(self, name: str, *details: Any, **options: Any) -> object:
        self.needs_restart = True
        if name in sys.modules:
            return __import__(name, *details, **options)
        # Unpacking and compiling a module can take seconds on a phone.
        self.listener({"timed": False})
        try:
            return __import__(name, *details, **options)
        finally:
            self.listener({"timed": True})
