"""Under each fault the lesson stays readable, no number is stale, and a retry recovers."""

import pytest
from learner import answer, expect_values, live_lab
from playwright.sync_api import expect
from server import PagesServer

LESSON = "lessons/threshold/"
RUNTIME_FILES = [
    "python-worker",
    "python-brotli",
    "python-wasm",
    "python-glue",
    "python-startup",
    "silseup/course.",
]
# Timers run ten times as fast, so that a stall is noticed without the wait.
HURRY = """for (const name of ["setTimeout", "setInterval"]) {
    const real = window[name];
    window[name] = (run, delay, ...rest) => real(run, window.hurried ? delay / 10 : delay, ...rest);
}
window.hurried = true;"""


def retry(lab):
    expect(lab).to_have_attribute("data-state", "failed")
    lab.page.evaluate("window.hurried = false")
    lab.get_by_role("button", name="다시 시도").click()


@pytest.mark.parametrize("fault", ["cut", "stalled", "corrupt"])
@pytest.mark.parametrize("file", RUNTIME_FILES)
def test_a_damaged_runtime_file(page, server, file, fault):
    server.faults[file] = fault
    if fault == "stalled":
        page.add_init_script(HURRY)
    page.goto(server.url + LESSON)
    lab = page.locator("[data-lab=threshold]")
    quiz = answer(page, "threshold-flag-all", "0.45")
    expect(lab).to_have_attribute("data-state", "failed")
    lab.locator("[name=threshold]").fill("0.7")
    expect_values(lab, tp=9, fp=1)
    lab.locator("[name=dataset][value=spam]").check()
    expect(lab.locator("[data-value=tp]")).to_be_hidden()

    server.faults.clear()
    retry(lab)
    expect_values(live_lab(page), tp=35, fp=1)
    expect(quiz).to_have_attribute("data-verdict", "correct")


def test_the_wasm_may_be_served_as_text(page, server):
    server.faults["python-wasm"] = "wrong-mime"
    page.goto(server.url + LESSON)
    live_lab(page)


def test_a_worker_killed_mid_drag(page, visit):
    lab = live_lab(visit(LESSON))
    lab.locator("[name=dataset][value=spam]").check()
    expect_values(lab, tp=40)
    with page.workers[0].expect_event("close"):
        page.workers[0].evaluate("setTimeout(close)")
    lab.locator("[name=threshold]").fill("0.7")
    expect(lab.locator("[data-value=tp]")).to_be_hidden(timeout=3000)
    retry(lab)
    expect_values(live_lab(page), tp=35, fp=1)


@pytest.fixture
def deployed(course):
    """A served course, and a function that deploys other Python over it."""
    course.write("docs/two.md", "# 둘\n\n/// lab | square\n///")
    course.render("# 하나\n\n[다음 수업](two.md)\n\n/// lab | square\n///")
    source = (course.root / "labs/prose.py").read_text("utf-8")

    def deploy():
        course.write("labs/prose.py", source.replace("POWER = 2", "POWER = 3"))
        assert course.mkdocs("build").returncode == 0

    with PagesServer(course.site) as server:
        yield server, deploy


def test_a_new_page_never_meets_the_old_python(page, deployed):
    server, deploy = deployed
    page.goto(server.url)
    live_lab(page, "square")
    deploy()
    page.get_by_role("link", name="다음 수업").click()
    expect(page.locator("h1")).to_contain_text("둘")
    lab = live_lab(page, "square")
    lab.locator("[name=side]").fill("4")
    expect_values(lab, area=64)


def test_a_deploy_removes_the_files_that_an_open_page_awaits(page, deployed):
    server, deploy = deployed
    server.faults["silseup/course."] = "cut"
    page.goto(server.url)
    lab = page.locator("[data-lab=square]")
    lab.locator("[name=side]").fill("4")
    expect(lab).to_have_attribute("data-state", "failed")
    deploy()
    server.faults.clear()
    retry(lab)
    expect_values(lab, area=64)
    live_lab(page, "square")
