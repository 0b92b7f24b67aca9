"""No work is lost, and none is left behind: upgrades, imports, resets and unsafe browsers."""

import json
from urllib.parse import quote

import pytest
from courses import ROOT
from exercise_card import PAGE, RIGHT, ExerciseCard
from learner import follow_contents, live_lab
from playwright.sync_api import expect
from study_course import export_file, import_file, ready, reset, saved, storage

FIXTURES = ROOT / "tests/fixtures"
SENTENCE = "[data-mission] textarea"
KAKAOTALK = "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile Safari/537.36 KAKAOTALK/11.0"


def export_of(records):
    head = {"format": "silseup-progress", "version": 2, "course": "sums"}
    return json.dumps(head | {"records": records}).encode()


def attempts(count):
    right = {"verdict": "correct", "traps": ["subtracted", "cut-off", "other-denominator"]}
    return {f"attempt:two-terms:{n}": right | {"at": n, "seq": n} for n in range(count)}


def test_storage_of_format_1_keeps_its_ticks_and_new_work_comes_after_it(page, visit):
    entries = json.loads((FIXTURES / "progress-v1-storage.json").read_bytes())
    visit("").evaluate("entries => Object.assign(localStorage, entries)", entries)
    visit("progress/")
    topic = page.locator("[data-topic=precision-recall]")
    expect(topic).to_contain_text("확인 문제 3/")
    expect(topic).to_contain_text("미션 1/1 · 코드 1/2")
    expect(page.locator("[name=learner]")).to_have_value("이바다")
    before = json.loads((FIXTURES / "progress-v1-export.json").read_bytes())["records"]
    after = json.loads(export_file(page))["records"]
    assert before.keys() == after.keys()
    assert all(before[key].items() <= after[key].items() for key in before)

    page.clock.set_fixed_time("2001-01-01")
    visit("lessons/precision-recall/")
    card = ExerciseCard(page, "precision").open()
    card.press("처음 코드로")
    exercise = saved(page, "exercise")["precision"]
    assert exercise["done"]
    assert exercise["earlier"] == [before["exercise:precision"]["code"]]
    assert exercise["at"] < max(record["at"] for record in before.values()) < exercise["seq"]


@pytest.mark.warm
def test_passing_code_outlasts_going_back_to_the_starter(page, visit):
    card = ExerciseCard(visit(PAGE)).open()
    assert card.submit(RIGHT) == "passed"
    card.press("처음 코드로")
    card = ExerciseCard(page.context.new_page())
    card.page.goto(page.url)
    card.open()
    card.root.get_by_text("통과한 내 코드 보기").click()
    expect(card.root.locator("[data-passed-code] code")).to_have_text(RIGHT)
    assert "tn + fp" not in card.code()
    expect(visit("progress/").locator(".written pre").first).to_have_text(RIGHT)


@pytest.mark.warm
def test_an_import_asks_about_another_name_and_is_whole_or_nothing(page, sums):
    page.goto(sums + "lessons/adding/")
    page.locator(SENTENCE).fill("내 문장")
    follow_contents(page, "기록")
    ready(page).locator("[name=learner]").fill("학생 가")
    before = storage(page)

    sentence = {"mission:large": {"at": 1, "sentence": "남의 문장"}}
    # This leaves room for the sentence and some of the attempts, but not for all.
    page.evaluate("localStorage.setItem('other', 'x'.repeat(5 * 2**20 - 20_000))")
    long = export_of(sentence | attempts(1000) | {"learner:name": {"at": 1, "name": "학생 가"}})
    expect(import_file(page, long)).to_contain_text("저장 공간이 모자랍니다")
    page.evaluate("localStorage.removeItem('other')")
    other = export_of(sentence | {"learner:name": {"at": 1, "name": "학생 나"}})
    asked = []
    page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    expect(import_file(page, other)).to_contain_text("가져오지 않았습니다")
    assert "학생 가" in asked[0]
    assert "학생 나" in asked[0]
    assert storage(page) == before

    page.once("dialog", lambda dialog: dialog.accept())
    expect(import_file(page, other)).to_contain_text("합쳤습니다")
    expect(page.locator(".written p")).to_have_text(["내 문장", "남의 문장"])


@pytest.mark.warm
def test_a_reset_leaves_nothing_in_any_tab(page, server):
    file_tab, code_tab, exam_tab, away_tab = (page.context.new_page() for _ in range(4))
    file_tab.goto(server.url + "lessons/own-data/")
    picker = live_lab(file_tab, "own-data").locator("[type=file]").first
    picker.set_input_files(ROOT / "tests/samples/clean.csv")
    expect(file_tab.locator(".file-status").first).to_contain_text("clean.csv")
    code_tab.goto(server.url + PAGE)
    card = ExerciseCard(code_tab).open()
    card.write("secret = 1")
    exam_tab.goto(server.url + "exam/")
    ready(exam_tab).get_by_role("button", name="시험 시작").click()
    exam_tab.locator("[data-question] input").first.check()
    away_tab.goto(server.url + "lessons/precision-recall/")
    slider = live_lab(away_tab, "precision-recall").locator("[name=fn]")
    default = slider.input_value()
    slider.fill("9")
    away_tab.locator(SENTENCE).fill("secret")
    away_tab.goto(server.url + "notices.txt")

    page.goto(server.url + "progress/")
    ready(page).locator("[name=number]").fill("20301")
    reset(page)
    expect(page.locator("[name=number]")).to_have_value("")
    expect(file_tab.locator(".file-status").first).to_have_text("")
    expect(code_tab.get_by_text("secret")).to_have_count(0)
    expect(exam_tab.get_by_role("button", name="시험 시작")).to_be_visible()
    assert [key.rpartition(":")[2] for key in storage(page)] == ["reset"]
    away_tab.go_back()
    live_lab(away_tab, "precision-recall")
    expect(away_tab.locator(SENTENCE)).to_have_value("")
    expect(slider).to_have_value(default)


def test_a_messenger_offers_the_way_out_and_the_record_moves_as_text(new_page, sums):
    inside = new_page(user_agent=KAKAOTALK, permissions=["clipboard-read", "clipboard-write"])
    inside.goto(sums + "lessons/adding/")
    expect(inside.get_by_role("link", name="다른 브라우저로 열기")).to_have_attribute(
        "href", "kakaotalk://web/openExternal?url=" + quote(inside.url, safe="")
    )
    inside.locator(SENTENCE).fill("메신저에서")
    follow_contents(inside, "기록")
    ready(inside).get_by_role("button", name="내보내기").click()
    expect(inside.locator("[data-message]")).to_contain_text("저장되지 않을 수 있습니다")
    inside.get_by_role("button", name="내 기록 복사하기").click()
    expect(inside.locator("[data-message]")).to_contain_text("복사했습니다")

    outside = new_page()
    outside.goto(sums + "record/")
    ready(outside).get_by_text("파일 대신 글로 옮기기").click()
    expect(outside.locator(".notice")).to_have_count(0)
    outside.locator("[data-as-text] textarea").fill(
        inside.evaluate("navigator.clipboard.readText()")
    )
    outside.get_by_role("button", name="붙여 넣은 기록 합치기").click()
    expect(outside.locator(".written p")).to_have_text("메신저에서")


def test_where_storage_may_be_evicted_the_learner_is_asked_to_export(page, sums):
    page.add_init_script("navigator.storage.persist = async () => !(window.asked = true)")
    page.route("**/python-*", lambda route: route.abort())
    page.goto(sums + "record/")
    expect(page.get_by_text("학습 기록을 불러오고 있습니다")).to_be_visible()
    page.unroute("**/python-*")
    page.reload()
    expect(page.get_by_text("학습 기록을 불러오고 있습니다")).to_be_hidden()

    expect(import_file(page, export_of(attempts(8)))).to_contain_text("합쳤습니다")
    page.wait_for_function("window.asked")
    follow_contents(page, "덧셈")
    page.get_by_role("link", name="학습 기록으로 가기").click()
    expect(ready(page).locator("[data-reminder]")).to_be_visible()
    export_file(page)
    expect(page.locator("[data-reminder]")).to_have_count(0)
