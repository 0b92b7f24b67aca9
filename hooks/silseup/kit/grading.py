"""The browser's entry points for questions."""

from collections.abc import Sequence
from typing import TypedDict

from silseup.kit.drills import Drill
from silseup.kit.markup import Markup, tag
from silseup.kit.questions import Answer, Choices, Numeric, Option
from silseup.kit.quiz_form import feedback, form_body
from silseup.kit.references import evaluate, resolve


class Spec(TypedDict, total=False):
    """How a page names an answer: by an expression, by its right options, or by a drill's seed."""

    expression: str
    modules: list[str]
    correct: list[bool]
    drill: str
    seed: int


class Graded(TypedDict):
    verdict: str
    feedback: str
    slip: str | None


def answer_of(spec: Spec, notes: Sequence[str] = ()) -> Answer:
    """`notes` is the HTML of each written option's feedback, which stands in the page."""
    if "drill" in spec:
        generator: Drill = resolve(spec["drill"])
        return generator.question(spec["seed"]).answer
    if "expression" in spec:
        found = evaluate(spec["expression"], spec["modules"])
        if isinstance(found, Numeric):
            return found
        return Numeric(found, places=0 if isinstance(found, int) else 2)
    pairs = zip(spec["correct"], notes, strict=True)
    return Choices([Option(None, correct, Markup(note)) for correct, note in pairs])


def grade(spec: Spec, response: Sequence[str], notes: Sequence[str] = ()) -> Graded:
    result = answer_of(spec, notes).grade(response)
    return {
        "verdict": result.verdict,
        "feedback": str(feedback(result)),
        "slip": result.slip.id if result.slip else None,
    }


def draw(drill: str, seed: int) -> str:
    """The inside of a drill's form, for one seed."""
    generator: Drill = resolve(drill)
    another = tag("button", "새 문제", type="button", class_="button", data_another=True)
    return str(form_body(generator.question(seed), another))
