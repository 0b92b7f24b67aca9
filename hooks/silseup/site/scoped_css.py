"""Confines a stylesheet to our blocks, so that it can be loaded on another theme's page."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import tinycss2

# `:where` adds no specificity, so the rules keep their order among themselves.
INSIDE = ":where(.silseup,.silseup *)"
GROUPS = frozenset({"media", "supports", "container", "layer"})
# What the course theme's classes stand for there. partials/plugin-script.html sets the attribute.
STAND_INS = {
    "page": ".silseup:where(silseup-block)",
    "md-typeset": ".silseup",
    "js": "[data-silseup]",
    "no-js": ":root:where(:not([data-silseup]),[data-cannot-run])",
}
THEME_CLASS = re.compile(rf"\.({'|'.join(STAND_INS)})(?![\w-])")
PSEUDO_ELEMENT = re.compile(r"::[\w-].*|:(?:before|after)$|$")
PIXELS_IN_REM = 16


@lru_cache(maxsize=2)
def scoped(css: str) -> str:
    return _rules(css)


def _rules(css: str) -> str:
    return "".join(map(_rule, tinycss2.parse_stylesheet(css, True, True)))


def _rule(rule: Any) -> str:
    if rule.type == "qualified-rule":
        return f"{_selectors(rule.prelude)}{{{_in_pixels(rule.content)}}}"
    if rule.type == "error" or rule.lower_at_keyword == "page":
        return ""
    if rule.lower_at_keyword in GROUPS and rule.content is not None:
        inner = _rules(tinycss2.serialize(rule.content))
        return f"@{rule.at_keyword}{_in_pixels(rule.prelude)}{{{inner}}}"
    return str(rule.serialize())


def _selectors(prelude: Iterable[Any]) -> str:
    selectors = [""]
    for token in prelude:
        if token == ",":
            selectors.append("")
        else:
            selectors[-1] += token.serialize()
    renamed = (THEME_CLASS.sub(lambda name: STAND_INS[name[1]], each.strip()) for each in selectors)
    return ",".join(PSEUDO_ELEMENT.sub(rf"{INSIDE}\g<0>", each, count=1) for each in renamed)


def _in_pixels(tokens: list[Any]) -> str:
    """Themes change the root's font size: Material makes it a quarter to a half larger."""

    def convert(tokens: Iterable[Any]) -> None:
        for token in tokens:
            if token.type == "dimension" and token.lower_unit == "rem":
                token.representation, token.unit = f"{token.value * PIXELS_IN_REM:g}", "px"
            convert(getattr(token, "content", None) or getattr(token, "arguments", ()))

    convert(tokens)
    return str(tinycss2.serialize(tokens))
