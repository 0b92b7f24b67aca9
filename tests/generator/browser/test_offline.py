import pytest
from learner import answer, console_errors, expect_values, follow_contents, live_lab
from playwright.sync_api import expect
from pypdfium2 import PdfDocument


@pytest.mark.sample("single file")
def test_python_runs_from_disk_with_no_network(new_page, on_disk):
    page = new_page(offline=True)
    errors = console_errors(page)
    page.goto(on_disk("index.html"))
    follow_contents(page, "4. 임계값")
    lab = live_lab(page)
    lab.locator("[name=dataset][value=spam]").check()
    lab.locator("[name=threshold]").fill("0.7")
    expect_values(lab, tp=35, fp=1)
    expect(page.locator("math mfrac").first).to_be_visible()
    expect(answer(page, "threshold-flag-all", "45%")).to_have_attribute("data-verdict", "correct")

    lab.get_by_role("button", name="링크 복사").click()
    page.reload()
    expect_values(live_lab(page), tp=35, fp=1)

    page.locator("#contents").get_by_role("link", name="확인 문제").click()
    expect(page.get_by_role("heading", name="확인 문제")).to_be_in_viewport()
    page.locator("a[rel=next]").click()
    live_lab(page, "f1")
    page.go_back()
    live_lab(page)
    assert not errors


def printed(page):
    """The text of each sheet of paper, without white space."""
    with PdfDocument(page.pdf()) as sheets:
        return ["".join(sheet.get_textpage().get_text_range().split()) for sheet in sheets]


def test_the_single_file_prints_as_a_book(page, dist):
    page.goto((dist / "course.html").as_uri() + "#download.html")
    sheets = printed(page)
    openings = ["1장혼동행렬", "5장F1점수", "19장내모델평가하기", "용어사전", "정답과풀이"]
    first_chapter = next(at for at, text in enumerate(sheets) if openings[0] in text[:60])
    contents = "".join(sheets[:first_chapter])
    assert contents.index("19.내모델평가하기") < contents.index("정답과풀이")
    remaining = enumerate(sheets[first_chapter:], first_chapter)
    starts = [next(at for at, text in remaining if title in text[:60]) for title in openings]
    assert all(f"5.F1점수{at + 1}" in sheets[at] for at in (starts[1], starts[1] + 1))
    assert "정답:" not in "".join(sheets[: starts[-1]])
    assert "문제1정답:0.55" in "".join(sheets[starts[-1] :])
    assert "어느것을받을까요" not in "".join(sheets)
    expect(page.locator(".page")).to_have_count(1)


def test_a_report_prints_alone_however_often_it_is_laid_out(page, dist):
    page.goto((dist / "course.html").as_uri() + "#lessons/own-data.html")
    page.evaluate("window.print = () => {}; 0")
    live_lab(page, "own-data").get_by_role("button", name="보고서 인쇄").click()
    first = printed(page)
    assert len(first) <= 4
    assert printed(page) == first
    page.keyboard.press("Control")
    expect(page.locator(".printing")).to_have_count(0)


def test_the_single_file_reads_without_javascript(new_page, dist):
    page = new_page(java_script_enabled=False)
    page.goto((dist / "course.html").as_uri())
    page.locator("#contents").get_by_role("link", name="4. 임계값").click()
    expect(page.locator("[id='lessons/threshold.html'] h1")).to_be_in_viewport()
