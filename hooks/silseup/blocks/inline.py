"""What happens inside paragraphs: computed numbers, formulas and marked terms."""

import html
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert
from markdown import Markdown
from markdown.treeprocessors import Treeprocessor

from silseup.blocks.lesson import PROSE_MODULE, Lesson
from silseup.blocks.problems import AuthorError
from silseup.kit.korean import PARTICLES, agreeing
from silseup.kit.marks import Mark
from silseup.kit.markup import Markup, join, tag
from silseup.kit.numbers import decimal, whole

CALC = "#!calc "
CALC_IN_FORMULA = re.compile(r"\\calc\{([^{}]*)\}")
LEADING_PARTICLE = re.compile(f"^(?:{'|'.join(PARTICLES)})(?![가-힣])")
# `word-break: keep-all` still lets a line break between a sign and the particle after it.
SIGN_AND_SYLLABLE = re.compile("[%)’”][가-힣]")
UNMARKED = frozenset({"code", "pre", "a", "h1", "h2", "h3", "h4", "h5", "h6"})


def shown(value: object) -> Markup:
    if isinstance(value, str):
        return join(value)
    if isinstance(value, bool) or not isinstance(value, int | float | None):
        raise AuthorError(f"the expression gave a {type(value).__name__}, not a number or a text")
    return join(whole(value) if isinstance(value, int) else decimal(value))


@lru_cache(maxsize=2048)
def mathml(latex: str, display: str) -> str:
    converted = convert(latex, display=display)
    if command := re.search(r"\\[A-Za-z]+", converted):
        raise AuthorError(f"unknown LaTeX command '{command[0]}'", near=command[0])
    if latex.replace(r"\{", "").count("{") != latex.replace(r"\}", "").count("}"):
        raise AuthorError("the formula's braces do not match")
    return converted


class InlineProcessor(Treeprocessor):
    def __init__(self, md: Markdown, lesson: Lesson) -> None:
        super().__init__(md)
        self.lesson = lesson
        prose = lesson.course.catalogue.modules.get(PROSE_MODULE)
        self.terms: Mapping[str, Mark] = getattr(prose, "TERMS", {})
        names = "|".join(map(re.escape, self.terms)) or "(?!)"
        self.term = re.compile(rf"(?<![A-Za-z0-9_])({names})(?![A-Za-z0-9_])")

    def run(self, root: Element) -> None:
        parents = {child: parent for parent in root.iter() for child in parent}
        for element, parent in parents.items():
            text = element.text or ""
            if element.tag == "code" and text.startswith(CALC) and parent.tag != "pre":
                expression = html.unescape(text.removeprefix(CALC))
                with self.lesson.reporting(near=CALC + expression):
                    self._compute(element, expression, parent)
            elif element.tag == "code" and re.match("#![^/]", text) and parent.tag != "pre":
                self.lesson.report(
                    f"unknown inline code. Did you mean `{CALC}…`?", html.unescape(text)
                )
            elif element.get("class") == "arithmatex":
                latex = html.unescape(text[2:-2]).strip()
                with self.lesson.reporting(near=latex.partition("\n")[0]):
                    self._typeset(element, latex)
            elif element.tag == "table":
                self._let_scroll(element, parent)
        for element in self._prose(root):
            element.text = self._marked(element.text)
            for child in element:
                child.tail = self._marked(child.tail)

    def _compute(self, element: Element, expression: str, parent: Element) -> None:
        value = shown(self.lesson.evaluate(expression))
        element.tag, element.text = "span", self.md.htmlStash.store(str(value))
        emphasised = parent.tag in ("strong", "em") and parent[-1] is element and not element.tail
        before = parent if emphasised else element
        before.tail = LEADING_PARTICLE.sub(
            lambda particle: agreeing(value.striptags(), particle[0]), before.tail or ""
        )
        if not emphasised and SIGN_AND_SYLLABLE.fullmatch(value[-1:] + before.tail[:1]):
            element.text, element.tail = element.text + before.tail[0], before.tail[1:]
            element.set("class", "unbroken")

    def _typeset(self, element: Element, latex: str) -> None:
        def number(call: re.Match[str]) -> str:
            digits = shown(self.lesson.evaluate(call[1])).striptags()
            return rf"\text{{{digits}}}".replace("%}", r"}\%")

        latex = self.term.sub(r"\\text{\1}", CALC_IN_FORMULA.sub(number, latex))
        typeset = mathml(latex, "block" if element.tag == "div" else "inline")
        for term, mark in self.terms.items():
            typeset = typeset.replace(f">{term}</mtext>", f">{mark.label(term)}</mtext>")
        element.text = self.md.htmlStash.store(typeset)
        element.set("class", "formula")

    @staticmethod
    def _let_scroll(table: Element, parent: Element) -> None:
        scroller = Element("div", {"class": "scroller", "tabindex": "0"})
        parent[list(parent).index(table)] = scroller
        scroller.append(table)

    def _prose(self, element: Element) -> Iterator[Element]:
        if element.tag not in UNMARKED and element.get("class") != "unbroken":
            yield element
            for child in element:
                yield from self._prose(child)

    def _marked(self, text: str | None) -> str | None:
        def label(term: re.Match[str]) -> str:
            return self.md.htmlStash.store(str(self.terms[term[0]].label(term[0])))

        def unbroken(pair: re.Match[str]) -> str:
            return self.md.htmlStash.store(str(tag("span", pair[0], class_="unbroken")))

        return text and SIGN_AND_SYLLABLE.sub(unbroken, self.term.sub(label, text))
