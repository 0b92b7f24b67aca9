"""Back, reload, small screens and old browsers."""

import pytest
from learner import console_errors, follow_contents, live_lab, search
from playwright.sync_api import expect

NO_POPOVERS = """
for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"]) {
  delete HTMLElement.prototype[name];
}
new MutationObserver(() => document.querySelector("[popover]")?.removeAttribute("popover"))
  .observe(document, {childList: true, subtree: true});
"""


@pytest.fixture(params=["hosted", "zip", "single file"])
def address(request, server):
    """The address of a page such as "lessons/f1", in each of the three forms in turn."""
    if request.param == "hosted":
        return (server.url + "{}/").format
    dist = request.getfixturevalue("dist").as_uri()
    joint = "/course/" if request.param == "zip" else "/course.html#"
    return lambda name: f"{dist}{joint}{name}.html"


def scroll_to(page, y):
    page.mouse.move(500, 400)
    page.mouse.wheel(0, y - page.evaluate("scrollY"))
    expect_at(page, y)


def expect_at(page, y, title=""):
    page.wait_for_function(
        "([y, title]) => Math.abs(scrollY - y) < 2 && document.title.includes(title)",
        arg=[y, title],
    )


def expect_found(page, text):
    passage = page.locator("[data-found]")
    expect(passage).to_contain_text(text)
    expect(passage).to_be_in_viewport(ratio=1)
    assert 53 < passage.bounding_box()["y"] < 100


@pytest.mark.warm
@pytest.mark.sample("single file")
def test_search_back_and_reload_keep_the_place(page, address):
    page.goto(address("lessons/threshold"))
    live_lab(page)
    scroll_to(page, 2500)
    page.locator("[name=query]").click()
    page.keyboard.type("threshold", delay=20)
    expect(page.locator(".search-results a").first).to_be_visible()
    assert page.evaluate("scrollY") == 2500

    for y in (2500, 3000):  # The second time, the hit is the present address.
        scroll_to(page, y)
        search(page, "threshold")
        page.keyboard.press("Enter")
        expect_found(page, "임계값(threshold)")
        page.go_back()
        expect_at(page, y, "임계값")
        page.go_forward()
        expect_found(page, "임계값(threshold)")

    scroll_to(page, 1800)
    page.reload()
    live_lab(page)
    expect_at(page, 1800)
    search(page, "특이도")
    page.keyboard.press("Enter")
    expect_found(page, "특이도(specificity)")
    scroll_to(page, 3100)
    page.reload()
    expect_at(page, 3100, "기저율")
    page.go_back()
    expect_at(page, 1800, "임계값")
    page.go_forward()
    expect_at(page, 3100, "기저율")


@pytest.mark.warm
@pytest.mark.sample("hosted")
def test_a_glossary_link_leads_to_the_passage_and_back(page, address):
    page.goto(address("glossary"))
    link = page.locator(".entry", has=page.locator("h3", has_text="매튜스")).get_by_text("배우러")
    link.scroll_into_view_if_needed()
    y = page.evaluate("scrollY")
    link.click()
    expect_found(page, "매튜스 상관계수(MCC)")
    page.go_back()
    expect_at(page, y, "용어 사전")


@pytest.mark.warm
@pytest.mark.sample("hosted")
def test_the_place_is_kept_where_content_arrives_late(page, address):
    page.goto(address("exam"))
    page.locator("[data-setup] [type=submit]").click()
    expect(page.locator("[data-question]").first).to_be_visible()
    scroll_to(page, 2600)
    page.reload()
    expect(page.locator("[data-question]").first).to_be_visible()
    expect_at(page, 2600)
    search(page, "정확도")
    page.keyboard.press("Enter")
    expect_found(page, "정확도(accuracy)")
    page.go_back()
    expect_at(page, 2600, "모의시험")


def test_addresses_outside_the_page_survive_a_change_in_place(visit, server):
    page = visit("")
    errors = console_errors(page)
    icon = page.evaluate("document.querySelector('link[rel=icon]').href")
    follow_contents(page, "4. 임계값")
    assert page.evaluate("document.querySelector('link[rel=icon]').href") == icon
    expect(page.locator("link[rel=next]")).to_have_attribute("href", server.url + "lessons/f1/")
    links = page.evaluate("[...document.querySelectorAll('.site-name, footer a')].map(a => a.href)")
    assert links == [server.url, server.url + "notices.txt"]
    assert errors == []


@pytest.mark.warm
def test_a_phone_held_sideways_shows_the_controls_beside_the_matrix(new_page, server):
    page = new_page(viewport={"width": 740, "height": 340})
    page.goto(server.url + "lessons/precision-recall/")
    lab = live_lab(page, "precision-recall")
    lab.locator(".lab-view").evaluate("view => scrollBy(0, view.getBoundingClientRect().top)")
    expect(page.locator(".site-header")).not_to_be_in_viewport()
    controls, view = (lab.locator(part).bounding_box() for part in (".lab-controls", ".lab-view"))
    assert controls["x"] + controls["width"] < view["x"]
    for cell in ("tp", "fp", "fn", "tn"):
        expect(lab.locator(f"[name={cell}]")).to_be_in_viewport()
        expect(lab.locator(f"[data-value={cell}]").first).to_be_in_viewport()


@pytest.mark.warm
def test_the_contents_open_and_close_without_popovers(new_page, server):
    page = new_page(viewport={"width": 360, "height": 740})
    page.add_init_script(NO_POPOVERS)
    page.goto(server.url + "glossary/")
    contents, button = page.locator("#contents"), page.get_by_role("button", name="목차")
    assert page.locator(".page").bounding_box()["width"] == 360
    for close in (
        lambda: follow_contents(page, "맞춤 연습"),
        lambda: page.keyboard.press("Escape"),
        lambda: page.mouse.click(355, 400),
        button.click,
    ):
        button.click()
        expect(contents).to_be_visible()
        close()
        expect(contents).to_be_hidden()


@pytest.mark.parametrize("width", [360, 1440])
def test_long_contents_show_the_open_page(new_page, server, width):
    page = new_page(viewport={"width": width, "height": 600})
    page.goto(server.url + "download/")
    if width == 360:
        page.locator(".open-contents").click()
    expect(page.locator("#contents [aria-current]")).to_be_in_viewport()
    assert page.evaluate("scrollY") == 0


def test_the_colours_follow_the_device_until_the_learner_chooses(visit):
    page = visit("glossary/")
    body = page.locator("body")
    page.emulate_media(color_scheme="dark")
    expect(body).to_have_attribute("data-md-color-scheme", "slate")
    page.locator("[data-switch-scheme]").click()
    page.reload()
    expect(body).to_have_attribute("data-md-color-scheme", "default")
