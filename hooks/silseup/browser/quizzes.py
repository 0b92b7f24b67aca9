"""The browser's entry points for questions."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypedDict

from silseup.browser.quiz_form import feedback, form_body
from silseup.browser.references import evaluate, resolve
from silseup.browser.study.attempts import attempt_record
from silseup.browser.study.records import Record
from silseup.kit.drills import Drill
from silseup.kit.language import t
from silseup.kit.markup import Markup, tag
from silseup.kit.questions import Answer, Choices, Numeric, Option, Slip


class Spec(TypedDict, total=False):
    """How a page names an answer: by an expression, by its right options, or by a drill's seed."""

    expression: str
    modules: list[str]
    settings: dict[str, Any]  # the quiz's own `places` and `proportion`
    correct: list[bool]
    slips: list[Slip | None]
    drill: str
    seed: int


class Graded(TypedDict):
    verdict: str
    feedback: str
    attempt: Record


def answer_of(spec: Spec, notes: Sequence[str] = ()) -> Answer:
    """`notes` is the HTML of each written option's feedback, which stands in the page."""
    if "drill" in spec:
        generator: Drill = resolve(spec["drill"])
        return generator.question(spec["seed"]).answer
    if "expression" in spec:
        found = evaluate(spec["expression"], spec["modules"])
        if not isinstance(found, Numeric):
            whole = isinstance(found, int) and not spec["settings"].get("proportion")
            found = Numeric(found, places=0 if whole else 2)
        return replace(found, **spec["settings"])
    written = zip(spec["correct"], notes, spec["slips"], strict=True)
    return Choices(
        [
            Option(None, correct, Markup(note), Slip(*slip) if slip else None)
            for correct, note, slip in written
        ]
    )


def grade(spec: Spec, response: Sequence[str], notes: Sequence[str] = ()) -> Graded:
    return graded(answer_of(spec, notes), response)


def graded(answer: Answer, response: Sequence[str]) -> Graded:
    """`attempt` is what progress keeps, if this is the question's first graded answer."""
    result = answer.grade(response)
    return {
        "verdict": result.verdict,
        "feedback": str(feedback(result)),
        "attempt": attempt_record(answer, result),
    }


def draw(drill: str, seed: int) -> str:
    """The inside of a drill's form, for one seed."""
    generator: Drill = resolve(drill)
    another = tag("button", t("quiz.another"), type="button", class_="button", data_another=True)
    return str(form_body(generator.question(seed), another))
