"""Formulas, and the Markdown around them, rendered in this process."""

import re
from types import SimpleNamespace

import pytest
from bs4 import BeautifulSoup
from courses import ROOT
from fontTools.ttLib import TTFont
from markdown import Markdown

from silseup.blocks.extension import COMPANIONS, LessonExtension
from silseup.blocks.lesson import Course, Lesson
from silseup.site.assets import STATIC

UNIVERSITY_MATHS = (ROOT / "tests/samples/university-maths.md").read_text("utf-8")


@pytest.fixture
def render():
    """The page, with `toc` and the `problems` that it gave."""

    def convert(source, **prose):
        catalogue = SimpleNamespace(modules={"labs.prose": SimpleNamespace(**prose)})
        extension = LessonExtension()
        extension.lesson = lesson = Lesson(Course(catalogue), "page.md", source)
        md = Markdown(extensions=[*COMPANIONS, extension], extension_configs=COMPANIONS)
        page = BeautifulSoup(md.convert(source), "html.parser")
        page.toc, page.problems = md.toc_tokens, list(map(str, lesson.course.problems))
        return page

    return convert


def rows(table):
    return [[cell.text for cell in row.select(":scope > *")] for row in table.select("mtr, tr")]


@pytest.mark.parametrize("environment", ["aligned", "split", "align*", None])
def test_lines_are_aligned_at_their_ampersands(render, environment):
    lines = r"r &= 6 \\[2pt] &= 0.75"
    latex = rf"\begin{{{environment}}}{lines}\end{{{environment}}}" if environment else lines
    first, second = rows(render(f"$$\n{latex}\n$$"))
    assert first.index("=6") == second.index("=0.75") == first.index("r") + 1


@pytest.mark.parametrize(
    ("latex", "shown"),
    [
        (r"\operatorname*{argmin}_x \bm{x}", "argminx𝒙"),
        (r"50% + 3", "50%+3"),
        (r"\text{y_true & 5% 이상}", "y_true & 5% 이상"),
        (r"\mbox{참} \upalpha \increment", "참α∆"),
        (r"\newcommand{\N}[2]{#2-#1} \N{a}{b}", "b−a"),
        (r"\begin{alignat*}{1} a &= b \end{alignat*}", "a=b"),
        (r"\begin{pmatrix*}[r] 1 \end{pmatrix*}", "(1)"),
        (r"\color{#f00} x", "x"),
    ],
)
def test_latex_shows_what_was_meant(render, latex, shown):
    page = render(f"$$\n{latex}\n$$")
    assert not page.problems
    assert page.math.text.replace("\xa0", " ").replace("\u2061", "") == shown


def test_equations_are_numbered_and_macros_last_for_the_page(render):
    page = render(UNIVERSITY_MATHS)
    assert not page.problems
    assert re.findall(r"\(.\)", "".join(tag.text for tag in page.select("mtd > mtext"))) == [
        *("(1)", "(2)", "(3)", "(가)")
    ]
    reference = page.select_one("math a")
    assert reference.text == page.find(id=reference["href"][1:]).text == "(1)"
    assert page.select_one(".formula").has_attr("hidden")
    assert "unknown LaTeX command" in render(r"$\norm{x}$").problems[0]


def test_a_course_has_macros_of_its_own(render):
    assert render(r"$\half{x}$", MACROS={"half": r"\frac{#1}{2}"}).mfrac.text == "x2"


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (r"$\frac{1}{2$", 'Expected closing token "}"'),
        (r"$\frca{1}{2}$", r"unknown LaTeX command '\frca'"),
        (r"$\eqref{none}$", r"names no \label"),
        ("| 가 | 나 | 다 |", "'다' would be lost"),
    ],
)
def test_a_mistake_is_told_at_its_line(render, mistake, cause):
    [problem] = render(f"| $a$ | b |\n|---|---|\n{mistake}").problems
    assert problem.startswith("page.md:3: ")
    assert cause in problem


def test_a_bar_in_a_formula_ends_no_cell(render):
    page = render("| $|x|$ | 뜻 |\n|---|---|\n| $P(A|B)$ | 조건부 확률 |\n|비용($)|수익($)|")
    assert rows(page) == [["|x|", "뜻"], ["P(A|B)", "조건부 확률"], ["비용($)", "수익($)"]]


@pytest.mark.parametrize("text", ["$10~$20이 듭니다", "10$~20$입니다", "비용($)과 수익($)"])
def test_prices_stay_text(render, text):
    assert render(text).text == text


def test_formulas_beside_digits_stay_formulas(render):
    page = render(r"3$\times$4 그리고 $2x$와 10$^2$")
    assert [formula.text for formula in page.select("math")] == ["×", "2x", "2"]


def test_underscores_close_before_a_particle(render):
    page = render("__정밀도__는 비율이고 _재현율_도 비율입니다. y_true_값과 ___에는 씁니다.")
    assert (page.strong.text, page.em.text) == ("정밀도", "재현율")
    assert page.text.endswith("y_true_값과 ___에는 씁니다.")


def test_the_contents_spell_out_a_formula_in_a_heading(render):
    page = render("## $\\frac{1}{2}$ 기준\n\n## $\\sqrt{x^{n+1}}$\n\n## $\\sqrt{a+b}$")
    assert [entry["name"] for entry in page.toc] == ["1/2 기준", "√(x^(n+1))", "√(a+b)"]
    assert page.h2["id"] == "12-기준"


def test_the_fonts_hold_every_sign_and_the_common_one_stretches(render):
    common, rare = (TTFont(STATIC / f"fonts/math-{name}.woff2") for name in ("common", "rare"))
    accents = r"$\acute a \breve a \check a \grave a \mathring a \aleph \mathsf{A} \preceq$"
    page = render(f"{UNIVERSITY_MATHS}\n{accents}")
    signs = re.sub(
        "[가-힣\u2061-\u2063\ufe00\ufe01]", "", "".join(math.text for math in page.select("math"))
    )
    assert set(map(ord, signs)) <= {*common.getBestCmap(), *rare.getBestCmap()}
    larger = TTFont(STATIC / "fonts/math-stretchy.woff2")
    for font, stretched in ((common, "√{}()[]|‖∑∫"), (larger, "√{}()[]|‖∑∫⟨⟩⌈⌉⋃")):
        stretchy = font["MATH"].table.MathVariants.VertGlyphCoverage.glyphs
        assert all(font.getBestCmap()[ord(sign)] in stretchy for sign in stretched)
