"""A page's formulas as MathML. They share their macros and one count of equations."""

import html
import re
from collections.abc import Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from bs4 import BeautifulSoup, Tag
from latex2mathml.symbols_parser import convert_symbol
from markdown import Markdown
from markdown.treeprocessors import Treeprocessor
from math_core import LatexError, LatexToMathML

from silseup.blocks.inline import shown, terms_of
from silseup.blocks.latex import MACROS, normalised, with_tags_restored
from silseup.blocks.lesson import PROSE_MODULE, Lesson
from silseup.blocks.problems import AuthorError
from silseup.kit.formulas import with_font_chosen

CALC = re.compile(r"\\calc\{([^{}]*)\}")
UNKNOWN_COMMAND = re.compile(r'Unknown command "(\\[A-Za-z]+)"')
HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
# What stands before each part of an element when it is written on one line.
LINEAR_SIGNS = {
    "mfrac": ("", "/"),
    "msub": ("", "_"),
    "msup": ("", "^"),
    "msubsup": ("", "_", "^"),
    "msqrt": ("√",),
}
# What some browser draws badly or not at all, and the markup that formulas.css draws instead.
REDRAWN = (
    (r'<menclose notation="', '<mrow class="'),
    (r"</menclose>", "</mrow>"),
    (r'<mo stretchy="true">\u0332</mo>', '<mspace class="rule"></mspace>'),
    (r"<mo(?=>[′″‴]</mo></msu)", '<mo class="prime"'),
)


class Formula(NamedTuple):
    element: Element
    latex: str
    display: bool
    near: str


class FormulaProcessor(Treeprocessor):
    def __init__(self, md: Markdown, lesson: Lesson) -> None:
        super().__init__(md)
        self.lesson = lesson
        self.terms, term = terms_of(lesson)
        self.term = re.compile(rf"(\\(?:label|eqref|tag)\{{.*?\}}|\\[A-Za-z]+)|{term.pattern}")

    def run(self, root: Element) -> None:
        elements = [element for element in root.iter() if element.get("class") == "arithmatex"]
        if not elements:
            return
        headings = (element for element in root.iter() if element.tag in HEADINGS)
        in_heading = {inner for heading in headings for inner in heading.iter()}
        with self.lesson.reporting():
            converter = self._converter()
            formulas = self._valid_formulas(elements, converter)
            # All at once, so that \eqref can name an equation further down.
            converted = converter.convert_all([(each.latex, each.display) for each in formulas])
            for formula, mathml in zip(formulas, converted, strict=True):
                if ">(??)</a>" in mathml:
                    self.lesson.report(r"\eqref names no \label of this page", formula.near)
                self._place(
                    formula, _with_linear_text(mathml) if formula.element in in_heading else mathml
                )

    def _converter(self) -> LatexToMathML:
        prose = self.lesson.course.catalogue.modules.get(PROSE_MODULE)
        own: Mapping[str, str] = getattr(prose, "MACROS", {})
        macros = {name.lstrip("\\"): normalised(latex, False) for name, latex in own.items()}
        try:
            return LatexToMathML(
                macros=MACROS | macros,
                global_group=True,
                fancy_error=False,
                allow_unreliable_rendering=True,
            )
        except LatexError as error:
            raise AuthorError(f"MACROS in labs/prose.py is not valid LaTeX: {error}") from None

    def _valid_formulas(self, elements: list[Element], converter: LatexToMathML) -> list[Formula]:
        formulas = []
        for element in elements:
            source = html.unescape((element.text or "")[2:-2]).strip()
            display, near = element.tag == "div", source.partition("\n")[0]
            with self.lesson.reporting(near=near):
                source = CALC.sub(self._number, source)
                if self.lesson.cells:
                    # For the page's notebook, where Jupyter typesets it.
                    element.set("data-latex", source)
                latex = normalised(source, display)
                latex = self.term.sub(lambda found: found[1] or rf"\text{{{found[2]}}}", latex)
                formulas.append(
                    Formula(element, _checked(latex, display, converter), display, near)
                )
        return formulas

    def _number(self, call: re.Match[str]) -> str:
        return rf"\text{{{shown(self.lesson.evaluate(call[1])).striptags()}}}"

    def _place(self, formula: Formula, mathml: str) -> None:
        for pattern, replacement in REDRAWN:
            mathml = re.sub(pattern, replacement, mathml)
        for term, mark in self.terms.items():
            mathml = mathml.replace(f">{term}</mtext>", f">{mark.label(term)}</mtext>")
        formula.element.set("class", "formula")
        formula.element.text = self.md.htmlStash.store(with_font_chosen(with_tags_restored(mathml)))
        # A formula that only defines macros takes no room.
        if re.fullmatch("<math[^>]*></math>", mathml):
            formula.element.set("hidden", "hidden")


def _checked(latex: str, display: bool, converter: LatexToMathML) -> str:
    """The formula, with the signs of unicode-math that math-core has no name for spelt out."""
    try:
        converter.convert_with_global_state(latex, displaystyle=display)
    except LatexError as error:
        if not (unknown := UNKNOWN_COMMAND.search(str(error))):
            raise AuthorError(
                f"this formula is not valid: {str(error).partition(': ')[2]}"
            ) from None
        command = unknown[1]
        code = convert_symbol(command)
        if not code or not (used := re.compile(rf"\{command}(?![A-Za-z])")).search(latex):
            raise AuthorError(f"unknown LaTeX command '{command}'", near=command) from None
        return _checked(used.sub(lambda _: chr(int(code, 16)), latex), display, converter)
    return latex


def _with_linear_text(mathml: str) -> str:
    """Contents, titles and search drop a heading's tags, which would turn ½ into 12."""
    soup = BeautifulSoup(mathml, "html.parser")

    def unseen(text: str) -> Tag:
        return soup.new_tag("mtext", string=text, attrs={"class": "linear-text"})

    for element in soup.select(", ".join(LINEAR_SIGNS)):
        for sign, part in zip(
            LINEAR_SIGNS[element.name], element.select(":scope > *"), strict=False
        ):
            bracketed = len(part.select("mi, mn, mo")) > 1 and (sign or element.name == "mfrac")
            row = part.wrap(soup.new_tag("mrow"))
            row.insert(0, unseen(f"{sign}(" if bracketed else sign))
            row.append(unseen(")" if bracketed else ""))
    return str(soup)
