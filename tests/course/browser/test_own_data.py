import re

import pytest
from courses import ROOT
from learner import console_errors, expect_values, follow_contents, live_lab
from playwright.sync_api import expect
from server import PagesServer

LESSON = "lessons/own-data/"
SAMPLES = ROOT / "tests/samples"
CLEAN = (SAMPLES / "clean.csv").read_text()
SAMPLE = {"tp": 6, "fp": 3, "fn": 2, "tn": 9, "roc_auc": "0.828", "average_precision": "0.767"}
EXAMPLE = {"tp": 40, "fp": 5, "fn": 5, "tn": 50}
KEEP_WORKER = """window.Worker = class extends Worker {
    constructor(...given) { super(...given); window.worker = this; }
    postMessage(message) { window.filesSent += !!message.bytes; super.postMessage(message); }
}; window.filesSent = 0"""
CARRY = """(target, [type, text, filename]) => {
    const carried = new DataTransfer();
    if (filename) carried.items.add(new File([text], filename));
    else carried.setData("text/plain", text);
    const options = {bubbles: true, cancelable: true,
        dataTransfer: carried, clipboardData: carried};
    target.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
}"""


@pytest.fixture
def lab(page, visit):
    page.add_init_script(KEEP_WORKER)
    errors = console_errors(page)
    yield live_lab(visit(LESSON), "own-data")
    assert not errors


def pick(lab, content, name="예측.csv"):
    data = content.encode() if isinstance(content, str) else content
    lab.locator("[name=file]").set_input_files({"name": name, "mimeType": "", "buffer": data})


def unfold(lab, name):
    section = lab.locator(f"[data-section={name}]")
    section.locator("summary").click()
    return section


def open_sample(lab, name):
    lab.locator("[name=file]").set_input_files(SAMPLES / name)
    expect(lab.locator(".data-summary")).to_contain_text(name)
    expect_values(lab, **SAMPLE)


def test_the_example_reads_without_javascript(new_page, server):
    page = new_page(java_script_enabled=False)
    page.goto(server.url + LESSON)
    expect_values(page.locator("[data-lab]"), **EXAMPLE, roc_auc="0.965", best_f_beta="0.41")


def test_the_slider_answers_and_a_file_waits_while_python_loads(page, server):
    held = []
    page.route("**/python-wasm*", lambda route: held.append(route))
    page.goto(server.url + LESSON)
    lab = page.locator("[data-lab]")
    lab.locator("[name=threshold]").fill("0.7")
    expect_values(lab, tp=35, fp=1)
    pick(lab, CLEAN)
    expect(lab.locator("progress").first).to_be_visible()
    held[0].continue_()
    expect_values(lab, **SAMPLE)  # the example's threshold is not the file's


def test_every_sample_and_each_package_only_when_needed(page, lab):
    def packages():
        names = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
        return sorted(re.findall(r"/(stdlib|package-[\w-]+)\.", " ".join(names)))

    assert packages() == []
    for sample in [*SAMPLES.glob("*.csv"), *SAMPLES.glob("*.txt")]:
        open_sample(lab, sample.name)
    assert packages() == ["package-charset-normalizer", "stdlib"]
    for name in ("excel.xlsx", "excel-97.xls", "open-document.ods"):
        open_sample(lab, name)
    assert packages() == ["package-charset-normalizer", "package-python-calamine", "stdlib"]


@pytest.mark.warm
def test_pasting_dropping_typing_and_the_example(lab):
    box = lab.locator("textarea")
    for give in (
        lambda: box.evaluate(CARRY, ["paste", CLEAN.replace(",", "\t")]),
        lambda: lab.locator(".matrix").evaluate(CARRY, ["drop", CLEAN, "a.csv"]),
        lambda: box.fill(CLEAN),
    ):
        give()
        expect_values(lab, **SAMPLE)
        lab.get_by_role("button", name="예시 불러오기").click()
        expect_values(lab, **EXAMPLE)


@pytest.mark.warm
def test_a_refused_file_leaves_the_result_and_the_slider_resends_nothing(page, lab, tmp_path):
    open_sample(lab, "clean.csv")
    lab.locator("[name=threshold]").fill("0.7")
    pick(lab, b"%PDF-1.7", "보고서.pdf")
    expect(lab.get_by_role("alert")).to_contain_text("PDF")
    sent = page.evaluate("filesSent")
    with (tmp_path / "huge.csv").open("wb") as huge:
        huge.truncate(101 * 2**20)
    lab.locator("[name=file]").set_input_files(huge.name)
    expect(lab.get_by_role("alert")).to_contain_text("100 MB")
    expect_values(lab, tp=4, fp=1)
    lab.locator("[name=threshold]").press("Home")
    expect_values(lab, tp=8, fp=12)
    assert page.evaluate("filesSent") == sent


@pytest.mark.warm
def test_it_asks_and_an_answer_does_not_carry_over_to_the_next_file(lab):
    text = CLEAN.replace("\n1,", "\n2,").replace("\n0,", "\n1,")
    for _ in range(2):
        pick(lab, text)
        expect(lab).to_contain_text("어느 값이 양성")
        expect(lab.locator("[data-value]")).to_have_count(0)
        lab.locator("[name=positive]").focus()
        lab.locator("[name=positive]").select_option("2")
        expect_values(lab, **SAMPLE)
        expect(lab.locator("[name=positive]")).to_be_focused()


@pytest.mark.warm
def test_a_list_keeps_the_focus_when_those_before_it_come_and_go(lab):
    header = lab.locator("[name=header]")
    header.evaluate("(list) => { list.closest('details')?.setAttribute('open', ''); }")
    header.focus()
    for key, results in (("ArrowDown", 0), ("ArrowUp", 1)):
        header.press(key)
        expect(lab.locator("[data-value=tp]")).to_have_count(results)
        expect(header).to_be_focused()


def test_the_slider_loses_no_key_press_follows_the_scores_and_takes_an_exact_threshold(page, lab):
    lab.locator("[name=threshold]").focus()
    for _ in range(20):
        page.keyboard.press("ArrowRight")
    expect(lab.locator("[data-reading=threshold]")).to_have_text("0.70")
    expect_values(lab, tp=35, fp=1)
    lab.get_by_role("button", name="처음으로").click()

    pick(lab, "y,score\n1,12.34567\n0,12.34561\n0,-40\n1,35\n0,20\n")
    expect(lab.locator("[name=threshold]")).to_have_attribute("min", "-41")
    expect(lab.locator("[name=threshold]")).to_have_value("0")
    unfold(lab, "picks").get_by_role("button", name="적용").first.click()
    expect(lab.locator("[data-reading=threshold]")).to_have_text("12.34567")
    expect_values(lab, tp=2, fp=1)
    lab.get_by_role("button", name="처음으로").click()
    expect_values(lab, **EXAMPLE)
    expect(lab.locator("[name=threshold]")).to_have_value("0.5")


@pytest.mark.warm
def test_a_typed_threshold_carries_over_and_rare_scores_get_their_own_slider(page, lab):
    open_sample(lab, "clean.csv")
    box, reading = lab.locator("[name=typed]"), lab.locator(".lab-controls [data-reading]")
    box.press_sequentially("0.327x", delay=30)
    expect(lab.locator("[data-value]")).to_have_count(0)
    box.press("Backspace")
    expect_values(lab, tp=7, fp=6)
    pick(lab, "y,p\n1,0.327\n1,0.3269\n0,0.1\n")
    expect_values(lab, tp=1, fn=1, tn=1)
    expect(reading).to_have_text("0.327")

    pick(lab, "y_true,p\n1,0.004\n1,0.0012\n0,0.0009\n0,0.00002\n")
    lab.locator("[name=exponent]").fill("-3")
    expect_values(lab, tp=2, fp=0)
    expect(reading).to_have_text("0.001")
    expect(box).to_have_value("")


@pytest.mark.warm
def test_an_answer_survives_back(page, lab):
    pick(lab, "a,b,c\n" + "1,1,0.81\n0,0,0.97\n1,0,0.62\n0,0,0.88\n0,1,0.55\n1,1,0.73\n")
    expect(lab.locator(".asking [name=truth]")).to_be_visible()
    lab.locator("[name=truth]").select_option("0")
    expect(lab.locator(".asking [name=holds]")).to_be_visible()
    lab.locator("[name=holds]").select_option("confidence")
    expect_values(lab, tp=2, fp=1, fn=1, tn=2, roc_auc="0.889")
    follow_contents(page, "4. 임계값")
    page.go_back()
    expect_values(lab, tp=2, fp=1, fn=1, tn=2, roc_auc="0.889")


@pytest.mark.warm
def test_the_file_outlives_its_worker_and_a_visit_to_another_lesson(page, lab):
    open_sample(lab, "excel-cp949.csv")
    page.evaluate("worker.terminate(); worker.dispatchEvent(new ErrorEvent('error'))")
    lab.locator("[name=threshold]").fill("0.7")
    expect(lab.locator("[data-value=tp]")).to_be_hidden()
    lab.get_by_role("button", name="다시 시도").click()
    expect_values(lab, tp=4, fp=1)
    follow_contents(page, "4. 임계값")
    follow_contents(page, "내 모델 평가하기")
    expect_values(lab, tp=4, fp=1)


@pytest.mark.warm
def test_a_link_holds_the_settings_but_nothing_of_a_file(page, lab, new_page):
    lab.locator("[name=threshold]").fill("0.7")
    lab.get_by_role("button", name="링크 복사").click()
    other = new_page()
    other.goto(page.url)
    expect_values(live_lab(other, "own-data"), tp=35, fp=1)

    pick(lab, "y,p\n비밀,0.4\n기밀,0.123\n", "비밀.csv")
    lab.locator("[name=positive]").select_option("비밀")
    unfold(lab, "picks").get_by_role("button", name="적용").first.click()
    lab.get_by_role("button", name="링크 복사").click()
    shared = set(re.findall(r"(\w+)=", page.url))
    assert "beta" in shared
    assert not shared & {"file", "header", "truth", "score", "positive", "threshold", "typed"}
    assert "비밀" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


@pytest.mark.warm
def test_the_report_prints_alone(page, lab):
    page.evaluate("window.print = () => {}")
    lab.get_by_role("button", name="보고서 인쇄").click()
    page.emulate_media(media="print")
    expect(lab.locator("[data-value=roc_auc]")).to_be_visible()
    expect(page.locator("h1")).to_be_hidden()
    expect(lab.locator("textarea")).to_be_hidden()
    page.keyboard.press("Shift")
    expect(page.locator("h1")).to_be_visible()


@pytest.mark.sample("zip")
def test_files_and_downloads_work_from_disk(page, on_disk):
    page.goto(on_disk("lessons/own-data.html"))
    lab = live_lab(page, "own-data")
    open_sample(lab, "excel-cp949.csv")
    open_sample(lab, "excel.xlsx")
    with page.expect_download() as saving:
        lab.get_by_role("button", name="임계값 표").click()
    assert saving.value.suggested_filename == "thresholds.csv"
    saved = saving.value.path().read_bytes()
    assert saved.startswith("\ufeff임계값,TP".encode())
    assert b"\r\n0.50,6,3,2,9," in saved


@pytest.mark.warm
def test_the_tool_joins_two_files_and_works_out_a_long_one_on_demand(page, visit):
    visit("").locator("article").get_by_role("link", name="평가 보고서").first.click()
    lab = live_lab(page, "own-data")
    cases = [(at, *line.split(",")) for at, line in enumerate(CLEAN.splitlines()[1:] * 2600)]
    pick(lab, "id,target\n" + "".join(f"{at},{score}\n" for at, _, score in cases[::-1]))
    expect(lab.locator(".asking [name=truth]")).to_be_visible()
    lab.get_by_text("둘째 파일 함께 열기", exact=True).click()
    truth = "id,target,site\n" + "".join(f"{at},{y},s{at % 2}\n" for at, y, _ in cases) + "x,1,s0"
    second = {"name": "정답.csv", "mimeType": "", "buffer": truth.encode()}
    lab.locator("[name=second]").set_input_files(second)
    expect_values(lab, tp="15,600", roc_auc="0.828")
    expect(lab.locator(".data-summary")).to_contain_text("다른 파일에 없는 1개 행")
    expect(lab.locator("[data-value=brier]")).to_have_count(0)
    expect(unfold(lab, "calibration").locator("[data-value=brier]")).to_be_visible()
    unfold(lab, "groups").locator("[name=group]").select_option(label="site")
    expect(lab.locator("[data-value=recall_1]")).to_be_visible()
    lab.locator(".findings").get_by_role("link", name="AUC").click()
    expect(page.locator("h1")).to_contain_text("ROC")
    page.go_back()
    expect(lab.locator("[data-value=brier]")).to_be_visible()
    expect(lab.locator("[data-value=recall_1]")).to_be_visible()
    lab.get_by_role("button", name="예시 불러오기").click()
    expect_values(lab, **EXAMPLE)


@pytest.mark.sample("single file")
def test_the_report_saves_and_links_to_lessons_from_disk(page, on_disk, new_page, tmp_path):
    page.goto(on_disk("evaluate.html"))
    lab = page.locator("[data-page=evaluate] [data-lab][data-state=live]")
    lab.wait_for()
    pick(lab, "y_true,y_pred\n" + "a,a\nb,b\nc,<b>\nc,c\n" * 3)
    expect_values(lab, macro_f1="66.7%")
    lab.get_by_role("button", name="c", exact=True).click()
    expect_values(lab, tp=3, fn=3)
    with page.expect_download() as saving:
        lab.get_by_role("button", name="보고서 저장").click()
    saving.value.save_as(tmp_path / "report.html")
    saved = new_page()
    saved.goto((tmp_path / "report.html").as_uri())
    expect_values(saved, tp=3, fn=3)
    expect(saved.locator(".matrix")).to_have_css("table-layout", "fixed")
    lab.locator(".findings").get_by_role("link", name="두 가지 오류").click()
    expect(page.locator("h1:visible")).to_contain_text("정밀도")


def test_any_lab_can_declare_a_package(course, page):
    course.write(
        "labs/letters.py",
        """
        from silseup.kit.controls import Slider
        from silseup.kit.labs import lab
        from silseup.kit.markup import readout

        @lab("열 이름", packages=["openpyxl"], column=Slider("열", 1, 30, value=1))
        def letters(column):
            from openpyxl.utils import get_column_letter
            return readout("letters", get_column_letter(column))
        """,
    )
    course.render("/// lab | letters\n///")
    with PagesServer(course.site) as server:
        page.goto(server.url)
        lab = live_lab(page, "letters")
        lab.locator("[name=column]").fill("28")
        expect_values(lab, letters="AB")
