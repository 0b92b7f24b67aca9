"""Practice, an exam, the progress page and a lesson, for a new learner and for a tireless one."""

import json
from functools import partial
from random import Random
from time import time

from bench.stopwatch import side_by_side, timed, typing_stall, until
from school_class import exported, outline_on

COURSE = "classifier-metrics"
ATTEMPTS = (0, 5000)
YEAR_MS = 365 * 86_400_000
QUIZ = "[data-quiz=threshold-flag-all]"


def history(outline, count):
    """A year of answers to every question of the course, three in ten of them wrong."""
    dice, start = Random(count), int(time() * 1000) - YEAR_MS
    slips = {drill: ids for topic in outline for drill, ids in topic["slips"].items()}
    written = [
        f"quiz.{name}:{stamp}"
        for topic in outline
        for kind, name, stamp in topic["tasks"]
        if kind == "quiz"
    ]
    records = {"learner:name": {"name": "김하늘", "at": start, "seq": start}}
    for number in range(count):
        drill = dice.choice(list(slips))
        attempt = {"verdict": "correct", "traps": slips[drill], "source": "practice"}
        if dice.random() < 0.3:
            attempt = {"verdict": "wrong", "source": "practice"}
            if slips[drill]:
                attempt |= {"slip": dice.choice(slips[drill]), "slipName": "분모를 잘못 고름"}
        is_written = written and number % 20 == 0
        question = written.pop(0) if is_written else f"{drill}:{dice.randrange(2**31)}"
        at = start + YEAR_MS * number // count
        records[f"attempt:{question}"] = attempt | {"at": at, "seq": at}
    return records


def _follow(address):
    return f"""$("#contents a[href$='{address}']").click()"""


def _visit(url, page, count):
    page.goto(url + "progress/")
    until(page, "$('.totals')")
    file = exported(COURSE, history(outline_on(page.locator("[data-study]")), count)).decode()
    page.evaluate("text => { window.file = new File([text], 'progress.json') }", file)
    shown = f"$('.totals > :last-child').textContent.endsWith('/ {count:,}')"
    imported = f"$('[data-message]').textContent.includes('합쳤습니다') && {shown}"
    yield "importing them", timed(page, "choose($('[type=file]'), [file])", imported)
    yield "typing a name, the longest stall", typing_stall(page, "[name=learner]")
    saved = "$('[data-message]').textContent.includes('.json')"
    yield "exporting them", timed(page, "$('[data-action=export]').click()", saved)
    text = "$('[data-hand-in] textarea').value"
    yield "the text to hand in", timed(page, "$('[data-action=hand-in]').click()", text)

    yield "opening practice", timed(page, _follow("practice/"), "$('[data-next]')")
    questions = []
    for _ in range(5):
        page.evaluate("$('[data-quiz] summary').click()")
        page.wait_for_timeout(500)  # less than anyone takes to read the solution
        onward = "window.asked = $('[data-quiz]'); $('[data-next]').click()"
        questions.append(timed(page, onward, "$('[data-quiz]') !== asked"))
    yield "the next practice question", sorted(questions)[2]

    page.evaluate(_follow("exam/"))
    until(page, "$('[data-study=exam][data-ready]')")
    start = "$('[data-setup]').requestSubmit()"
    yield "starting an exam", timed(page, start, "$('[data-question]')")
    pick = "$('[data-question]:not(:has(:checked)) input').click()"
    yield "an answer in it", timed(page, pick, rounds=5)
    yield "handing it in", timed(page, "$('[data-insist]').click()", "$('[data-score]')")
    yield "opening the progress page", timed(page, _follow("progress/"), "$('.totals')")

    live = "$('[data-lab=threshold][data-state=live]')"
    yield "opening a lesson", timed(page, _follow("lessons/threshold/"), live)
    page.locator(f"{QUIZ} input").fill("0.45")
    graded = f"$({json.dumps(QUIZ)}).dataset.verdict"
    yield "answering its quiz", timed(page, f"$({json.dumps(QUIZ)}).requestSubmit()", graded)
    yield "typing in its mission, the longest stall", typing_stall(page, "[data-mission] textarea")


def measure(browser, url):
    yield from side_by_side(browser, "Stored attempts", ATTEMPTS, partial(_visit, url))
