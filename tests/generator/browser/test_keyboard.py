"""The course can be finished with no pointer. test_every_page.py sends Tab through each page."""

import pytest
from learner import live_lab
from playwright.sync_api import expect


def tab_to(page, selector):
    for _ in range(200):
        page.keyboard.press("Tab")
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    pytest.fail(f"Tab never reached {selector}")


@pytest.mark.warm
def test_a_lesson_is_finished_by_keyboard_alone(visit):
    page = visit("lessons/threshold/")
    live_lab(page)

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    tab_to(page, "[name=threshold]")
    press(*["ArrowRight"] * 35)
    tab_to(page, "[name=sentence]")
    page.keyboard.type("스팸도 함께 빠집니다.")
    tab_to(page, "[data-quiz=threshold-tie] input")
    press("ArrowDown", "Tab", "Enter")
    tab_to(page, "[data-quiz=threshold-raising] input")
    press("Space", "Tab", "Space", "Enter")
    tab_to(page, "[data-quiz=threshold-flag-all] input")
    page.keyboard.type("0.45\n")
    expect(page.locator("#contents [aria-current]")).to_have_attribute("data-finished", "")
    tab_to(page, "a[rel=next]")
    press("Enter")
    live_lab(page, "f1")
    expect(page.locator(".page")).to_be_focused()


@pytest.mark.warm
def test_the_contents_open_by_keyboard_on_a_phone(new_page, server):
    page = new_page(viewport={"width": 360, "height": 740})
    page.goto(server.url + "glossary/")
    tab_to(page, "[popovertarget=contents]")
    page.keyboard.press("Enter")
    tab_to(page, "#contents [href*=threshold]")
    page.keyboard.press("Enter")
    live_lab(page)
    expect(page.locator("#contents")).to_be_hidden()
