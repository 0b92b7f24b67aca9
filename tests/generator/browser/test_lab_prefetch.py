"""While the learner rests, Python draws the settings that are one move away."""

import pytest
from learner import expect_values, live_lab
from playwright.sync_api import expect
from server import PagesServer

LAB = """
import os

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
    if (a, b) == (2, 0.5) and not file:
        os.abort()
    if (a, b, twice) == (0, 0.5, True):
        raise ValueError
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

    # A mission must not hear of a setting that was only passed.
    heard = lab.locator("[name=a]").evaluate(f"""(slider) => new Promise((done) => {{
        slider.form.parentNode.addEventListener("frame", ({{ detail }}) => done(detail.view));
        for (const value of [1, 0]) ({MOVE_AND_READ})(slider, value);
    }})""")
    assert ">9.5<" in heard


def test_a_setting_that_the_learner_is_not_at_never_fails_the_lab(page, lab):
    watch = """() => new MutationObserver(() => {
        window.troubled ||= Boolean(document.querySelector(".slow-call, [data-state=failed]"));
    }).observe(document.body, { subtree: true, childList: true, attributes: true })"""
    page.evaluate(watch)
    # One that raises is passed, and next to where the learner stops is one that never ends.
    lab.evaluate(f"""(lab) => {{
        const [a, b] = lab.querySelectorAll("[type=range]");
        const twice = lab.querySelector("[name=twice]");
        [b.value, twice.checked] = [0.5, true];
        ({MOVE_AND_READ})(a, 0);
        [b.value, twice.checked] = [0, false];
        ({MOVE_AND_READ})(a, 1);
    }}""")
    page.evaluate("drawn.length = 0")
    wait_until_drawn(page, a="1", twice="True")
    lab.locator("[name=b]").fill("-0.5")
    expect_values(live_lab(page, "total"), total=0.5)

    # The next one crashes Python, and the new worker goes on without it.
    lab.locator("[name=a]").fill("2")
    wait_until_drawn(page, a="2", b="0.5")
    lab.locator("[name=a]").fill("3")
    expect_values(live_lab(page, "total"), total=2.5)
    assert page.evaluate("troubled") is False
