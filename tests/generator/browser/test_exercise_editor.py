"""Typing, keeping and reading an exercise."""

import pytest
from accessibility import expect_accessible_on_a_phone, new_phone
from courses import ROOT
from exercise_card import HEADER, PAGE, RIGHT, ExerciseCard
from playwright.sync_api import expect
from server import PagesServer


@pytest.fixture
def card(visit):
    return ExerciseCard(visit(PAGE)).open()


def test_it_reads_step_by_step_without_javascript(new_page, server):
    page = new_page(java_script_enabled=False)
    page.goto(server.url + PAGE)
    card = ExerciseCard(page).open("textarea")
    expect(card.root.locator(".prompt dd")).to_have_text(["tn = 9 fp = 3", "0.75"])
    for step, following in [("힌트 1", "힌트 2"), ("힌트 2", "예시 답안 보기")]:
        expect(card.root.get_by_text(following)).to_be_hidden()
        card.root.get_by_text(step).click()
    card.root.get_by_text("예시 답안 보기").click()
    expect(card.root.get_by_text("return tn / (tn + fp)")).to_be_visible()


def test_the_editor_loads_only_when_it_is_opened(visit, server):
    def requested():
        return any("/editor." in request.path for request in server.log)

    card = ExerciseCard(visit(PAGE))
    expect(card.root).to_have_attribute("data-python", "idle")
    assert not requested()
    card.open()
    assert requested()


@pytest.mark.warm
def test_it_can_be_solved_and_left_by_keyboard(card):
    card.write("")
    card.page.keyboard.press("Delete")
    card.page.keyboard.type(HEADER + "return tn / (tn + fp) if tn + fp else None")
    card.page.keyboard.press("Control+Enter")
    assert card.verdict() == "passed"
    assert card.code() == RIGHT.rstrip()
    card.page.keyboard.press("Tab")
    expect(card.root.get_by_role("button", name="채점하기")).to_be_focused()


@pytest.mark.warm
def test_a_syllable_being_composed_is_submitted_whole(card):
    card.write(RIGHT + "한글 = 7\nprint(한글)\n한")
    keyboard = card.page.context.new_cdp_session(card.page)
    caret = {"selectionStart": 1, "selectionEnd": 1}
    for text in "ㄱ그글":
        keyboard.send("Input.imeSetComposition", {"text": text} | caret)
    card.press("채점하기")
    assert card.verdict() == "passed"
    assert card.code().endswith("\n한글")


@pytest.mark.warm
def test_buttons_indent_and_a_reset_can_be_undone(card):
    starter = card.code()
    card.write("pass")
    card.press("들여쓰기")
    assert card.code() == "    pass"
    card.press("내어쓰기")
    assert card.code() == "pass"

    card.write(RIGHT)
    card.press("처음 코드로")
    assert card.code() == starter
    card.press("내 코드 되살리기")
    assert card.code() == RIGHT


def test_a_plain_box_works_when_the_editor_cannot_load(visit, server):
    server.faults["/editor."] = "missing"
    card = ExerciseCard(visit(PAGE)).open("textarea")
    card.write(RIGHT)
    card.press("처음 코드로")
    card.press("내 코드 되살리기")
    card.box.press("Meta+Enter")
    assert card.verdict() == "passed"
    expect(card.root.locator("textarea")).to_have_value(RIGHT)


def test_code_outlives_a_changed_exercise_but_the_pass_does_not(course, page):
    def publish(first_case):
        source = (ROOT / "labs/manual/exercises.py").read_text("utf-8")
        course.write("labs/specificity.py", source.replace("(9, 3)", first_case))
        course.render("# 처음\n\n/// exercise | specificity\n///\n")

    course.write("labs/__init__.py", "")
    course.write("labs/metrics.py", (ROOT / "labs/metrics.py").read_bytes())
    publish("(9, 3)")
    with PagesServer(course.site) as server:
        page.route("**/*", lambda route: route.continue_())  # which turns the HTTP cache off
        page.goto(server.url)
        card = ExerciseCard(page).open()
        passed = card.root.locator("summary .chip")
        assert card.submit(RIGHT) == "passed"
        card.write(RIGHT + "# 메모")
        page.reload()
        expect(passed).to_be_visible()

        publish("(8, 3)")
        page.reload()
        assert card.open().code() == RIGHT + "# 메모"
        card.write(RIGHT)
        page.reload()
        assert card.open().code() == RIGHT
        expect(passed).to_be_hidden()


@pytest.mark.warm
def test_leaving_the_page_ends_the_run_and_keeps_the_code(card):
    card.write("while True: pass")
    card.press("채점하기")
    expect(card.status).to_have_text("실행하고 있습니다.")
    card.page.locator("#contents a", has_text="Architecture").click()
    expect(card.root).to_have_count(0)
    card.page.go_back()
    expect(card.root.locator(".cm-editor")).to_be_visible()
    assert card.code() == "while True: pass"
    assert card.submit(RIGHT) == "passed"


@pytest.mark.warm
def test_it_fits_a_phone_and_passes_axe(new_page, server):
    page = new_phone(new_page)
    page.goto(server.url + PAGE)
    card = ExerciseCard(page).open()
    assert card.submit(f"{HEADER}    print('{'가' * 99}', 1, True)  # 주석") == "failed"
    for step in card.root.locator(".exercise-step > summary").all():
        step.click()
    expect_accessible_on_a_phone(page, "[data-exercise]")


@pytest.mark.warm
def test_two_tabs_work_on_the_same_code(card):
    second = card.page.context.new_page()
    second.goto(card.page.url)
    other = ExerciseCard(second).open()
    card.write("# 첫째 탭")
    expect(other.box).to_have_text("# 첫째 탭")
    other.write("# 둘째 탭")
    expect(card.box).to_have_text("# 둘째 탭")
