"""A class hands in, and its teacher reads the table."""

import json
import re

import pytest
from accessibility import expect_accessible_on_a_phone, new_phone
from courses import ROOT
from playwright.sync_api import expect
from school_class import exported, outline_on, records_of, upload
from study_course import import_file, ready, storage

COURSE = "classifier-metrics"
RELEASED = (ROOT / "tests/fixtures/progress-v1.json").read_bytes()
NO_CLIPBOARD = """
    navigator.clipboard.writeText = () => Promise.reject(new Error("denied"));
    document.execCommand = () => false;
"""


def class_block(page):
    block = page.locator("[data-class] [data-ready]")
    expect(block).to_be_visible()
    return block


def paste(block, text):
    block.get_by_label("제출용 글 붙여 넣기").fill(text)
    block.get_by_role("button", name="표에 넣기").click()


@pytest.mark.sample("single file")
def test_a_text_goes_from_the_website_to_a_table_on_disk(new_page, server, on_disk):
    learner = new_page(permissions=["clipboard-read", "clipboard-write"])
    requests = []
    learner.context.on("request", lambda request: requests.append(request.url))
    learner.goto(server.url + "progress/")
    copy = ready(learner).get_by_role("button", name="제출용 글 복사")
    status = learner.locator("[data-hand-in] [role=status]")
    copy.click()
    expect(status).to_contain_text("이름을 먼저")
    records = records_of(outline_on(learner), "박바다", finished=2, exams=[("", 4, 5)])
    expect(import_file(learner, exported(COURSE, records))).to_contain_text("합쳤습니다")
    copy.click()
    expect(status).to_contain_text("복사했습니다")
    assert not [url for url in requests if "/stdlib." in url]
    text = learner.evaluate("navigator.clipboard.readText()")
    learner.evaluate(f"() => {{ {NO_CLIPBOARD} }}")
    copy.click()
    expect(status).to_contain_text("직접 복사")
    expect(learner.get_by_role("textbox", name="제출용 글")).to_have_value(text)
    learner.locator("[name=learner]").fill("최들")
    expect(learner.locator("[data-hand-in] textarea")).to_be_hidden()

    teacher = new_page()
    teacher.goto(on_disk("teachers.html"))
    block = class_block(teacher)
    paste(
        block, f"[바다] [오후 3:27] {text}\n[들] [오후 3:28] {text.replace('박바다', '최들')[:-9]}"
    )
    expect(block.locator("[data-learner]")).to_have_text([re.compile("박바다2 / .*80점")])
    expect(block.get_by_role("alert")).to_contain_text("최들: 글이 잘렸거나")
    block.locator("[type=file]").set_input_files(upload("하늘.json", RELEASED))
    expect(block.locator("[data-learner]")).to_have_count(2)
    with teacher.context.expect_page() as lesson:
        block.locator("[data-missed-question] a").first.click()
    expect(lesson.value.locator("[data-quiz]:visible").first).to_be_visible()
    teacher.once("dialog", lambda dialog: dialog.dismiss())
    with teacher.expect_event("dialog") as leaving:
        teacher.evaluate("setTimeout(() => location.reload())")
    assert leaving.value.type == "beforeunload"
    expect(class_block(teacher).locator("[data-learner]")).to_have_count(2)


@pytest.mark.warm
def test_a_teacher_reads_saves_and_prints_a_class(new_page, server):
    page = new_phone(new_page)
    page.goto(server.url + "teachers/")
    block = class_block(page)
    outline = outline_on(block)
    stored = storage(page)
    missed = {"total-cost": None}
    records = records_of(outline, "김하늘", finished=1, missed=missed, exams=[("1", 3, 5)], at=1)
    namesake = exported(COURSE, records)
    files = [upload("1.json", RELEASED), upload("2.json", RELEASED), upload("3.json", namesake)]
    block.locator("[type=file]").set_input_files([upload("깨진.json", RELEASED[:-9]), *files])
    expect(block.get_by_role("alert")).to_contain_text("깨진.json")
    expect(block.locator("[data-learner]")).to_have_count(1)
    index = json.loads(block.locator("[data-index]").get_attribute("data-index"))
    titles = [question["title"] for question in index["questions"].values()]
    assert [title for title in titles if re.search(r"\*\*|`|· $", title)] == []
    block.get_by_role("button", name="따로 세기").click()
    expect(block.locator("[data-learner]")).to_have_count(2)
    block.locator("[data-learner] button").first.click()
    expect(block.locator(".class-details")).to_contain_text("놓치는 스팸")
    block.get_by_role("button", name="표에서 빼기").click()
    expect(block.locator("[data-learner]")).to_have_text([re.compile("김하늘1 / ")])

    block.get_by_role("button", name="많이 틀린 유형으로").click()
    expect(page.locator("[data-sheet=questions] .prompt")).to_have_text([re.compile("총비용")] * 16)
    expect_accessible_on_a_phone(page, ".page")
    with page.expect_download() as download:
        block.get_by_role("button", name="CSV로 저장").click()
    assert "\n김하늘,,1," in download.value.path().read_text("utf-8")
    block.get_by_role("button", name="표 인쇄하기").click()
    page.emulate_media(media="print")
    expect(block.locator("[data-learner]")).to_be_visible()
    expect(page.locator(".sheet:visible, textarea:visible")).to_have_count(0)
    page.emulate_media(media="screen")

    assert storage(page) == stored
    page.once("dialog", lambda dialog: dialog.accept())
    block.get_by_role("button", name="표 비우기").click()
    expect(block.locator("[data-learner]")).to_have_count(0)
