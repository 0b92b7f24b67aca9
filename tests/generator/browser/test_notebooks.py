"""A notebook as a page, and a page as a notebook that Jupyter runs."""

import shutil

import nbformat
import pytest
from bs4 import BeautifulSoup
from courses import CONFIG
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_markdown_cell
from notebook_course import SAVED_ERROR, notebook_course, write_notebook
from playwright.sync_api import expect
from server import PagesServer


@pytest.fixture(scope="module")
def site(made_once):
    return made_once("notebooks", notebook_course) / "site"


def test_a_notebook_becomes_prose_and_cells(site):
    page = BeautifulSoup((site / "first/index.html").read_text("utf-8"), "html.parser")
    outputs = [output.text for output in page.select("[data-output]")]
    assert outputs[:2] == ["$$ 9 1 ['```', '///']", ""]
    assert "ZeroDivisionError" in outputs[2]
    assert outputs[3:] == ["[1]", "6"]
    assert page.select_one("meta[name=description]")["content"] == "첫 노트북"
    assert len(page.select("article math")) == 2
    assert page.select_one("article li li").text == "안쪽 목록"
    assert [code.text for code in page.select("article > .highlight")] == [
        "!ls\n",
        "<b>그대로</b>\n",
    ]
    assert "숨긴 셀" not in page.text
    assert "newpage" not in page.text


def test_a_notebook_outside_the_navigation_stays_a_file(site):
    plain = (site.parent / "docs/plain.ipynb").read_bytes()
    assert (site / "plain.ipynb").read_bytes() == plain


def test_a_learner_runs_and_downloads_it_hosted_and_from_disk(site, new_page, tmp_path):
    shutil.unpack_archive(next(site.glob("*/course.zip")), tmp_path)
    with PagesServer(site) as server:
        for address in (
            f"{server.url}first/",
            (tmp_path / "first.html").as_uri(),
            f"{next(site.glob('*/course.html')).as_uri()}#first.html",
        ):
            page = new_page()
            page.goto(address)
            widths = "pictures => pictures.map((picture) => picture.naturalWidth)"
            assert page.locator("article:visible img").evaluate_all(widths) == [40, 40]
            last = page.locator("form[data-cell]:visible").last
            last.locator("[type=submit]").click()
            expect(last).to_have_attribute("data-state", "done")
            expect(last.locator("[data-output]")).to_have_text("6")
            page.get_by_role("link", name="다음", exact=True).click()
            expect(page.get_by_role("heading", name="Next Steps")).to_be_visible()
            with page.expect_download() as download:
                page.locator("[data-notebook] a:visible").click()
            assert download.value.suggested_filename == "둘째.ipynb"
            assert nbformat.read(download.value.path(), 4).cells[-1].source == "1 + 1"
            page.close()


def test_a_download_runs_in_jupyter_without_the_course(site, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    folder = site / "assets/silseup/notebooks"
    notebook = nbformat.read(folder / "modules.ipynb", 4)
    prose = notebook.cells[2].source
    for expected in (
        "# 모듈",
        "<b>2</b>",
        r"$x^{\text{2}}$",
        "(data:image/svg+xml;",
        "강의 페이지",
    ):
        assert expected in prose
    notebook.cells.append(new_code_cell("import silseup; print(silseup.__file__)"))
    notebook.cells += nbformat.read(folder / "first.ipynb", 4).cells[1:]
    for number, cell in enumerate(notebook.cells):
        cell.id = str(number)
    nbformat.validate(notebook)
    resources = {"metadata": {"path": tmp_path}}
    NotebookClient(notebook, resources=resources, coalesce_streams=True).execute()
    outputs = [cell.outputs for cell in notebook.cells if cell.cell_type == "code"]
    assert outputs[2][0].text == "9 자료\n"
    assert "<svg" in outputs[3][0].data["text/html"]
    assert outputs[4][0].text.startswith(str(tmp_path))
    assert outputs[-1][0].data["text/plain"] == "6"


MISTAKES = {
    "shell": (new_code_cell("x = 1\n!wget a.csv"), "2: only IPython can run '!wget a.csv'"),
    "raises": (
        new_code_cell("%matplotlib inline\n\n1 / 0"),
        "3: this cell raised ZeroDivisionError",
    ),
    "mended": (new_code_cell("1", outputs=[SAVED_ERROR]), "1: this cell has the tag"),
    "link": (new_markdown_cell("글\n- 가\n- [나](lost.ipynb)"), "3: broken link"),
    "formula": (new_markdown_cell("글\n\n$ \\frca{1}{2} $"), "3: unknown LaTeX command"),
    "attachment": (new_markdown_cell("![](attachment:a.png)"), "1: this cell has no attachment"),
    "package": (new_code_cell("x = 1\nimport no_such_package"), "2: "),
}


def test_a_mistake_names_its_cell(course):
    names = [*MISTAKES, "julia"]
    course.write("mkdocs.yml", f"{CONFIG}nav: {[f'{name}.ipynb' for name in names]}")
    for name, (cell, _) in MISTAKES.items():
        write_notebook(course, f"{name}.ipynb", [new_markdown_cell("# 제목"), cell])
    kernel = {"name": "julia", "display_name": "Julia", "language": "julia"}
    write_notebook(course, "julia.ipynb", [], kernelspec=kernel)
    said = course.failure("# 처음")
    for name, (_, cause) in MISTAKES.items():
        assert f"docs/{name}.ipynb:cell 2:{cause}" in said
    assert "tag the cell 'raises-exception'" in said
    assert "set 'silseup: build_only'" in said
    assert "docs/julia.ipynb:1: this notebook is in julia" in said
    course.write("docs/julia.md", "# 같은 주소")
    assert "julia.ipynb and julia.md have one address" in course.failure("# 처음")


def test_a_notebook_is_a_page_of_another_theme_too(course):
    course.write(
        "mkdocs.yml", "site_name: 다른 사이트\nplugins: [silseup]\nnav: [index.md, a.ipynb]"
    )
    write_notebook(course, "a.ipynb", [new_markdown_cell("# 제목"), new_code_cell("6 * 7")])
    course.render("[노트북](a.ipynb)")
    page = BeautifulSoup((course.site / "a/index.html").read_text("utf-8"), "html.parser")
    assert page.select_one("[data-output]").text == "42"
    download = nbformat.read(course.site / "a" / page.select_one("[data-notebook] a")["href"], 4)
    assert [cell.source for cell in download.cells] == ["# 제목", "6 * 7"]
