"""Questions and labs while Python has not arrived."""

import pytest
from courses import TinyCourse
from learner import expect_values, live_lab
from playwright.sync_api import expect

LABS = """
from silseup.kit.charts import Axis, plot
from silseup.kit.controls import NumberBox, Slider, setter
from silseup.kit.drills import drill
from silseup.kit.labs import lab
from silseup.kit.markup import readout, stack
from silseup.kit.questions import Choices, Option, Question, Slip

ADDED = Slip("added", "더함")

@lab(
    "넓이",
    width=Slider("가로", 0, 100, value=3),
    height=Slider("세로", 0, 100, value=4),
    name=NumberBox("번호", value="7"),
)
def rectangle(width, height, name):
    axes = Axis("가로", 0, 100, control="width"), Axis("세로", 0, 100, control="height")
    return stack(
        readout("area", width * height),
        readout("name", name),
        setter("정사각형", width=9, height=9),
        plot(*axes, label="직사각형"),
    )

@drill("고르기", topic="index")
def pick(dice):
    n = dice.between(3, 10**6)
    options = [Option(f"곱 {n * n}", True, f"$x={n}$"), Option("합", False, "더했습니다.", ADDED)]
    return Question(f"{n}의 제곱은?", Choices(dice.shuffled(options)), "곱합니다.")
"""
PAGE = """
# 처음

/// lab | rectangle
///

/// quiz | one
3의 제곱은?

- [ ] 여섯
    > 값은 `$&`가 아니라 $3^2$입니다. [다음 쪽](other.md)을 보세요.
    slip: ADDED
- [x] 아홉
    > 세 번 더합니다.
///

/// quiz | several
짝수는?

- [x] 둘
    > 가장 작습니다.
- [ ] 셋
    > 홀수입니다.
- [x] 넷
    > 둘의 배수입니다.
///

/// drill | pick
///
"""
RECORDS = """() => Object.fromEntries(Object.entries(localStorage)
    .filter(([key]) => /(attempt|quiz):/.test(key))
    .map(([key, text]) => [key, JSON.parse(text)]))"""
WITHOUT_VERDICTS = """document.addEventListener("readystatechange", () => {
    for (const packed of document.querySelectorAll("[data-verdicts]")) packed.remove();
})"""


@pytest.fixture(scope="module")
def site(made_once):
    def make(folder):
        course = TinyCourse(folder)
        course.write("labs/prose.py", LABS)
        course.write("docs/other.md", "# 다음")
        course.render(PAGE)
        course.bundle()

    return made_once("before-python", make) / "site"


def submit(page, quiz_id, labels, verdict):
    quiz = page.locator(f"[data-quiz={quiz_id}]")
    for label in labels:
        quiz.get_by_label(label).click()
    quiz.locator("[type=submit]").click()
    expect(quiz).to_have_attribute("data-verdict", verdict)
    return quiz.locator("[role=status]")


def answer_everything(page):
    """The feedback after each answer, and what is stored in the end, without its times."""
    steps = [
        ("one", [], "invalid"),
        ("one", ["여섯"], "wrong"),
        ("one", ["아홉"], "correct"),
        ("several", ["둘"], "wrong"),
        ("several", ["넷"], "correct"),
        ("pick", ["합"], "wrong"),
        ("pick", ["곱"], "correct"),
    ]
    feedback = [submit(page, *step).inner_html() for step in steps]
    records = page.evaluate(RECORDS)
    return feedback, {key: one | {"at": 0, "seq": 0, "kept": 0} for key, one in records.items()}


def test_a_choice_is_graded_and_recorded_as_python_would(new_page, server):
    page = new_page()
    server.faults["python-wasm"] = "missing"
    page.goto(server.url)
    assert "홀수" not in page.locator(".page").aria_snapshot()
    early = answer_everything(page)
    assert len(early[1]) == 5
    expect(page.locator("[data-quiz=one]").get_by_text("다시 시도")).to_have_count(0)
    stored = page.evaluate(RECORDS)

    server.faults.clear()
    page.reload()
    live_lab(page, "rectangle")
    expect(page.locator("[data-quiz=one]")).to_have_attribute("data-verdict", "correct")
    assert page.evaluate(RECORDS) == stored
    prompt = page.locator("[data-quiz=pick] .prompt")
    first = prompt.inner_text()
    page.get_by_role("button", name="새 문제").click()
    expect(prompt).not_to_have_text(first)
    number = prompt.inner_text().partition("의")[0]
    expect(submit(page, "pick", ["곱"], "correct")).to_contain_text(number)

    through_python = new_page()
    through_python.add_init_script(WITHOUT_VERDICTS)
    through_python.goto(server.url)
    assert answer_everything(through_python) == early


def test_the_single_file_has_verdicts_but_no_frame_files(page, site):
    bundle = site.parent / "dist/course.html"
    assert "frames/" not in bundle.read_text("utf-8")
    page.add_init_script("delete window.WebAssembly")
    page.goto(bundle.as_uri())
    submit(page, "one", ["여섯"], "wrong").get_by_role("link").click()
    expect(page.get_by_role("heading", name="다음")).to_be_visible()


def frame_requests(server):
    return [sent.status for sent in server.log if "/frames/" in sent.path]


def test_the_first_move_of_each_control_answers(page, server):
    server.faults.update({"python-wasm": "stalled", "/frames/": "missing"})
    page.goto(server.url)
    lab = page.locator("[data-lab=rectangle]")
    reset = lab.locator("[type=reset]")
    lab.locator("[name=width]").fill("5")
    expect_values(lab, area=20)
    assert frame_requests(server) == []

    reset.click()
    with page.expect_response("**/frames/*"):
        lab.locator("[name=height]").fill("10")
    expect(lab.locator("[data-value=area]")).to_be_hidden()
    del server.faults["/frames/"]
    lab.locator("[name=height]").hover()
    expect_values(lab, area=30)
    lab.locator("[name=width]").fill("6")
    expect(lab.locator("[data-value=area]")).to_be_hidden()

    reset.click()
    lab.locator("[name=name]").fill("42")
    expect_values(lab, area=12, name=42)
    reset.click()
    lab.get_by_role("button", name="정사각형").click()
    expect_values(lab, area=81)

    chart = lab.locator("[data-drag-x]")
    box = chart.bounding_box()
    chart.click(position={"x": box["width"] * 0.41, "y": box["height"] * 0.39})
    expect_values(lab, area=40 * 60)
    expect(lab).to_have_attribute("data-state", "preview")

    server.faults.clear()
    page.reload()
    live_lab(page, "rectangle")
    server.log.clear()
    lab.locator("[name=name]").hover()
    chart.click(position={"x": box["width"] * 0.41, "y": box["height"] * 0.39})
    expect_values(lab, area=41 * 61)
    assert frame_requests(server) == []
