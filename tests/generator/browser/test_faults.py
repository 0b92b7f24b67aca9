"""Under each fault the lesson stays readable, no number is stale, and a retry recovers."""

import re

import pytest
from learner import answer, expect_values, live_lab, search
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


# test_runtime.py cuts and corrupts every file, on a page that is quicker to load.
@pytest.mark.parametrize(
    ("file", "fault"),
    [
        *((file, "stalled") for file in RUNTIME_FILES),
        ("python-wasm", "cut"),
        ("silseup/course.", "corrupt"),
    ],
)
@pytest.mark.sample("python-wasm-stalled", "silseup/course.-corrupt")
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


@pytest.mark.warm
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
        course.built()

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


def test_one_retry_after_the_link_is_back(page, server):
    page.route("**/*.bin", lambda route: route.abort())
    page.goto(server.url + LESSON)
    lab = page.locator("[data-lab=threshold]")
    expect(lab).to_have_attribute("data-state", "failed")
    page.unroute("**/*.bin")
    retry(lab)
    live_lab(page)


def test_the_first_search_after_a_deploy_finds_the_new_text(page, course):
    course.render("# 하나\n\n사과")
    with PagesServer(course.site) as server:
        page.goto(server.url)
        page.evaluate("window.samePage = true")
        course.render("# 하나\n\n바나나")
        expect(search(page, "바나나").first).to_contain_text("하나")
        assert page.evaluate("window.samePage")


def test_a_deploy_with_a_new_script_reloads_the_page_for_a_lost_asset(page, course):
    course.render("# 하나\n\n사과")
    with PagesServer(course.site) as server:
        page.goto(server.url)
        html = course.render("# 둘\n\n바나나")
        (script,) = course.site.rglob("silseup/main.*.js")
        script.rename(script.with_name("main.new.js"))
        course.write("site/index.html", html.replace(script.name, "main.new.js"))
        page.locator("input[name=query]").focus()
        expect(page.locator("h1")).to_contain_text("둘")
        expect(search(page, "바나나").first).to_contain_text("둘")


# The worker's script is in its address, so a page can make its wasm fail as an old browser's would.
OLD_WASM = """window.Worker = class extends Worker {
    constructor(url, options) {
        const patch = "WebAssembly.instantiateStreaming = () => " +
            "WebAssembly.compile(Int8Array.of(1));";
        super(url.replace(",", "," + patch), options);
    }
}"""
OLD_BROWSERS = {
    "no WebAssembly": "delete window.WebAssembly",
    "no DecompressionStream": "delete window.DecompressionStream",
    "wasm too new": OLD_WASM,
    "worker too new": OLD_WASM.replace("WebAssembly.instantiateStreaming =", "@"),
}


def expect_only_cause(card, words):
    expect(card.locator(".python-status > span:visible")).to_have_text([re.compile(words)])
    expect(card.get_by_role("button", name="다시 시도")).to_have_count(0)


@pytest.mark.parametrize("lack", OLD_BROWSERS)
def test_an_old_browser_is_named_as_the_cause(page, server, lack):
    page.add_init_script(OLD_BROWSERS[lack])
    page.goto(server.url + LESSON)
    lab = page.locator("[data-lab=threshold]")
    expect_only_cause(lab, "이 브라우저에서는")
    quiz = answer(page, "threshold-flag-all", "0.45")
    expect_only_cause(quiz, "이 브라우저에서는")
    expect(quiz.get_by_text("준비되면")).to_be_hidden()
    lab.locator("[name=threshold]").fill("0.7")
    expect_values(lab, tp="…" if lack == "no DecompressionStream" else 9)


def test_an_old_browser_is_named_from_disk(page, on_disk):
    page.add_init_script(OLD_BROWSERS["no WebAssembly"])
    page.goto(on_disk("lessons/threshold.html"))
    expect_only_cause(page.locator("[data-lab=threshold]"), "이 브라우저에서는")


def test_a_script_that_never_runs_is_explained(page, server):
    lab = page.locator("[data-lab=threshold]")
    page.route("**/silseup/main.*.js", lambda route: route.abort())
    page.goto(server.url + LESSON)
    expect_only_cause(lab, "새로 고쳐")

    page.add_init_script("addEventListener('error', (event) => event.preventDefault())")
    page.route("**/silseup/main.*.js", lambda route: route.fulfill(body="syntax @ too new"))
    page.reload()
    expect_only_cause(lab, "이 브라우저에서는")
    expect_values(lab, tp=15)
