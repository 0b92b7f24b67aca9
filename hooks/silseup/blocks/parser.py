"""Finds blocks in a page and replaces each with its markup.

The syntax is that of `pymdownx.blocks`, which prints a faulty block as text and knows no line
numbers. So its blocks are checked here too, and then left to it.
"""

import re
import textwrap
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

import yaml
from markdown import Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.util import ETX, STX
from pymdownx.blocks import RE_END, RE_START

from silseup.blocks.block import END, KINDS, PARAGRAPHS, PHRASE, Block
from silseup.blocks.lesson import Lesson
from silseup.blocks.problems import AuthorError, look_up

AUTHORS_TEXT = re.compile(f"([{PARAGRAPHS}{PHRASE}])(.*?){END}", re.DOTALL)
TOKEN = re.compile(f"(?:<p>)?{STX}piece:(\\d+){ETX}(?:</p>\n?)?")


def _read_block(header: re.Match[str], lines: list[str]) -> Block:
    option_lines = list(takewhile(lambda line: line.startswith("    "), lines))
    try:
        written = textwrap.dedent("\n".join(option_lines))
        options: Any = (written and yaml.safe_load(written)) or {}
    except yaml.MarkedYAMLError as error:
        raise AuthorError(f"the options are not valid YAML: {error.problem}") from None
    if not isinstance(options, dict):
        raise AuthorError("write each option on its own indented line, as 'name: value'")
    names = [found[1] for line in option_lines if (found := re.match(r"    (\w+):", line))]
    if len(names) > len(set(names)):
        raise AuthorError(f"the option '{max(names, key=names.count)}' is given twice")
    return Block(header[2].lower(), header[3] or "", options, lines[len(option_lines) :])


class BlockPreprocessor(Preprocessor):
    """Runs after fenced code has been set aside, so it never looks inside a fence."""

    def __init__(self, md: Markdown, lesson: Lesson, pieces: list[str]) -> None:
        super().__init__(md)
        self.lesson, self.pieces = lesson, pieces

    def run(self, lines: list[str]) -> list[str]:
        self.lesson.lines = lines
        return list(self._replaced(lines, 0, len(lines)))

    def _replaced(self, lines: list[str], index: int, stop: int) -> Iterator[str]:
        while index < stop:
            if header := RE_START.fullmatch(lines[index]):
                end = self._closing_line(header, lines[:stop], index)
                if end is None:
                    return
                with self.lesson.reporting(within=slice(index, end)):
                    block = _read_block(header, lines[index + 1 : end])
                    if block.name in KINDS:
                        yield from self._as_lines(self._drawn(block))
                    else:
                        self._check_foreign(block)
                        yield from (
                            lines[index],
                            *self._replaced(lines, index + 1, end),
                            lines[end],
                        )
                index = end
            elif RE_END.fullmatch(lines[index]):
                self.lesson.report("leftover '///' closes no block", within=slice(index, None))
            else:
                yield lines[index]
            index += 1

    def _closing_line(self, header: re.Match[str], lines: list[str], start: int) -> int | None:
        for index in range(start + 1, len(lines)):
            if lines[index].strip() == header[1]:
                return index
            inner = RE_START.fullmatch(lines[index])
            if inner and inner[1] == header[1]:
                break
        cause = f"the block '{header[2]}' is not closed by a line of {header[1]}"
        self.lesson.report(cause, within=slice(start, None))
        return None

    def _drawn(self, block: Block) -> str:
        if nested := next(filter(RE_START.fullmatch, block.body), None):
            raise AuthorError(f"a {block.name} block cannot hold another block", near=nested)
        block.fences = self._fences(block)
        return KINDS[block.name](block, self.lesson)

    def _fences(self, block: Block) -> list[str]:
        superfences: Any = self.md.preprocessors["fenced_code_block"]
        stashed = (superfences.extension.stash.get(line.strip()[1:-1]) for line in block.body)
        return [textwrap.dedent(found[0]) for found in stashed if found]

    def _check_foreign(self, block: Block) -> None:
        manager: Any = self.md.parser.blockprocessors["blocks"]
        kind: Any = look_up("block", block.name, {**KINDS, **manager.blocks})
        block.allow([*kind.OPTIONS, "attrs"])

    def _as_lines(self, html: str) -> Iterator[str]:
        """The HTML as opaque tokens, with the author's Markdown between them."""
        first, *rest = AUTHORS_TEXT.split(html)
        yield from ("", self._token(first), "")
        for kind, text, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            if kind == PHRASE:
                yield self._token("") + text + self._token(after)
            else:
                yield from (*text.split("\n"), "", self._token(after))
            yield ""

    def _token(self, html: str) -> str:
        self.pieces.append(str(html))
        return f"{STX}piece:{len(self.pieces) - 1}{ETX}"


class PiecePostprocessor(Postprocessor):
    def __init__(self, md: Markdown, pieces: list[str]) -> None:
        super().__init__(md)
        self.pieces = pieces

    def run(self, text: str) -> str:
        html = TOKEN.sub(lambda token: self.pieces[int(token[1])], text)
        # Highlighted code scrolls sideways, so the keyboard must be able to reach it.
        return html.replace("<pre><span></span><code>", '<pre><code tabindex="0">')
