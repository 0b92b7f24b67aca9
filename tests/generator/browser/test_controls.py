"""A checkbox and a text box, both above a lab's view and drawn inside it."""

import pytest
from courses import TinyCourse
from learner import console_errors, expect_values, live_lab
from playwright.sync_api import expect
from server import PagesServer

LAB = """
from silseup.kit.controls import Checkbox, Drawn, NumberBox, Slider, TextBox, setter
from silseup.kit.labs import lab
from silseup.kit.markup import readout, stack, tag

POLITE = Checkbox("높임말 쓰기", value=True)
PLACE = TextBox("장소", example="서울")

@lab(
    "인사",
    name=TextBox("이름", value="영희"),
    loud=Checkbox("큰 소리로 말하기"),
    times=Slider("횟수", 1, 3, value=1),
    age=NumberBox("나이", example="17"),
    polite=Drawn(POLITE),
    place=Drawn(PLACE),
)
def greeting(name, loud, times, age, polite, place):
    return stack(
        POLITE.draw("polite", str(polite)),
        PLACE.draw("place", place),
        tag("p", readout("said", (place + name + "님" * polite + "!" * loud) * times)),
        setter("조용히", loud=False, polite=False, name="철수"),
    )

@greeting.goal
def calling(name, loud):
    return loud and name == "한"
"""
PAGE = """
# 인사

[다음 수업](two.md)

/// lab | greeting
///

/// mission | call
    lab: greeting
    goal: calling
    solution: {name: 한, loud: true}
큰 소리로 불러 보세요.
---
무엇이 달라졌나요?
---
느낌표가 붙었습니다.
///
"""


@pytest.fixture(scope="module")
def greetings(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("greetings"))
    course.write("labs/prose.py", LAB)
    course.write("docs/two.md", "# 둘")
    course.render(PAGE)
    course.bundle()
    with PagesServer(course.site) as server:
        yield {"hosted": server.url, "single file": (course.root / "dist/course.html").as_uri()}


def test_a_checkbox_answers_before_python_and_typed_text_waits_for_it(page, greetings):
    held = []
    page.route("**/python-wasm*", lambda route: held.append(route))
    page.goto(greetings["hosted"])
    lab = page.locator("[data-lab]")
    lab.get_by_label("큰 소리로").check()
    expect_values(lab, said="영희님!")
    lab.get_by_label("큰 소리로").uncheck()
    expect_values(lab, said="영희님")
    lab.get_by_label("이름").fill("constructor")
    expect(lab.locator("[data-value=said]")).to_be_hidden()
    held[0].continue_()
    expect_values(lab, said="constructor님")


@pytest.mark.parametrize("form", ["hosted", "single file"])
@pytest.mark.sample("single file")
def test_hangul_missions_back_links_and_reset(page, greetings, form):
    errors = console_errors(page)
    page.goto(greetings[form])
    lab = live_lab(page, "greeting")
    name, loud, polite, place = map(lab.get_by_label, ["이름", "큰 소리로", "높임말", "장소"])
    keyboard = page.context.new_cdp_session(page)
    for box, said in ((name, "{}님"), (place, "{}한님")):
        box.fill("")
        for syllable in "ㅎ하한":
            caret = {"selectionStart": 1, "selectionEnd": 1}
            keyboard.send("Input.imeSetComposition", {"text": syllable} | caret)
            expect_values(lab, said=said.format(syllable))
        keyboard.send("Input.insertText", {"text": "한"})
        box.press("Enter")
        expect(box).to_have_value("한")
    place.fill("<b>&#?")
    loud.check()
    polite.uncheck()
    expect(page.locator("[data-condition=reached]")).to_have_attribute("data-met", "")

    def expect_changed():
        expect_values(live_lab(page, "greeting"), said="<b>&#?한!")
        expect(name).to_have_value("한")
        expect(place).to_have_value("<b>&#?")
        expect(loud).to_be_checked()
        expect(polite).not_to_be_checked()

    page.get_by_role("link", name="다음 수업").click()
    expect(lab).to_be_hidden()
    page.go_back()
    expect_changed()
    page.reload()
    expect_changed()

    lab.get_by_role("button", name="링크 복사").click()
    link = page.evaluate("location.href")
    lab.get_by_role("button", name="처음으로").click()
    expect_values(lab, said="영희님")
    expect(loud).not_to_be_checked()
    expect(polite).to_be_checked()
    expect(place).to_have_value("")
    page.goto(link)
    expect_changed()

    lab.get_by_role("button", name="조용히").click()
    expect_values(lab, said="<b>&#?철수")
    expect(loud).not_to_be_checked()
    assert not errors
