"""Cells as an author writes them, rendered without MkDocs."""

import re
import sys

import pytest
from bs4 import BeautifulSoup
from markdown import Markdown

from silseup.blocks.catalogue import Catalogue
from silseup.blocks.extension import COMPANIONS, LessonExtension
from silseup.blocks.lesson import Course, Lesson


def cell(code, *options):
    lines = "".join(f"    {option}: true\n" for option in options)
    return f"/// cell\n{lines}```python\n{code}\n```\n///\n\n"


@pytest.fixture
def render(tmp_path, monkeypatch):
    """Gives the page's cells, and the problems as text."""
    monkeypatch.setattr(sys, "path", sys.path[:])
    labs = {name: module for name, module in sys.modules.items() if name.split(".")[0] == "labs"}

    def rendered(source, modules=()):
        extension = LessonExtension()
        course = Course(Catalogue(tmp_path))
        extension.lesson = lesson = Lesson(course, "page.md", source, package_modules=modules)
        markdown = Markdown(extensions=[*COMPANIONS, extension], extension_configs=COMPANIONS)
        page = BeautifulSoup(lesson.finish(markdown.convert(source)), "html.parser")
        return page.select("[data-cell]"), "\n".join(map(str, course.problems))

    yield rendered
    for name in [name for name in sys.modules if name.split(".")[0] == "labs"]:
        del sys.modules[name]
    sys.modules.update(labs)


def outputs(cells):
    return [each.select_one("[data-output]").text for each in cells]


def test_cells_share_names_and_show_their_output(render):
    folded = "//// details | 코드\n" + cell("print(x)\n\nx + 1") + "////\n\n"
    cells, problems = render(cell("x = 2") + folded + cell("1 / 0", "raises"))
    assert not problems
    assert outputs(cells)[:2] == ["", "2\n3"]
    assert "0으로 나누었습니다" in outputs(cells)[2]
    assert cells[1].find_parent("details")
    assert cells[1].textarea.text == "print(x)\n\nx + 1"
    assert {each["data-state"] for each in cells} == {"preview"}


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        (cell("x = 1") + cell("x = 1\n\ny"), "page.md:11: this cell raised NameError"),
        (cell("\n\nif x"), "page.md:5: this cell raised SyntaxError"),
        (cell("1", "raises"), "page.md:4: this cell is marked 'raises: true', but"),
        (cell("1", "raise"), "page.md:2: unknown option 'raise'. Did you mean 'raises'?"),
        (
            cell("1\nimport yaml"),
            "page.md:4: this cell raised ModuleNotFoundError: the browser has",
        ),
        (cell("import no_such_package", "build_only"), "run `pip install -r requirements.txt`"),
        (
            cell("1\n%pip install numpy"),
            "page.md:4: a cell cannot run '%pip install numpy'. Remove",
        ),
        (cell("%timeit 1"), "page.md:3: only IPython can run '%timeit 1'"),
        (cell("import turtle"), "the browser has no 'turtle'"),
        (cell("x = 1", "build_only") + cell("x"), "page.md:10: this cell raised NameError"),
        (cell("x = 1", "build_only") + cell("x"), "The browser skips build-only cells"),
        (cell("input()"), "page.md:3: this cell raised Unavailable"),
        (cell("1") + cell("import os\nos._exit(3)"), "page.md:9: this cell ended Python"),
        ("/// cell\nprint(1)\n///", "page.md:1: a cell block holds one fenced python block"),
        ("/// cell\n```r\n1\n```\n///", "page.md:1: a cell block holds one fenced python block"),
    ],
)
def test_a_faulty_cell_is_reported_at_its_line(render, source, problem):
    assert problem in render(source)[1]


def test_an_endless_cell_is_ended(render, monkeypatch):
    monkeypatch.setenv("SILSEUP_CELL_SECONDS", "1")
    assert "page.md:3: this cell was still running" in render(cell("while True: print(1)"))[1]


def test_a_build_only_cell_may_use_anything_and_has_no_button(render):
    source = (
        cell("rows = [1, 2]")
        + cell("import pandas\npandas.DataFrame({'점수': rows})", "build_only")
        + cell(
            "import matplotlib.pyplot as plt\nplt.plot(rows)\nplt.title('한글')\n"
            "plt.show()\nprint('끝')\nplt.plot(rows)",
            "build_only",
        )
    )
    (_, table, figures), problems = render(source)
    assert not problems
    assert [td.text for td in table.select("[data-output] tbody td")] == ["1", "2"]
    assert not table.select("button, textarea, style")
    shown = figures.select("[data-output] :is(img, pre)")
    assert [(each.name, each.text) for each in shown] == [("img", ""), ("pre", "끝"), ("img", "")]


def test_every_build_gives_the_same_output_and_leaks_nothing(render, tmp_path):
    code = (
        "import math, os, random, numpy, warnings\n"
        "print(set('가나다라마'), random.random(), numpy.random.default_rng().random(), object())\n"
        "print(os.path.exists('made'), math.pi)\nwarnings.warn('주의')\n"
        "math.pi = 3\nopen('made', 'w').close()"
    )
    first, second = (outputs(render(cell(f"{code} # {at}"), ["numpy"])[0]) for at in range(2))
    assert first == second
    assert first[0].endswith("False 3.141592653589793\nUserWarning: 주의")


def test_results_are_cached_until_the_labs_change(render, tmp_path):
    (tmp_path / "labs").mkdir()
    source = cell("import time\nfrom labs.sums import N\nN, time.time_ns()")
    seen = []
    for number in (1, 1, 2):
        (tmp_path / "labs/sums.py").write_text(f"N = {number}")
        seen += outputs(render(source)[0])
    assert seen[0] == seen[1]
    assert seen[2].startswith("(2, ")


def test_an_id_never_passes_to_another_cell(render):
    def ids(*codes):
        return [each["data-cell"] for each in render("".join(map(cell, codes)))[0]]

    one, two, twin, other_twin = ids("1", "2", "3", "3")
    after = ids("3", "0", "1", "2 + 0", "3", "3")
    assert twin != other_twin
    assert after[2] == one
    assert not {two, twin, other_twin} & set(after)


def test_only_what_the_browser_loads_is_held_to_its_modules(course):
    course.write(
        "labs/figures.py",
        """
        import matplotlib.pyplot as plt
        import numpy

        def bars():
            return plt.subplots()[1].bar(["양성"], [1])[0].axes
        """,
    )
    lab = (course.root / "labs/prose.py").read_text("utf-8")
    course.write(
        "labs/prose.py", f"{lab}\ndef two():\n    import numpy\n    return numpy.int8(2)\n"
    )
    page = "---\nnames: labs.figures\n---\n\n`#!calc two()`개\n\n/// figure | bars()\n///\n\n"
    html = course.render(page)
    assert "<span>2</span>개" in html
    assert 'src="data:image/svg+xml;base64,' in html

    said = course.failure(page + "/// quiz | two\n    answer: two()\n몇 개?\n---\n둘\n///\n")
    assert "labs/figures.py:1: the browser has no 'matplotlib.pyplot'" in said
    assert re.search(r"labs/prose.py:\d+: the browser has no 'numpy'", said)
