"""HTML from Python. Plain strings are always escaped; only `Markup` passes through."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias

from markupsafe import Markup, escape

from silseup.kit.language import t

__all__ = [
    "Child",
    "Markup",
    "fraction",
    "join",
    "lesson_link",
    "readout",
    "row",
    "say",
    "stack",
    "table",
    "tag",
]

Child: TypeAlias = "str | int | Iterable[Child] | None"
"""What markup can hold: text, a whole number, other markup, None, or a sequence of these."""
Attribute: TypeAlias = str | float | bool | None

VOID_ELEMENTS = frozenset({"br", "hr", "img", "input"})


# A lab redraws mostly the same strings, and Pyodide has only MarkupSafe's slow pure-Python escape.
@lru_cache(maxsize=4096)
def _escaped(text: str) -> str:
    return str(escape(text))


def _html(children: Iterable[Child]) -> str:
    parts: list[str] = []
    for child in children:
        if isinstance(child, Markup):
            parts.append(child)
        elif isinstance(child, str):
            parts.append(_escaped(child))
        elif isinstance(child, (int, float)):
            parts.append(str(child))
        elif child is not None:
            parts.append(_html(child))
    return "".join(parts)


def _attribute(keyword: str, value: Attribute) -> str:
    if value is None or value is False:
        return ""
    name = keyword.rstrip("_").replace("_", "-")
    return f" {name}" if value is True else f' {name}="{_escaped(str(value))}"'


@lru_cache(maxsize=4096, typed=True)
def _start_tag(name: str, /, **attributes: Attribute) -> str:
    return f"<{name}{''.join(map(_attribute, attributes, attributes.values()))}>"


def tag(name: str, /, *children: Child, **attributes: Attribute) -> Markup:
    """One element. `class_` becomes `class`, `data_value` becomes `data-value`."""
    start = _start_tag(name, **attributes)
    # A lab makes hundreds for each frame, and Markup() would take a third of their time.
    return str.__new__(
        Markup, start if name in VOID_ELEMENTS else f"{start}{_html(children)}</{name}>"
    )


def join(*children: Child) -> Markup:
    """Text and markup in sequence, with no element around them."""
    return Markup(_html(children))


def stack(*children: Child) -> Markup:
    """One under another."""
    return tag("div", children, class_="stack")


def row(*children: Child) -> Markup:
    """Side by side where there is room, and one under another where there is not."""
    return tag("div", children, class_="row")


def say(*children: Child) -> Markup:
    """The sentence that says what the present numbers mean. Screen readers hear it change."""
    return tag("p", children, class_="says", aria_live="polite", aria_atomic="true")


def readout(name: str, text: Child) -> Markup:
    """A named number, found by `[data-value=NAME]`."""
    return tag("span", text, data_value=name)


def lesson_link(name: str, *children: Child) -> Markup:
    """In a lab's view, a link to `lessons/NAME.md`. It is plain text if there is no such lesson."""
    return tag("a", children, data_lesson=name)


def fraction(numerator: Child, denominator: Child) -> Markup:
    """A stacked fraction that is read aloud as a division."""
    return tag(
        "span",
        tag("span", numerator),
        tag("span", f" {t('number.divided_by')} ", class_="spoken"),
        tag("span", denominator),
        class_="fraction",
    )


def table(head: Sequence[Child], rows: Iterable[Sequence[Child]], caption: Child = None) -> Markup:
    """A table whose first row and first column are headings."""
    body = (
        tag("tr", tag("th", first, scope="row"), [tag("td", cell) for cell in rest])
        for first, *rest in rows
    )
    headings = [tag("th", cell, scope="col") if cell else tag("td") for cell in head]
    return tag(
        "table",
        tag("caption", caption) if caption else None,
        tag("thead", tag("tr", headings)),
        tag("tbody", body),
        class_="figures",
    )
