"""A learner's first answer to each question, wherever it was asked, with its topic and slip."""

from typing import NamedTuple

from silseup.browser.study.outline import Outline
from silseup.browser.study.records import Record, Records, of_kind
from silseup.kit.questions import Answer, Grade, Numeric, Slip, cut_off

WRITTEN = "quiz."


class Attempt(NamedTuple):
    """`question` is a drill's name or `quiz.ID`. `avoided` holds the slips that were not made."""

    question: str
    topic: str
    verdict: str
    slip: Slip | None = None
    avoided: tuple[str, ...] = ()
    at: int = 0
    source: str = ""

    @property
    def solved(self) -> bool:
        return self.verdict == "correct"

    @property
    def is_written(self) -> bool:
        return self.question.startswith(WRITTEN)


def slips_of(answer: Answer) -> list[Slip]:
    """The slips that a question gives the chance to make."""
    if isinstance(answer, Numeric):
        slips = [mistake.slip for mistake in answer.mistakes] + [cut_off()] * bool(answer.places)
    else:
        slips = [option.slip for option in answer.options if option.slip and not option.correct]
    return sorted(set(slips))


def possible_slips(answer: Answer) -> list[str]:
    return sorted({slip.id for slip in slips_of(answer)})


def attempt_record(answer: Answer, grade: Grade) -> Record:
    if grade.slip:
        return {"verdict": grade.verdict, "slip": grade.slip.id, "slipName": grade.slip.name}
    if grade.verdict == "correct":
        return {"verdict": grade.verdict, "traps": possible_slips(answer)}
    return {"verdict": grade.verdict}


def attempts_in(outline: Outline, records: Records) -> list[Attempt]:
    """In the order they were made. Those at questions that no topic has any more are left out."""
    topics = {drill: topic["name"] for topic in outline for drill in topic["drills"]} | {
        WRITTEN + name: topic["name"]
        for topic in outline
        for kind, name, _ in topic["tasks"]
        if kind == "quiz"
    }
    return [
        Attempt(
            question,
            topics[question],
            record["verdict"],
            Slip(record["slip"], record.get("slipName", "")) if "slip" in record else None,
            tuple(record.get("traps", ())),
            record["at"],
            record.get("source", ""),
        )
        for key, record in of_kind(records, "attempt").items()
        if (question := key.partition(":")[0]) in topics
    ]
