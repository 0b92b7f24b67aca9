"""What holds on every page, for every learner."""

import pytest
from accessibility import AXE, DESKTOP, PHONE, new_phone, violations
from learner import console_errors
from playwright.sync_api import expect
from whole_course import PAGES

# Marks what Tab must reach. A group of radio buttons is one stop, and arrows do the rest.
MARK_CONTROLS = """() => {
    const kinds = ".page :is(a, button, input, select, textarea, summary):not(:disabled)";
    const controls = [...document.querySelectorAll(kinds)]
        .filter((control) => control.checkVisibility({visibilityProperty: true}));
    const stop = (control) =>
        control.type === "radio" ? control.closest("fieldset, [role=radiogroup]") : control;
    window.unreached = new Set(controls.map(stop));
    addEventListener("focusin", ({target}) => unreached.delete(stop(target)));
    onkeydown = (key) => key.target.closest(".site-footer") && key.preventDefault();
    return controls.length;
}"""
# One script, since Playwright's round trips for each element cost more than axe does.
USE_EVERYTHING = """() => {
    const visible = (selector) =>
        [...document.querySelectorAll(selector)].filter((found) => found.checkVisibility());
    const enter = (input, value) =>
        Object.assign(input, {value}).dispatchEvent(new Event("input", {bubbles: true}));
    const sliders = visible("[data-lab] [type=range]");
    for (const slider of sliders) enter(slider, slider.max);
    const summaries = visible("details:not([open]) > summary");
    for (const summary of summaries) summary.click();
    const quizzes = visible("[data-quiz]");
    for (const quiz of quizzes) {
        const field = quiz.querySelector("input");
        if (field.type === "text") enter(field, "0.123");
        else field.click();
        quiz.querySelector("[type=submit]").click();
    }
}"""
UNSETTLED = """[data-lab]:not([data-state=live]), [data-python=loading], .lab-view[aria-busy],
    [data-exercise][open]:not(:has(.cm-editor))"""
WATCH_SHIFTS = """window.shifted = 0;
new PerformanceObserver((list) => {
    for (const shift of list.getEntries()) shifted += shift.hadRecentInput ? 0 : shift.value;
}).observe({type: "layout-shift", buffered: true});"""
OVERFLOWING = """() =>
    [document.documentElement, ...document.querySelectorAll("div.formula, .lab, .quiz")]
    .filter((element) => element.scrollWidth > element.clientWidth + 1)
    .map((element) => element.textContent.slice(0, 60))"""
ONE_OF_EACH_KIND = [
    "",
    "lessons/threshold",
    "evaluate",
    "practice",
    "exam",
    "progress",
    "teachers",
    "manual/start",
    "no-such-page",
]
USABLE = "[data-lab], [data-quiz], details"


def settle(page):
    page.wait_for_load_state("networkidle")
    expect(page.locator(UNSETTLED)).to_have_count(0)


def tab_through(page):
    assert page.evaluate(MARK_CONTROLS)
    page.locator(".page").focus()
    for _ in range(20):
        page.keyboard.press("+".join(["Tab"] * 10))
        if page.evaluate("document.activeElement.matches('.site-footer a')"):
            break
    else:
        pytest.fail("Tab never reached the footer")
    # A cell's text box gives way to the editor as it comes into view.
    left = "[...unreached].filter((each) => each.isConnected).map((each) => each.outerHTML)"
    assert page.evaluate(left) == []


def use_everything(page):
    """Sliders to their ends, every question answered, every fold-out open."""
    page.evaluate(USE_EVERYTHING)
    expect(page.locator("[data-quiz]:visible:not(:has([role=status] .headline))")).to_have_count(0)
    settle(page)
    page.evaluate("scrollTo(0, 0)")


def check(page, scheme, size, with_axe=True):
    page.set_viewport_size(size)
    page.evaluate("scheme => document.body.dataset.mdColorScheme = scheme", scheme)
    assert page.evaluate("document.getAnimations().length") == 0
    assert page.evaluate(OVERFLOWING) == []
    if with_axe:
        assert violations(page) == []


@pytest.mark.warm
@pytest.mark.parametrize("path", [*PAGES, "no-such-page"])
@pytest.mark.sample(*ONE_OF_EACH_KIND)
def test_a_page_is_accessible_steady_and_fits_a_phone(new_page, serve, server, path):
    page = new_phone(new_page)
    errors = console_errors(page)
    page.add_init_script(WATCH_SHIFTS)
    # As on a first visit, fonts come late and could shift the text.
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(server.url + path)
    settle(page)
    assert page.evaluate("shifted") < 0.02
    page.add_script_tag(url=serve(AXE.parent).url + AXE.name)

    # Axe sees every page in both schemes and sizes. If that is after use, then pages take turns
    # at the two views before it, in which their blocks are much alike.
    usable = page.locator(USABLE).count() > 0
    is_odd = usable and PAGES.index(path) % 2 == 1
    check(page, "default", PHONE, with_axe=not is_odd)
    check(page, "slate", DESKTOP, with_axe=is_odd or not usable)
    if not path.startswith(("manual", "glossary", "no-such-page")):
        tab_through(page)
    if usable:
        use_everything(page)
        check(page, "default", DESKTOP)
        check(page, "slate", PHONE)
    assert [error for error in errors if "404" not in error or path != "no-such-page"] == []


def test_axe_reports_faint_text(page):
    page.set_content('<html lang="ko"><title>글</title><p style="color: #ccc">faint text</p>')
    for within in (None, "p"):
        (violation,) = violations(page, within)
        assert violation.startswith("color-contrast: Element has insufficient color contrast")
