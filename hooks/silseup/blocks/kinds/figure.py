"""`/// figure | EXPRESSION`, a still picture, and `/// source | MODULE:NAME`, real code."""

import inspect
import textwrap
from typing import Any

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from silseup.blocks.block import Block, block_kind, paragraphs
from silseup.blocks.inline import shown
from silseup.blocks.lesson import Lesson
from silseup.blocks.problems import look_up
from silseup.browser.display import rich
from silseup.kit.language import t
from silseup.kit.markup import Markup, tag


def highlighted(python: str) -> Markup:
    return Markup(highlight(python, PythonLexer(), HtmlFormatter(wrapcode=True)))


@block_kind("figure")
def figure_block(block: Block, lesson: Lesson) -> Markup:
    block.allow()
    (caption,) = block.sections("a caption", optional=1)
    value = lesson.evaluate(block.argument)
    # The caption follows, and says what the picture shows.
    drawn = None if isinstance(value, str) else rich(value, t("page.figure"))
    picture = tag("div", drawn or shown(value), class_="picture")
    return tag("figure", picture, tag("figcaption", paragraphs(caption)) if caption else None)


def _source(found: Any, dotted_name: str) -> str:
    for name in dotted_name.split("."):
        found = look_up("name", name, vars(found))
    # A lab or a drill keeps its function in `function`, and a cached property in `func`.
    function = getattr(found, "function", getattr(found, "func", found))
    return textwrap.dedent(inspect.getsource(function))


@block_kind("source")
def source_block(block: Block, lesson: Lesson) -> Markup:
    block.allow()
    block.sections()
    module_name, _, names = block.argument.partition(":")
    module = look_up("module", module_name, lesson.course.catalogue.modules)
    return highlighted("\n\n".join(_source(module, name.strip()) for name in names.split(",")))
