"""From choosing the files of a class, or pasting their texts, to the finished table."""

import json
from functools import partial
from random import Random

from bench.stopwatch import side_by_side, timed, until
from school_class import NOW, exported, outline_on, records_of

from silseup.browser.study.hand_in import write

COURSE = "classifier-metrics"
LEARNERS = (5, 200)


def _class(outline, index, size):
    """Each has finished the course, missed 30 questions, solved 200 and sat three exams."""
    dice = Random(0)
    for number in range(size):
        questions = dice.sample(sorted(index["questions"]), 30)
        missed = {name: dice.choice(sorted(index["slips"])) for name in questions}
        exams = [(code, dice.randint(0, 10), 10) for code in ("1", "2", "")]
        yield records_of(outline, f"학생 {number}", str(number), len(outline), missed, exams, 200)


def _visit(url, page, size):
    page.goto(url + "teachers/")
    until(page, "$('[data-class] [data-ready] [data-python=ready]')")
    block = page.locator("[data-class] [data-ready]")
    outline = outline_on(block)
    index = json.loads(block.locator("[data-index]").get_attribute("data-index"))
    records = list(_class(outline, index, size))
    page.evaluate(
        "texts => { window.files = texts.map((text, at) => new File([text], `${at}.json`)) }",
        [exported(COURSE, one).decode() for one in records],
    )
    whole = f"$('[data-class] tbody')?.rows.length === {size}"
    yield "from files (5 s)", timed(page, "choose($('[data-class] [type=file]'), files)", whole)
    details = "$('.class-details')"
    yield "one learner's details", timed(page, "$('[data-learner] button').click()", details)

    page.once("dialog", lambda dialog: dialog.accept())
    timed(page, "$('[data-class] [data-action=clear]').click()", "!$('[data-learner]')")
    texts = [write(COURSE, outline, one, NOW)["text"] for one in records]
    block.locator("textarea").evaluate("(box, text) => { box.value = text }", "\n".join(texts))
    yield "from pasted texts (5 s)", timed(page, "$('[data-class] [type=submit]').click()", whole)


def measure(browser, url):
    yield from side_by_side(browser, "Learners in the class table", LEARNERS, partial(_visit, url))
