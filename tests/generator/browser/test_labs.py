import re

import pytest
from learner import console_errors, expect_values, follow_contents, live_lab
from playwright.sync_api import expect

LESSON = "lessons/threshold/"


def test_a_lab_reads_without_javascript(new_page, server):
    page = new_page(java_script_enabled=False)
    page.goto(server.url + LESSON)
    lab = page.locator("[data-lab=threshold]")
    expect_values(lab, tp=15, fp=4, fn=1, tn=12, precision="78.9%", recall="93.8%", f1="85.7%")
    quiz = page.locator("[data-quiz=threshold-flag-all]")
    quiz.get_by_text("풀이 보기").click()
    expect(quiz.get_by_text("정답: 0.45")).to_be_visible()


@pytest.mark.warm
def test_python_draws_the_curriculums_figures(visit):
    page = visit(LESSON)
    errors = console_errors(page)
    lab = live_lab(page)
    lab.locator("[name=dataset][value=spam]").check()
    expect_values(lab, tp=40, fp=5, fn=5, tn=50, accuracy="90.0%")
    lab.locator("[name=threshold]").fill("0.7")
    expect_values(lab, tp=35, fp=1, fn=10, tn=54)
    lab.locator("[name=dataset][value=rare]").check()
    lab.locator("[name=threshold]").fill("1")
    expect_values(lab, tp=0, tn=990, precision="정의되지 않음", recall="0.0%", f1="0.0%")
    expect(lab).to_contain_text("양성 예측이 없음")
    assert not errors


def test_the_slider_answers_before_python_and_no_change_is_lost(page, server):
    held = []
    page.route("**/python-wasm*", lambda route: held.append(route))
    page.goto(server.url + LESSON)
    lab = page.locator("[data-lab=threshold]")
    lab.locator("[name=threshold]").fill("0.7")
    expect_values(lab, tp=9, fp=1)
    expect(lab).to_have_attribute("data-state", "preview")

    lab.locator("[name=dataset][value=spam]").check()
    expect(lab.locator("[data-value=tp]")).to_be_hidden()
    held[0].continue_()
    expect_values(live_lab(page), tp=35, fp=1)


@pytest.mark.warm
def test_mouse_and_keyboard_move_the_threshold_and_the_latest_input_wins(visit):
    page = visit(LESSON)
    lab = live_lab(page)
    box = lab.locator("[data-drag-x]").first.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 30)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] * 0.7, box["y"] + 400, steps=5)
    page.mouse.up()
    expect_values(lab, tp=9, fp=1)
    page.keyboard.press("Home")
    expect_values(lab, tp=16, fp=16, precision="50.0%")

    lab.locator("[name=threshold]").evaluate("""slider => {
        for (let stop = 0; stop <= 70; stop++) {
            slider.value = stop / 100;
            slider.dispatchEvent(new Event("input", {bubbles: true}));
        }
    }""")
    expect_values(lab, tp=9, fp=1)
    expect(lab.locator("[data-reading=threshold]")).to_have_text("0.70")


def test_a_finger_drags_sideways_but_scrolls_up_and_down(new_page, server):
    page = new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    page.goto(server.url + LESSON)
    lab = live_lab(page)
    lab.evaluate("lab => lab.scrollIntoView()")
    box = lab.locator("[data-drag-x]").first.bounding_box()
    touch = page.context.new_cdp_session(page)

    def swipe(points):
        for index, (x, y) in enumerate(points):
            kind = "touchMove" if index else "touchStart"
            touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    swipe([(box["x"] + box["width"] * share, box["y"] + 50) for share in (0.3, 0.5, 0.6, 0.7)])
    expect_values(lab, tp=9, fp=1)
    expect(lab.locator("[name=threshold]")).to_be_in_viewport()
    expect(lab.locator("[data-value=f1]")).to_be_in_viewport()

    top = page.evaluate("scrollY")
    swipe([(box["x"] + 10, box["y"] + 90 - lift) for lift in (0, 20, 50, 80)])
    page.wait_for_function("top => scrollY > top", arg=top)
    expect(lab.locator("[name=threshold]")).to_have_value("0.7")


@pytest.mark.warm
def test_a_link_restores_the_state_and_reset_undoes_it(visit, new_page):
    page = visit(LESSON)
    lab = live_lab(page)
    lab.locator("[name=dataset][value=spam]").check()
    lab.locator("[name=threshold]").fill("0.7")
    lab.get_by_role("button", name="링크 복사").click()

    other = new_page()
    other.goto(page.url)
    restored = live_lab(other)
    expect_values(restored, tp=35, fp=1)
    restored.get_by_role("button", name="처음으로").click()
    expect_values(restored, tp=15, fp=4)


@pytest.mark.warm
def test_a_damaged_link_gives_a_working_lab(visit):
    lab = live_lab(visit(LESSON + "#lab-threshold?threshold=%E0<b>&dataset=nope&other=1"))
    expect_values(lab, tp=15, fp=4)


@pytest.mark.warm
def test_a_lab_fills_the_screen_for_a_projector(visit):
    page = visit(LESSON)
    lab = live_lab(page)
    lab.get_by_role("button", name="크게 보기").click()
    page.wait_for_function("document.fullscreenElement")
    assert lab.bounding_box()["width"] == 1440
    lab.get_by_role("button", name="작게 보기").click()
    page.wait_for_function("!document.fullscreenElement")
    assert lab.bounding_box()["width"] < 720


def test_one_worker_serves_every_lesson(visit, server):
    page = visit(LESSON)
    live_lab(page)
    (worker,) = page.workers
    for _ in range(3):
        follow_contents(page, "F1 점수")
        live_lab(page, "f1")
        page.go_back()
        lab = live_lab(page)
    lab.locator("[name=threshold]").fill("0.7")
    expect_values(lab, tp=9, fp=1)
    assert page.workers == [worker]
    assert sum("python-wasm" in request.path for request in server.log) == 1


@pytest.mark.warm
def test_back_returns_to_a_section_of_the_earlier_page(visit):
    page = visit(LESSON)
    page.locator("#contents").get_by_role("link", name="확인 문제").click()
    follow_contents(page, "용어 사전")
    page.go_back()
    expect(page.locator("h1")).to_contain_text("임계값")
    expect(page.get_by_role("heading", name="확인 문제")).to_be_in_viewport()


@pytest.mark.warm
def test_a_mission_ticks_itself(visit):
    page = visit(LESSON)
    lab, mission = live_lab(page), page.locator("[data-mission]")
    met = mission.locator("[data-met]")
    expect(met).to_have_count(1)
    lab.locator("[name=threshold]").fill("0.6")
    expect(met).to_have_count(2)
    mission.locator("textarea").fill("스팸도 함께 빠져나갑니다.")
    expect(met).to_have_count(3)
    expect(mission).not_to_have_attribute("data-done", "")
    lab.locator("[name=threshold]").fill("0.85")
    expect(mission).to_have_attribute("data-done", "")
    page.reload()
    expect(mission.locator("textarea")).to_have_value("스팸도 함께 빠져나갑니다.")


@pytest.mark.parametrize("path", ["glossary/", "download/"])
def test_a_page_without_python_loads_no_runtime(visit, server, path):
    page = visit(path)
    page.wait_for_load_state("networkidle")
    assert not page.workers
    assert not [request for request in server.log if re.search(r"\.bin$", request.path)]
