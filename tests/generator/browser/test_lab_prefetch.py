"""While the learner rests, Python draws the settings that are one move away."""

import pytest
from learner import expect_values, live_lab
from playwright.sync_api import expect
from server import PagesServer

LAB = """
from silseup.kit.controls import Checkbox, Slider
from silseup.kit.files import File
from silseup.kit.labs import lab
from silseup.kit.markup import readout

@lab(
    "Sum",
    a=Slider("A", 0, 3, value=0),
    b=Slider("B", -0.5, 0.5, step=0.5, value=0),
    twice=Checkbox("Twice"),
    file=File("File", lambda upload: len(upload.data)),
)
def total(a, b, twice, file):
    while twice and a == 1:
        pass
    return readout("total", (a + b + (file or 0)) * (1 + twice))

@total.goal
def three(a):
    return a == 3
"""
PAGE = """
# 실험

/// lab | total
///

/// mission | reach-three
    lab: total
    goal: three
    solution: {a: 3}
A를 3으로 맞추세요.
---
왜 그럴까요?
---
그렇습니다.
///
"""
RECORD_CALLS = """
window.drawn = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, transfer) {
  if (message.target?.endsWith(":render")) drawn.push(JSON.parse(message.argumentsJson).texts);
  post.call(this, message, transfer);
};
"""
MOVE_AND_READ = """(slider, value) => {
  slider.value = value;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  return slider.form.querySelector("[data-value=total]").textContent;
}"""


@pytest.fixture
def lab(page, course):
    course.write("labs/prose.py", LAB)
    course.render(PAGE)
    page.add_init_script(RECORD_CALLS)
    with PagesServer(course.site) as server:
        page.goto(server.url)
        yield live_lab(page, "total")


def wait_until_drawn(page, **texts):
    matches = "(at) => Object.keys(texts).every((name) => at[name] === texts[name])"
    page.wait_for_function(f"(texts) => drawn.some({matches})", arg=texts)
    page.wait_for_timeout(300)


def test_a_foreseen_move_shows_at_once_and_nothing_of_a_file_is_kept(page, lab):
    wait_until_drawn(page, a="3", b="0")
    assert lab.locator("[name=a]").evaluate(MOVE_AND_READ, 3) == "3.0"
    expect(page.locator("[data-condition=reached]")).to_have_attribute("data-met", "")
    wait_until_drawn(page, a="3", b="-0.5")
    assert lab.locator("[name=b]").evaluate(MOVE_AND_READ, -0.5) == "2.5"

    upload = {"name": "a.txt", "mimeType": "text/plain", "buffer": b"0123456789"}
    lab.locator("[type=file]").set_input_files(upload)
    expect_values(lab, total=12.5)
    for a in (2, 3):
        lab.locator("[name=a]").fill(str(a))
        expect_values(lab, total=a + 9.5)
    page.wait_for_timeout(500)
    assert page.evaluate("drawn.filter((at) => at.file).map((at) => at.a)")[-3:] == ["3", "2", "3"]


def test_an_unseen_setting_that_was_stopped_is_not_tried_again(page, lab):
    lab.locator("[name=a]").fill("1")
    page.locator(".slow-call button").click()
    page.evaluate("drawn.length = 0")
    wait_until_drawn(page, a="1", b="0.5")
    lab.locator("[name=b]").fill("0.5")
    expect_values(lab, total=1.5)
    expect(page.locator(".slow-call")).to_have_count(0)
