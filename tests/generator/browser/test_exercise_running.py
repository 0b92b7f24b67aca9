"""Whatever a learner's code does, it is explained and the next run works."""

import pytest
from exercise_card import HEADER, PAGE, RIGHT, ExerciseCard
from playwright.sync_api import expect

KEEP_PRINTED = """window.printed = "";
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({data}) => printed += data.value?.printed ?? "");
    }
}"""


@pytest.fixture
def card(visit):
    return ExerciseCard(visit(PAGE)).open()


def run_out_of_time(page, visit, code, printed):
    """Runs the clock past the limit once the code's output matches `printed`."""
    page.clock.install()
    page.add_init_script(KEEP_PRINTED)
    card = ExerciseCard(visit(PAGE)).open()
    card.write(code)
    card.press("채점하기")
    page.wait_for_function("pattern => RegExp(pattern).test(printed)", arg=printed)
    page.clock.run_for(6000)
    assert card.verdict() == "stopped"
    return card


@pytest.mark.warm
def test_a_failure_shows_the_case_printed_markup_stays_text_and_a_pass_is_marked(card):
    assert card.submit(HEADER + "    return fp / (tn + fp)") == "failed"
    expect(card.status).to_contain_text("위양성률을 구했습니다")
    assert card.status.locator("dd").all_text_contents() == ["tn = 9\nfp = 3", "0.25", "0.75"]

    assert card.submit(HEADER + '    print("<b>x</b>")') == "failed"
    expect(card.status.locator(".exercise-output")).to_have_text("<b>x</b>")
    expect(card.status).to_contain_text("print는 화면에 보여 줄 뿐")
    assert card.status.locator("b").count() == 0

    assert card.submit(RIGHT) == "passed"
    expect(card.root.locator("summary .chip")).to_be_visible()


def test_the_time_limit_ends_an_endless_print(page, visit):
    code = HEADER + "    while True: print('또', tn)"
    card = run_out_of_time(page, visit, code, "생략")
    expect(card.status).to_contain_text("5초가 지나도")
    expect(card.status).to_contain_text("specificity(9, 3)")
    output = card.status.locator(".exercise-output").text_content()
    assert output.count("또 9") == 40
    assert "생략" in output
    assert card.code() == code
    assert card.submit(RIGHT) == "passed"


@pytest.mark.warm
def test_the_time_limit_is_for_each_case(card):
    # Each of the page's seconds takes a fifth of one, and so does each of the first ten cases.
    card.page.evaluate("""() => {
      const every = setInterval;
      setInterval = (tick, delay) => every(tick, delay === 1000 ? 200 : delay);
    }""")
    slow = (
        "import time\npauses = [0.2] * 10\n" + HEADER + "    if pauses: time.sleep(pauses.pop())\n"
    )
    assert card.submit(RIGHT.replace(HEADER, slow)) == "passed"


def test_the_button_stops_an_endless_loop(card):
    card.write("while True: pass")
    card.press("채점하기")
    expect(card.status).to_have_text("실행하고 있습니다.")
    card.press("멈추기")
    assert card.verdict() == "stopped"
    expect(card.status).to_contain_text("실행을 멈췄습니다")
    expect(card.root.get_by_role("button", name="채점하기")).to_be_focused()
    assert card.code() == "while True: pass"
    assert card.submit(RIGHT) == "passed"


@pytest.mark.warm
def test_new_code_takes_over_from_a_run_that_has_not_ended(card):
    card.write("while True: pass")
    card.press("채점하기")
    expect(card.status).to_have_text("실행하고 있습니다.")
    assert card.submit(RIGHT) == "passed"


THROUGH_PARTIAL = "from functools import partial\ndef again(): partial(again)()\nagain()"
EXPLAINED = [
    (HEADER + "    return specificity(tn, fp)", "자기 자신을 끝없이"),
    (THROUGH_PARTIAL, "자기 자신을 끝없이"),
    ("numbers = [0] * 10**9", "너무 큰 리스트"),
    ("numbers = [0] * 10**12", "너무 큰 리스트"),
    ("exit()", "프로그램을 끝내"),
    ("import os\nos._exit(0)", "중단되었습니다"),
    ("name = input('이름')", "input()을 쓸 수 없습니다"),
    ("import pandas", "pandas 모듈이 없습니다"),
    ("print(“a”)", "둥근 따옴표"),
    (HEADER + "    total = tn + fp\n    return tn / totl", "3번째 줄return tn / totl"),
]


@pytest.mark.warm
def test_each_accident_is_explained_in_korean(card):
    for code, said in EXPLAINED:
        assert card.submit(code) == "error", code
        assert said in card.status.text_content(), code
        assert card.submit(RIGHT) == "passed", code


@pytest.mark.warm
def test_deep_recursion_gives_a_result_or_is_explained(card):
    deep = "import functools\n{}\ndef depth(n): return {} if n else 0\nprint(depth({}))\n" + RIGHT
    for decorator in ("@functools.cache", "@functools.lru_cache(maxsize=64)"):
        assert card.submit(deep.format(decorator, "1 + depth(n - 1)", 900)) == "passed"
        expect(card.status.locator(".exercise-output")).to_have_text("900")
    assert card.submit(deep.format("", "1 + sum(map(depth, [n - 1]))", 5000)) == "error"
    expect(card.status).to_contain_text("재귀 호출이 너무 깊")


def test_an_endless_loop_after_a_wrong_case_names_its_own_input(page, visit):
    code = HEADER + "    print(tn)\n    while tn != 9: pass\n    return fp / (tn + fp)"
    card = run_out_of_time(page, visit, code, r"[0-8]\n")
    running = card.status.locator(".exercise-output").text_content().strip()
    assert running != "9"
    expect(card.status).to_contain_text(f"specificity({running}, ")


def test_numpy_is_fetched_only_for_an_answer_that_imports_it(card, server):
    assert card.submit(RIGHT) == "passed"
    assert not [request for request in server.log if "numpy" in request.path]
    answer = "    return np.divide(tn, np.sum([tn, fp])) if tn + fp else None"
    assert card.submit(f"import numpy as np\n{HEADER}{answer}") == "passed"


def test_standard_modules_import_with_no_network(card):
    assert card.submit(RIGHT) == "passed"
    card.page.context.set_offline(True)
    modules = "statistics, asyncio, unittest, sqlite3, urllib.request, webbrowser, xml.dom.minidom"
    assert card.submit(f"import {modules}\nprint(statistics.mean([1, 4]))\n{RIGHT}") == "passed"
    expect(card.status.locator(".exercise-output")).to_have_text("2.5")
    assert card.submit(f"import statistics\n{RIGHT}") == "passed"


def test_pasted_code_cannot_send_anything(card, server):
    address = f"{server.url}sent"
    for code in [
        f"import js\njs.fetch('{address}')",
        f"from pyodide.http import open_url\nopen_url('{address}')",
        f"from pyodide.code import run_js\nrun_js('fetch(`{address}`)')",
        f"from urllib.request import urlopen\nurlopen('{address}')",
        f"import socket\nsocket.socket().connect(('127.0.0.1', {server.server_port}))",
    ]:
        assert card.submit(code) == "error", code
        assert "기기 밖으로 나가지 않도록" in card.status.text_content(), code
    assert not [request for request in server.log if "sent" in request.path]


@pytest.mark.warm
def test_one_run_cannot_change_the_next(card):
    for tampering in [
        "import labs.metrics\nlabs.metrics.ratio = lambda part, whole: 0",
        "import builtins\nbuiltins.sum = lambda values: 0",
        "import builtins\nbuiltins.isinstance = None",
        "__builtins__['sum'] = lambda values: 0",
    ]:
        card.submit(f"{tampering}\n{HEADER}    return 0")
        assert card.submit(RIGHT.replace("(tn + fp)", "sum([tn, fp])")) == "passed", tampering
        assert card.submit(HEADER + "    return 0") == "failed", tampering


def test_a_failed_python_offers_a_retry_and_then_grades(visit, server):
    server.faults["python-wasm"] = "corrupt"
    card = ExerciseCard(visit(PAGE)).open()
    card.write(RIGHT)
    card.press("채점하기")
    expect(card.root.get_by_text("파이썬 실행 실패")).to_be_visible()
    server.faults.clear()
    card.press("다시 시도")
    assert card.verdict() == "passed"


def test_the_time_limit_does_not_count_start_up(page, server):
    held = []
    page.clock.install()
    page.route("**/stdlib.*", lambda route: held.append(route))
    page.goto(server.url + PAGE)
    with page.expect_request("**/stdlib.*"):
        card = ExerciseCard(page).open()
    card.write(RIGHT)
    card.press("채점하기")
    page.clock.run_for(7000)
    held[0].continue_()
    assert card.verdict() == "passed"


@pytest.mark.sample("zip")
def test_it_runs_from_disk(new_page, on_disk):
    page = new_page(offline=True)
    page.goto(on_disk("manual/exercises.html"))
    card = ExerciseCard(page).open()
    assert card.submit(f"import statistics\n{RIGHT}") == "passed"
    assert card.submit(HEADER + "    return 0") == "failed"
    page.reload()
    assert card.open().code() == HEADER + "    return 0"
