"""Cells as a learner uses them, on one small course."""

import shutil

import pytest
from courses import TinyCourse
from playwright.sync_api import expect
from study_course import export_file, import_file, ready, reset

PAGE = """
# 코드

/// cell
```python
scores = [0.2, 0.7, 0.9]
print("점수", scores)
```
///

//// details | 파이썬 코드로 보기
/// cell | 양성의 수
```python
count = sum(score >= 0.5 for score in scores)
```
///
////

/// cell
```python
count * 10
```
///

/// cell
```python
from silseup.kit.charts import Axis, line, plot

plot(Axis("가로"), Axis("세로"), line([(0, 0), (0.3, 0.8), (1, 1)], "blue"), label="곡선")
```
///

/// cell
    build_only: true
```python
import matplotlib.pyplot as plt
import pandas

display(pandas.DataFrame({"점수": scores, "메모": ["**가", "나", "다"]}))
plt.figure(figsize=(4, 2))
plt.plot(scores)
plt.title("한글 제목")
```
///

/// cell
    raises: true
```python
count / 0
```
///

[다른 쪽](other.md)
"""
HOSTILE = """class Page:
    def _repr_html_(self):
        return '''<style>h1 {display: none}</style><img src="/missing.png" onerror="ran = 1">
        </form></section><svg onload="ran = 1"></svg><b style="position: fixed">굵게</b>'''
print("<b>x</b>")
Page()"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("cells"))
    course.write("docs/other.md", "# 다른 쪽\n\n/// progress\n///")
    course.render(PAGE)
    return course


@pytest.fixture
def cells(built, serve, page):
    page.goto(serve(built.site).url)
    return page.locator("[data-cell]").all()


def write(cell, code):
    cell.scroll_into_view_if_needed()
    cell.locator(".cm-content").fill(code)


def submit(cell, code=None, state="done"):
    if code is not None:
        write(cell, code)
    cell.get_by_role("button", name="실행하기").click()
    expect(cell).to_have_attribute("data-state", state)
    return cell.locator("[data-output]")


@pytest.mark.warm
def test_editing_running_and_coming_back(cells, page):
    first, folded, third, *_ = cells
    expect(third.locator("[data-output]")).to_have_text("20")
    assert not page.workers

    write(first, "scores = [0.6, 0.7, 0.9]")
    expect(first).to_contain_text("아래는 코드를 고치기 전의 결과입니다")
    expect(third).to_contain_text("앞의 코드를 고치기 전의 결과입니다")
    expect(submit(third)).to_have_text("30")
    expect(folded).to_have_attribute("data-state", "done")
    expect(third).not_to_have_attribute("data-stale", "")
    expect(submit(third, "scores.append(0)\nlen(scores)")).to_have_text("4")
    expect(submit(third)).to_have_text("5")

    page.get_by_role("link", name="다른 쪽").last.click()
    expect(page.locator("h1")).to_contain_text("다른 쪽")
    page.go_back()
    expect(first).to_have_attribute("data-stale", "")
    page.reload()
    expect(submit(third)).to_have_text("4")

    first.get_by_role("button", name="처음 코드로").click()
    expect(first.locator("[data-output]")).to_have_text("점수 [0.2, 0.7, 0.9]")
    first.get_by_role("button", name="내 코드 되살리기").click()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    first.get_by_role("button", name="복사").click()
    expect(first.get_by_role("button", name="복사됨")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == "scores = [0.6, 0.7, 0.9]"


@pytest.mark.warm
def test_the_next_run_works_after_any_accident(cells, page):
    first, _, third, chart, *_ = cells
    expect(submit(third, "while True: print(count)", "running")).to_contain_text("생략합니다")
    chart.get_by_role("button", name="실행하기").click()
    third.get_by_role("button", name="멈추기").click()
    for cell in (third, chart):
        expect(cell).to_have_attribute("data-state", "stopped")
    expect(submit(third, "import statistics\nstatistics.mean([count, 4])")).to_have_text("3")

    for code, advice in {
        "input()": "쓸 수 없습니다",
        "exit()": "프로그램을 끝내",
        "import numpy": "모듈이 없습니다",
        "import js": "접근하는 기능",
        "print(“a”)": "둥근 따옴표",
        "def f(): f()\nf()": "재귀 호출",
        "[0] * 2**30": "메모리",
    }.items():
        expect(submit(third, code, "error")).to_contain_text(advice)
    submit(third, "import functools\ndef f(): functools.partial(f)()\nf()", "error")
    expect(third).to_contain_text("자기 자신을 끝없이")

    output = submit(third, HOSTILE)
    expect(output.locator("pre")).to_have_text("<b>x</b>")
    expect(output.locator("b")).to_have_css("position", "static")
    expect(page.locator("h1")).to_be_visible()
    assert page.evaluate("window.ran") is None

    with page.expect_worker():
        submit(third, "large = bytearray(200_000_000)")
    expect(submit(third, "count, 'large' in globals()")).to_have_text("(2, False)")

    write(first, "1 / 0")
    submit(third, "count")
    expect(third).to_contain_text("앞의 코드에서 오류가 났으므로")
    third.get_by_role("button", name="코드 1").click()
    expect(first.get_by_role("button", name="실행하기")).to_be_focused()


@pytest.mark.warm
def test_edits_are_exported_erased_and_imported_with_the_progress(cells, page):
    write(cells[0], "scores = ['내 코드']")
    record = page.context.new_page()
    record.goto(page.url + "other/")
    ready(record)
    exported = export_file(record)
    reset(record)
    expect(cells[0].locator(".cm-content")).to_contain_text("[0.2, 0.7, 0.9]")
    expect(cells[0]).not_to_have_attribute("data-stale", "")
    import_file(record, exported)
    expect(cells[0].locator(".cm-content")).to_have_text("scores = ['내 코드']")


def test_cells_run_from_disk(built, page):
    built.bundle()
    shutil.unpack_archive(built.root / "dist/course.zip", built.root / "dist/course")
    for file in ("course.html", "course/index.html"):
        page.goto((built.root / "dist" / file).as_uri())
        cells = page.locator("[data-cell]")
        expect(submit(cells.nth(2), "count + 1")).to_have_text("3")
        expect(submit(cells.nth(3)).get_by_role("img", name="곡선")).to_be_visible()
        assert cells.nth(4).locator("img").evaluate("image => image.naturalWidth") > 0
