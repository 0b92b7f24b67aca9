"""A lab comes back as the learner left it, and slow work neither fails nor traps them."""

import re
import shutil

import pytest
from courses import TinyCourse
from learner import expect_values, live_lab
from playwright.sync_api import expect

LAB = """
from silseup.kit.controls import Drawn, Hidden, Slider, picker, setter
from silseup.kit.files import File
from silseup.kit.labs import lab
from silseup.kit.markup import readout, stack, tag
from silseup.kit.progress_report import report

@lab(
    "낱말",
    letter=Drawn(follows=["word"]),
    word=Drawn(follows=["file"]),
    file=File("파일", lambda upload: upload.data.decode().split(), example=lambda: ["예시"]),
    size=Slider("크기", 0, 10, value=3),
    opened=Hidden(),
    typed=Drawn(),
)
def words(file, word, letter, size, opened, typed):
    while typed == "endless":
        report(0.25)
        sum(range(10**6))
    word = word or file[0]
    return stack(
        picker("낱말", "word", {each: each for each in file}, word),
        picker("글자", "letter", {each: each for each in word}, letter or word[0]),
        tag("input", type="text", name="typed", value=typed.strip("."), aria_label="글"),
        setter("열기", opened="yes"),
        readout("letter", letter or word[0]),
        readout("size", size),
        readout("typed", typed),
        tag("p", "열린 보고서", style="height: 900px") if opened else None,
        tag("details", tag("summary", "더 보기"), "자세한 내용"),
    )
"""
COUNT_LOADS = """window.loads = 0;
window.Worker = class extends Worker {
    postMessage(...given) { loads += !!given[0].bytes; super.postMessage(...given); }
}"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("words"))
    course.write("labs/prose.py", LAB)
    course.write("docs/two.md", "# 둘")
    course.render("# 하나\n\n[다음 수업](two.md)\n\n/// lab | words\n///")
    course.bundle()
    shutil.unpack_archive(course.root / "dist/course.zip", course.root / "dist/zip")
    return course


@pytest.fixture
def form():
    return "hosted"


@pytest.fixture
def lab(page, serve, built, form):
    page.add_init_script(COUNT_LOADS)
    files = {"zip": "dist/zip/index.html", "single file": "dist/course.html"}
    page.goto((built.root / files[form]).as_uri() if form in files else serve(built.site).url)
    return live_lab(page, "words")


everywhere = pytest.mark.parametrize("form", ["hosted", "zip", "single file"])


def leave_and_return(page, reload=False):
    page.get_by_role("link", name="다음 수업").click()
    expect(page.locator("h1:visible")).to_contain_text("둘")
    if reload:
        page.reload()
    page.go_back()
    expect(page.locator("h1:visible")).to_contain_text("하나")


def pick(lab, text):
    lab.locator("[name=file]").set_input_files(
        {"name": "낱말.txt", "mimeType": "", "buffer": text.encode()}
    )
    expect_values(lab, letter=text[0])


@everywhere
@pytest.mark.warm
@pytest.mark.sample("hosted")
def test_settings_survive_back_and_reload_until_reset(page, lab):
    lab.get_by_role("button", name="링크 복사").click()
    lab.locator("[name=size]").fill("7")
    lab.get_by_role("button", name="열기").click()
    expect(lab).to_contain_text("열린 보고서")
    lab.get_by_text("더 보기").click()
    for reload in (False, True):
        leave_and_return(page, reload)
        expect_values(live_lab(page, "words"), size=7)
        expect(lab).to_contain_text("열린 보고서")
        expect(lab.get_by_text("자세한 내용")).to_be_visible()
    lab.get_by_role("button", name="처음으로").click()
    expect_values(lab, size=3)
    page.reload()
    expect_values(live_lab(page, "words"), size=3)


@pytest.mark.warm
def test_a_restored_lab_has_its_numbers_and_height_before_python(page, lab):
    lab.locator("[name=size]").fill("7")
    lab.get_by_role("button", name="열기").click()
    expect(lab).to_contain_text("열린 보고서")
    height = lab.bounding_box()["height"]
    page.route("**/python-worker*", lambda route: None)
    page.reload()
    expect_values(lab, size=7)
    expect(lab).to_have_attribute("data-state", "preview")
    assert lab.bounding_box()["height"] == pytest.approx(height, abs=1)


@everywhere
@pytest.mark.warm
@pytest.mark.sample("zip")
def test_a_file_and_the_choices_about_it_survive_back(page, lab, form):
    pick(lab, "사과 비밀")
    lab.locator("[name=word]").select_option("비밀")
    expect_values(lab, letter="비")
    lab.locator("[name=letter]").select_option("밀")
    lab.locator("[name=size]").fill("7")
    leave_and_return(page)
    expect_values(live_lab(page, "words"), letter="밀", size=7)

    if form == "zip":
        pick(lab, "큰 파일" + " " * 4_000_000)
        lab.locator("[name=word]").select_option("파일")
    page.reload()
    expect_values(live_lab(page, "words"), letter="예", size=7)
    expect(lab).to_contain_text("파일을 다시 골라 주세요")


def test_a_file_that_was_still_being_read_shows_after_back(page, lab):
    held = []
    page.route("**/stdlib*", lambda route: held.append(route))
    with page.expect_request("**/stdlib*"):
        lab.locator("[name=file]").set_input_files(
            {"name": "낱말.txt", "mimeType": "", "buffer": "사과".encode()}
        )
    leave_and_return(page)
    held[0].continue_()
    expect_values(lab, letter="사")


@pytest.mark.warm
def test_a_hosted_page_stores_nothing_of_a_file(page, lab):
    pick(lab, "사과 비밀")
    lab.locator("[name=word]").select_option("비밀")
    expect_values(lab, letter="비")
    leave_and_return(page)
    stored = page.evaluate("JSON.stringify([localStorage, sessionStorage, history.state])")
    assert not re.search("비밀|사과|낱말.txt|base64", stored)


@pytest.mark.warm
def test_a_paste_as_the_lab_goes_live_is_loaded_once(page, lab):
    pick(lab, "사과")
    page.evaluate("""() => {
        loads = 0;
        const watcher = new MutationObserver(([{target}]) => {
            if (target.dataset.state !== "live") return;
            watcher.disconnect();
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", "포도");
            const paste = new ClipboardEvent("paste", {clipboardData});
            target.querySelector("textarea").dispatchEvent(paste);
        });
        watcher.observe(document.body, {subtree: true, attributeFilter: ["data-state"]});
    }""")
    leave_and_return(page)
    expect_values(lab, letter="포")
    lab.locator("[name=size]").fill("7")
    expect_values(lab, size=7)
    assert page.evaluate("loads") == 1


@pytest.mark.warm
def test_a_box_is_not_redrawn_under_the_learners_fingers(page, lab):
    box = lab.locator("[name=typed]")
    box.focus()
    for key, typed in [("0", "0"), (".", "0."), ("5", "0.5"), ("ArrowLeft", "0.5"), ("2", "0.25")]:
        page.keyboard.press(key)
        expect_values(lab, typed=typed)
        expect(box).to_have_value(typed)


@pytest.mark.warm
def test_slow_work_shows_a_bar_and_can_be_stopped(page, lab):
    pick(lab, "사과")
    lab.locator("[name=typed]").fill("endless")
    bar = page.get_by_role("progressbar", name="계산하고 있습니다")
    expect(bar).to_have_attribute("value", "0.25")
    page.get_by_role("button", name="중단").click()
    expect(lab).to_have_attribute("data-python", "ready")
    expect(lab).to_have_attribute("data-state", "failed")
    expect(bar).to_be_hidden()
    lab.locator("[name=typed]").fill("short")
    expect_values(live_lab(page, "words"), typed="short", letter="사")
