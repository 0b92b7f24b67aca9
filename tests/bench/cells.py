"""A short and a long notebook as pages, and cells whose output is huge."""

from functools import partial

from bench.stopwatch import side_by_side, timed, until
from courses import CONFIG, TinyCourse
from nbformat.v4 import new_code_cell, new_markdown_cell
from notebook_course import write_notebook
from server import PagesServer

CELLS = (3, 150)
SIZES = (10, 1_000_000)
OUTPUTS = {
    "printing that many lines": "for n in range({size}): print(n)",
    "printing that many dots": "for n in range({size}): print('.', end='')",
    "a list of that length": "list(range({size}))",
    "a table with a hundredth as many rows": (
        "class Table:\n"
        "    def _repr_html_(self):\n"
        "        row = '<tr><th>1</th><td>0.25</td><td>스팸</td><td>0.5</td></tr>'\n"
        "        return '<table>' + row * ({size} // 100 + 1) + '</table>'\n"
        "Table()"
    ),
}
FIRST, LAST = "$('[data-cell]')", "[...document.forms].findLast((form) => form.dataset.cell)"


def _notebook(count):
    yield new_markdown_cell("# 노트북")
    for number in range(count):
        text = "평균 $\\bar x = \\frac{1}{n}\\sum x_i$를 구하고 앞의 값과 비교합니다. " * 3
        yield new_markdown_cell(f"## {number}단계\n\n{text}")
        before = f"mean_{number - 1}" if number else "0"
        yield new_code_cell(
            f"values = [n / 7 + {before} for n in range(100)]\n"
            f"mean_{number} = sum(values) / len(values)\nprint(mean_{number})"
        )


def _site(folder):
    course = TinyCourse(folder / "notebooks")
    pages = ", ".join(f"{count}.ipynb" for count in CELLS)
    course.write("mkdocs.yml", f"{CONFIG}nav: [index.md, {pages}]")
    for count in CELLS:
        write_notebook(course, f"{count}.ipynb", list(_notebook(count)))
    return course.built().site


def _run(page, cell):
    return timed(page, f"(window.cell = {cell}).requestSubmit()", "cell.dataset.state === 'done'")


def _open(page, url):
    page.goto(url, wait_until="commit")
    until(page, "$('[data-cell] .cm-editor')")
    return page.evaluate("performance.now()")


def _notebook_visit(url, page, count):
    yield "opening it, until the editor is there", _open(page, f"{url}{count}/")
    yield "a first run, Python's start included", _run(page, FIRST)
    # As long as a quick edit takes. Meanwhile the browser stores Python's snapshot.
    page.wait_for_timeout(1000)
    yield "a second run (100 ms)", _run(page, FIRST)
    yield "a key in the first cell", timed(page, "type($('.cm-content'), '#')", rounds=5)
    page.evaluate("type($('.cm-content'), '\\n')")
    yield "the last cell, and all before it", _run(page, LAST)
    yield "the last cell again", _run(page, LAST)


def _output_visit(url, page, size):
    _open(page, f"{url}{CELLS[0]}/")
    _run(page, FIRST)
    page.wait_for_timeout(1000)
    for label, code in OUTPUTS.items():
        page.locator(".cm-content").first.fill(code.format(size=size))
        yield label, _run(page, FIRST)


def measure(browser, folder):
    with PagesServer(_site(folder)) as server:
        notebook, output = (partial(each, server.url) for each in (_notebook_visit, _output_visit))
        yield from side_by_side(browser, "Code cells in a notebook", CELLS, notebook)
        yield from side_by_side(browser, "The size of a cell's output", SIZES, output)
