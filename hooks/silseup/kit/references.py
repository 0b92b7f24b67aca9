"""`module:name` strings, by which a page tells the browser's Python what to run."""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Any


class Named:
    """Something that a block can name: a decorated function, with `_` written as `-`."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.name = function.__name__.replace("_", "-")
        self.reference = f"{function.__module__}:{function.__name__}"
        self.file = function.__module__.replace(".", "/") + ".py"
        self.line = function.__code__.co_firstlineno


def resolve(reference: str) -> Any:
    module, _, name = reference.partition(":")
    return getattr(import_module(module), name)


def evaluate(expression: str, modules: Iterable[str]) -> Any:
    """An author's expression from a lesson, with the names of those modules in scope."""
    names = vars(import_module("silseup.kit.numbers")).copy()
    for module in modules:
        names.update(vars(import_module(module)))
    return eval(expression, names)
