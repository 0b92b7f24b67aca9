"""`/// term | NAME`: a glossary entry. Search leads from each of its names to its lesson."""

import posixpath

from silseup.blocks.block import Block, block_kind, paragraphs, phrase
from silseup.blocks.lesson import Lesson, Term
from silseup.blocks.problems import AuthorError
from silseup.kit.markup import Markup, tag


def _names(block: Block, option: str) -> list[str]:
    names = block.options.get(option, [])
    if not isinstance(names, list):
        raise AuthorError(f"write '{option}' as a list: [one, another]", near=f"{option}:")
    return list(map(str, names))


@block_kind("term")
def term_block(block: Block, lesson: Lesson) -> Markup:
    block.allow(["also", "misspelt"], required=["lesson"])
    (definition,) = block.sections("a definition")
    link = str(block.options["lesson"])
    path, _, anchor = link.partition("#")
    file = posixpath.normpath(posixpath.join(posixpath.dirname(lesson.file), path))
    also = _names(block, "also")
    lesson.course.terms.append(
        Term([block.argument, *also, *_names(block, "misspelt")], file, anchor)
    )
    synonyms = tag("span", "다른 이름: ", ", ".join(also)) if also else None
    return tag(
        "div",
        paragraphs([f"### {block.argument}", "", *definition]),
        tag("p", synonyms, " ", phrase(f"[배우러 가기]({link})"), class_="entry-foot"),
        class_="entry",
    )
