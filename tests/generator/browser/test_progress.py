"""What is saved, and that it stays right across visits, tabs, courses and faults."""

import shutil

import pytest
from learner import follow_contents, live_lab
from playwright.sync_api import expect
from server import PagesServer
from study_course import ADDING, SUM, generated_answer, reset, saved, study_course, submit

LESSON = "lessons/adding/"
SENTENCE = "[data-mission] textarea"
SUM_QUIZ = "[data-quiz=sum]"
FINISHED = "#contents [data-finished]"

BLOCK = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); }
})"""
FILL = """() => {
    for (let size = 2 ** 22, index = 0; size >= 1; index++) {
        try { localStorage.setItem(index, "x".repeat(size)); } catch { size /= 2; }
    }
}"""


def finish_lesson(page):
    live_lab(page, "square").locator("[name=side]").fill("9")
    page.locator(SENTENCE).fill("한 변이 길어서")
    expect(page.locator("[data-mission]")).to_have_attribute("data-done", "")
    submit(page.locator(SUM_QUIZ), 5, "correct")


def compose(page, syllable):
    """Leaves a syllable unfinished, as a Korean keyboard does until the next key."""
    caret = {"selectionStart": 1, "selectionEnd": 1}
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": syllable} | caret)
    return keyboard


def test_work_is_restored_and_shown_in_the_navigation_without_python(page, sums):
    page.goto(sums)
    expect(page.locator("[data-resume] a:visible")).to_have_count(0)
    follow_contents(page, "덧셈")
    follow_contents(page, "처음")
    page.get_by_role("link", name="이어서 학습하기 덧셈").click()
    finish_lesson(page)
    expect(page.locator(FINISHED)).to_have_accessible_name("덧셈 (완료)")

    page.route("**/python-*", lambda route: route.abort())
    page.reload()
    expect(page.locator(SUM_QUIZ)).to_have_attribute("data-verdict", "correct")
    expect(page.locator(f"{SUM_QUIZ} input")).to_have_value("5")
    expect(page.locator(SENTENCE)).to_have_value("한 변이 길어서")
    expect(page.locator("[data-mission] [data-met]")).to_have_count(4)
    page.goto(sums)
    expect(page.locator(FINISHED)).to_have_count(1)
    expect(page.locator("[data-resume] a:visible")).to_have_text("이어서 학습하기 곱셈")


@pytest.mark.warm
def test_a_picked_option_is_restored_and_a_later_miss_keeps_the_tick(page, sums):
    page.goto(sums + "lessons/times/")
    quiz = page.locator("[data-quiz=double]")
    for index, verdict in ((1, "correct"), (0, "wrong")):
        quiz.locator("input").nth(index).check()
        quiz.locator("[type=submit]").click()
        expect(quiz).to_have_attribute("data-verdict", verdict)
    page.reload()
    expect(quiz.locator("input").first).to_be_checked()
    expect(quiz).to_have_attribute("data-verdict", "wrong")
    expect(page.locator(FINISHED)).to_have_count(1)


def test_an_inserted_or_changed_question_gets_no_false_tick(page, tmp_path):
    course = study_course(tmp_path)
    with PagesServer(course.site) as server:
        page.goto(server.url + LESSON)
        finish_lesson(page)

        inserted = SUM.replace("| sum", "| first") + SUM
        course.write("docs/lessons/adding.md", ADDING.replace(SUM, inserted))
        course.built()
        page.reload()
        expect(page.locator("[data-verdict]")).to_have_attribute("data-quiz", "sum")
        expect(page.locator(FINISHED)).to_have_count(0)

        course.write("docs/lessons/adding.md", ADDING.replace("2 + 3", "2 + 4"))
        course.built()
        page.reload()
        expect(page.locator(SENTENCE)).to_have_value("한 변이 길어서")
        expect(page.locator(f"[data-verdict], {FINISHED}")).to_have_count(0)


@pytest.mark.warm
def test_two_tabs_lose_nothing_and_follow_each_other(page, sums):
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(sums + LESSON)
    other.locator(SENTENCE).fill("다른 탭에서")
    expect(page.locator(SENTENCE)).to_have_value("다른 탭에서")
    live_lab(page, "square").locator("[name=side]").fill("9")
    submit(other.locator(SUM_QUIZ), 5, "correct")
    for tab in (page, other):
        expect(tab.locator(FINISHED)).to_have_count(1)
        expect(tab.locator(SUM_QUIZ)).to_have_attribute("data-verdict", "correct")

    other.goto(sums + "record/")
    reset(other)
    expect(page.locator(SENTENCE)).to_have_value("")
    expect(page.locator(f"[data-verdict], {FINISHED}")).to_have_count(0)


def test_two_copies_on_one_host_stay_apart(page, sums_site, tmp_path):
    for name in ("fork", "fork/inner"):
        shutil.copytree(sums_site, tmp_path / name)
    with PagesServer(tmp_path) as host:
        for name in ("fork", "fork/inner"):
            page.goto(f"{host.url}{name}/{LESSON}")
            expect(page.locator(SENTENCE)).to_have_value("")
            page.locator(SENTENCE).fill(name)
        page.goto(f"{host.url}fork/record/")
        reset(page)
        for name, sentence in (("fork", ""), ("fork/inner", "fork/inner")):
            page.goto(f"{host.url}{name}/{LESSON}")
            expect(page.locator(SENTENCE)).to_have_value(sentence)


def test_two_courses_on_one_disk_stay_apart(page, tmp_path):
    for course_id in ("sums", "other"):
        course = study_course(tmp_path / course_id)
        config = (course.root / "mkdocs.yml").read_text("utf-8")
        course.write("mkdocs.yml", config.replace("id: sums", f"id: {course_id}"))
        course.bundle()
        page.goto(f"{(course.root / 'dist/course.html').as_uri()}#lessons/adding.html")
        live_lab(page, "square")
        expect(page.locator(SENTENCE)).to_have_value("")
        page.locator(SENTENCE).fill(course_id)
    page.goto(page.url.replace("lessons/adding", "record"))
    reset(page)
    page.goto(f"{(tmp_path / 'sums/dist/course.html').as_uri()}#lessons/adding.html")
    expect(page.locator(SENTENCE)).to_have_value("sums")


@pytest.mark.parametrize("fault", ["blocked", "full"])
@pytest.mark.warm
def test_the_page_works_and_says_when_it_cannot_save(page, sums, fault):
    page.goto(sums)
    if fault == "blocked":
        page.add_init_script(BLOCK)
    else:
        page.evaluate(FILL)
    page.goto(sums + LESSON)
    expect(page.get_by_role("alert")).to_contain_text("저장하지 못했습니다")
    page.get_by_role("button", name="닫기").click()
    finish_lesson(page)
    follow_contents(page, "기록")
    expect(page.locator(".written")).to_contain_text("한 변이 길어서")


@pytest.mark.parametrize(
    "damage", ["{", "null", '{"kept": 1, "at": [], "sentence": 5, "ticked": 7, "response": [{}]}']
)
@pytest.mark.warm
@pytest.mark.sample("{")
def test_a_damaged_record_harms_no_other(page, sums, damage):
    page.goto(sums + LESSON)
    finish_lesson(page)
    page.evaluate(
        """damage => Object.keys(localStorage).filter(key => !key.includes(":quiz:"))
            .forEach(key => localStorage.setItem(key, damage))""",
        damage,
    )
    page.goto(sums + "record/")
    expect(page.locator("[data-topic=adding]")).to_contain_text("확인 문제 1/1 · 미션 0/1")
    follow_contents(page, "덧셈")
    finish_lesson(page)
    expect(page.locator(FINISHED)).to_have_count(1)


@pytest.mark.warm
def test_only_the_first_graded_attempt_counts_and_a_seen_solution_is_not_solved(page, sums):
    page.goto(sums + LESSON)
    drill = page.locator("[data-quiz=two-terms]")
    submit(drill, "몰라요", "invalid")
    assert not saved(page, "attempt")
    submit(drill, generated_answer(drill).mistakes[0].value, "wrong")
    submit(drill, generated_answer(drill).value, "correct")
    assert saved(page, "attempt")["two-terms:0"]["slip"] == "subtracted"

    drill.get_by_role("button", name="새 문제").click()
    expect(drill.locator("input")).to_have_value("")
    drill.get_by_text("풀이 보기").click()
    submit(drill, generated_answer(drill).value, "correct")
    verdicts = sorted(attempt["verdict"] for attempt in saved(page, "attempt").values())
    assert verdicts == ["revealed", "wrong"]


@pytest.mark.parametrize("finish", ["Enter", "click"])
@pytest.mark.warm
def test_an_answer_that_ends_in_hangul_is_graded_once_and_whole(page, sums, finish):
    page.goto(sums + LESSON)
    live_lab(page, "square")
    page.evaluate("""() => {
        window.graded = [];
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message, ...rest) {
            if (message.target?.endsWith(":grade")) graded.push(message.argumentsJson);
            post.call(this, message, ...rest);
        };
    }""")
    quiz = page.locator(SUM_QUIZ)
    quiz.locator("input").press_sequentially("5")
    keyboard = compose(page, "개")
    if finish == "Enter":
        page.keyboard.press("Enter")
        keyboard.send("Input.insertText", {"text": "개"})
        page.keyboard.press("Enter")
    else:
        quiz.locator("[type=submit]").click()
    expect(quiz).to_have_attribute("data-verdict", "correct")
    assert page.evaluate("graded.map(call => JSON.parse(call).response)") == [["5개"]]


@pytest.mark.parametrize(("path", "field"), [(LESSON, SENTENCE), ("record/", "[name=learner]")])
@pytest.mark.warm
def test_a_click_in_mid_syllable_saves_the_whole_text(page, sums, path, field):
    page.goto(sums + path)
    expect(page.locator(".totals, [data-state=live]")).to_be_visible()
    page.locator(field).fill("김하")
    for syllable in ("ㄴ", "느", "늘"):
        compose(page, syllable)
    follow_contents(page, "처음")
    page.goto(sums + path)
    expect(page.locator(field)).to_have_value("김하늘")
