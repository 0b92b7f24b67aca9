"""Practice, the exam, and the record, as their users meet them."""

import re
from datetime import datetime, timedelta

import pytest
from accessibility import expect_accessible_on_a_phone, new_phone
from courses import ROOT
from learner import follow_contents
from playwright.sync_api import expect
from server import PagesServer
from study_course import (
    export_file,
    generated_answer,
    import_file,
    ready,
    reset,
    saved,
    study_course,
    submit,
)

FIXTURE = ROOT / "tests/fixtures/progress-v1.json"


def next_question(page):
    spec = page.locator("[data-quiz]").get_attribute("data-spec")
    page.get_by_role("button", name="다음 문제").click()
    expect(page.locator("[data-quiz]")).not_to_have_attribute("data-spec", spec)


def start_exam(page):
    ready(page).get_by_label("5문항").check()
    page.get_by_role("button", name="시험 시작").click()
    expect(page.locator("[data-question]")).to_have_count(5)
    return page.locator("[data-question]")


def solve_product(page):
    quiz = page.locator("[data-quiz=product]")
    submit(quiz, generated_answer(quiz).value, "correct")


def test_a_slip_made_with_the_clock_ahead_is_named_practised_and_cleared(page, sums):
    page.clock.set_fixed_time(datetime.now() + timedelta(days=4 * 365))
    page.goto(sums + "practice/")
    ready(page).get_by_text("주제 고르기").click()
    page.get_by_role("button", name="모두 해제").click()
    expect(page.locator("[data-message]")).to_contain_text("주제를 하나 이상")
    page.get_by_label("곱셈").check()
    quiz = page.locator("[data-quiz=product]")
    submit(quiz, generated_answer(quiz).mistakes[0].value, "wrong")

    page.clock.set_fixed_time(datetime.now())
    follow_contents(page, "기록")
    expect(page.locator("[data-topic=times]")).to_contain_text("복습 필요")
    page.get_by_role("link", name="더하기와 혼동 연습하기").click()
    for left in (3, 2, 1):
        expect(page.locator("[data-quiz]")).to_be_visible()
        while not quiz.count():
            next_question(page)
        expect(page.locator(".reason")).to_contain_text(f"{left}문제")
        solve_product(page)
        next_question(page)
    expect(page.locator(".reason")).not_to_contain_text("실수")
    follow_contents(page, "기록")
    expect(page.locator("[data-slip=added]")).to_contain_text("고침")


def test_a_written_miss_returns_today_tomorrow_and_in_a_week(page, sums):
    page.goto(sums + "record/")
    page.get_by_role("link", name="덧셈 연습하기").click()
    expect(page.locator(".reason")).to_contain_text("직접 고른 주제")
    page.reload()
    expect(page.locator("[data-chosen]")).to_have_text("직접 고른 주제 1 / 2")

    follow_contents(page, "곱셈")
    written = page.locator("[data-quiz=double]")
    written.locator("input").first.check()
    written.locator("[type=submit]").click()
    expect(written).to_have_attribute("data-verdict", "wrong")
    for days, reason in [(0, "틀린 확인 문제"), (1, "하루가"), (7, "일주일이")]:
        page.clock.set_fixed_time(datetime.now() + timedelta(days=days))
        follow_contents(page, "처음")
        page.get_by_role("link", name="오늘 복습할 문제 1개 곱셈").click()
        expect(page.locator(".reason")).to_contain_text(reason)
        solve_product(page)
        next_question(page)
        expect(page.locator(".reason")).to_contain_text("공부한 단원에서")


def test_an_exam_goes_on_at_the_same_question_after_a_deploy(page, tmp_path):
    course = study_course(tmp_path)
    with PagesServer(course.site) as server:
        page.goto(server.url + "exam/")
        ready(page).get_by_label("40문항").check()
        page.get_by_role("button", name="시험 시작").click()
        question = page.locator("[data-question='30']")
        question.locator("input").nth(2).check()
        asked = question.inner_text()
        source = (tmp_path / "labs/sums.py").read_text("utf-8")
        course.write(
            "labs/sums.py", source.replace("} × {", "} 곱하기 {").replace("3, 19", "5, 29")
        )
        course.built()
        for come_back in (
            page.reload,
            lambda: [follow_contents(page, to) for to in ("처음", "시험")],
        ):
            come_back()
            expect(page.locator("[data-answered]")).to_have_text("1 / 40 답함")
            expect(question).to_be_in_viewport()
            expect(question.locator("input").nth(2)).to_be_checked()
            assert question.inner_text() == asked


@pytest.mark.warm
def test_a_class_sits_one_exam_by_link_or_by_code(page, new_page, sums):
    page.goto(sums + "exam/")
    ready(page).get_by_label("덧셈").uncheck()
    page.get_by_text("반 시험 만들기").click()
    page.get_by_role("button", name="코드 만들기").click()
    code, link = page.locator("[data-code]").inner_text(), page.get_by_label("링크").input_value()
    page.get_by_label("20문항").check()
    expect(page.locator("[data-code]")).to_have_count(0)

    page.get_by_label("시험 코드").fill("9" + code[1:])
    page.keyboard.press("Enter")
    expect(page.locator("[data-message]")).to_contain_text(f"‘9{code[1:]}’에 틀리거나 빠진")
    page.get_by_label("시험 코드").fill(code.replace("-", " "))
    page.keyboard.press("Enter")
    expect(page.locator("[data-question] .prompt")).to_have_text([re.compile("×")] * 10)

    learner = new_page()
    learner.goto(sums + "exam/")
    start_exam(learner).first.locator("input").first.check()
    for reply, answered in [("dismiss", "1 / 5 답함"), ("accept", "0 / 10 답함")]:
        learner.goto(sums)
        learner.once("dialog", lambda dialog, reply=reply: getattr(dialog, reply)())
        learner.goto(link)
        expect(learner.locator("[data-answered]")).to_have_text(answered)
    learner.get_by_role("button", name="제출하기").click()
    learner.get_by_role("button", name="그대로 제출하기").click()
    expect(learner.locator("[data-score]")).to_have_text("0점")
    learner.reload()
    expect(learner.locator("[data-score]")).to_have_text("0점")
    assert [result["examCode"] for result in saved(learner, "result").values()] == [code]
    follow_contents(learner, "기록")
    expect(learner.get_by_role("cell", name=code)).to_contain_text("1회 · 10문항 · 곱셈")
    learner.goto(sums + "exam/#class-exam")
    expect(ready(learner).get_by_text("반 시험 만들기")).to_be_visible()


@pytest.mark.warm
def test_an_exam_survives_a_reload_and_gives_feedback_only_at_the_end(page, sums):
    page.goto(sums + "exam/")
    ready(page).get_by_label("덧셈").uncheck()
    questions = start_exam(page)
    for index, question in enumerate(questions.all()[:4]):
        first, second = map(int, question.locator(".prompt").inner_text().split("×"))
        value = first * second if index else first + second
        question.get_by_text(str(value), exact=True).click()
    paper = questions.all_inner_texts()
    page.reload()
    expect(page.locator("[data-answered]")).to_have_text("4 / 5 답함")
    assert questions.all_inner_texts() == paper
    expect(page.locator("[data-verdict], .explanation")).to_have_count(0)
    assert not saved(page, "attempt")

    page.get_by_role("button", name="제출하기").click()
    expect(page.locator("[data-jump]:visible")).to_have_text(["5번"])
    page.get_by_role("button", name="5번").click()
    expect(questions.last.locator("input").first).to_be_focused()
    page.get_by_role("button", name="그대로 제출하기").click()
    expect(page.locator("[data-score]")).to_have_text("60점")
    page.reload()
    expect(page.get_by_text("더하기와 혼동: 1번 문항")).to_be_visible()
    expect(page.locator("[data-verdict=wrong]")).to_contain_text("곱합니다.")
    assert len(saved(page, "attempt")) == 5

    page.get_by_role("button", name="새 시험 보기").click()
    expect(page.get_by_role("button", name="시험 시작")).to_be_focused()
    follow_contents(page, "기록")
    expect(page.locator("[data-topic=times]")).to_contain_text("최근 정답 3/5")
    expect(page.get_by_role("cell", name="60점")).to_be_visible()


@pytest.mark.warm
def test_a_bad_file_or_a_declined_reset_changes_nothing(page, sums):
    page.goto(sums + "lessons/adding/")
    page.locator("[data-mission] textarea").fill("<b>굵게</b>")
    follow_contents(page, "기록")
    before = export_file(page)
    bad_files = {
        "손상": before[:-9],
        "다른 강의": FIXTURE.read_bytes(),
        "너무 큽": b" " * 10_000_001,
    }
    for reason, content in bad_files.items():
        expect(import_file(page, content)).to_contain_text(reason)
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.get_by_role("button", name="기록 지우기").click()
    assert export_file(page) == before

    reset(page)
    expect(page.locator(".written")).to_have_count(0)
    expect(import_file(page, before)).to_contain_text("합쳤습니다")
    expect(page.locator(".written p")).to_have_text("<b>굵게</b>")
    expect(import_file(page, before)).to_contain_text("이미 모두")
    assert export_file(page) == before


@pytest.mark.warm
@pytest.mark.sample("single file")
def test_progress_moves_from_the_website_to_a_bundle(visit, new_page, on_disk):
    website = visit("progress/")
    expect(import_file(website, FIXTURE.read_bytes())).to_contain_text("합쳤습니다")
    exported = export_file(website)

    bundle = new_page()
    bundle.goto(on_disk("progress.html"))
    reset(bundle)
    expect(import_file(bundle, exported)).to_contain_text("합쳤습니다")
    expect(bundle.get_by_label("이름")).to_have_value("김하늘")
    assert export_file(bundle) == exported
    bundle.get_by_role("link", name=re.compile("임계값 연습하기")).click()
    expect(bundle.locator("[data-quiz] .origin")).to_contain_text("임계값")
    bundle.locator(".origin a").click()
    expect(bundle.locator("[data-mission] textarea")).to_have_value(re.compile("놓치는 스팸"))

    follow_contents(bundle, "시작하기")
    bundle.get_by_role("link", name="오늘 복습할 문제 5개").click()
    expect(bundle.locator(".reason")).to_contain_text("틀린 확인 문제")
    follow_contents(bundle, "모의시험")
    ready(bundle).get_by_text("반 시험 만들기").click()
    bundle.get_by_role("button", name="코드 만들기").click()
    bundle.get_by_label("시험 코드").fill(bundle.locator("[data-code]").inner_text())
    expect(bundle.locator("[data-link]")).to_have_count(0)
    bundle.get_by_role("button", name="코드로 시작").click()
    bundle.locator("[data-question='8'] input").first.check()
    bundle.reload()
    expect(bundle.locator("[data-answered]")).to_have_text("1 / 10 답함")
    expect(bundle.locator("[data-question='8']")).to_be_in_viewport()


@pytest.mark.warm
def test_every_state_fits_a_phone_and_passes_axe(new_page, server):
    page = new_phone(new_page)

    def check(selector):
        expect(page.locator(selector).first).to_be_visible()
        expect_accessible_on_a_phone(page, ".page")

    page.goto(server.url + "progress/")
    import_file(page, FIXTURE.read_bytes())
    check(".written")
    page.goto(server.url + "practice/")
    check(".reason")
    page.goto(server.url + "exam/")
    ready(page).get_by_text("반 시험 만들기").click()
    page.get_by_role("button", name="코드 만들기").click()
    check("[data-code]")
    start_exam(page).first.locator("input").first.check()
    page.get_by_role("button", name="제출하기").click()
    check("[data-unanswered]")
    page.get_by_role("button", name="그대로 제출하기").click()
    check("[data-score]")
