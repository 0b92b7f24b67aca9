"""`/// figure | EXPRESSION`, a still picture, and `/// source | MODULE:NAME`, real code."""

import inspect

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from silseup.blocks.block import Block, block_kind, paragraphs
from silseup.blocks.inline import shown
from silseup.blocks.lesson import Lesson
from silseup.blocks.problems import look_up
from silseup.kit.markup import Markup, tag


def highlighted(python: str) -> Markup:
    return Markup(highlight(python, PythonLexer(), HtmlFormatter(wrapcode=True)))


@block_kind("figure")
def figure_block(block: Block, lesson: Lesson) -> Markup:
    block.allow()
    (caption,) = block.sections("a caption", optional=1)
    picture = tag("div", shown(lesson.evaluate(block.argument)), class_="picture")
    return tag("figure", picture, tag("figcaption", paragraphs(caption)) if caption else None)


@block_kind("source")
def source_block(block: Block, lesson: Lesson) -> Markup:
    block.allow()
    block.sections()
    module_name, _, names = block.argument.partition(":")
    members = vars(look_up("module", module_name, lesson.course.catalogue.modules))
    found = [look_up("name", name.strip(), members) for name in names.split(",")]
    return highlighted(
        "\n\n".join(inspect.getsource(getattr(one, "function", one)) for one in found)
    )
