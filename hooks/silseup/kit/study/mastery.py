"""What a learner's first attempts say: which topics are mastered, and which slips remain."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from silseup.kit.questions import CUT_OFF, Answer, Grade, Numeric, Slip
from silseup.kit.study.outline import Topic
from silseup.kit.study.records import Record, Records, of_kind

RECENT = 10
ENOUGH = 5
MASTERED_SHARE = 0.8
CLEARING_RUN = 3


def traps(answer: Answer) -> list[str]:
    """The slips that a question gives the chance to make."""
    if isinstance(answer, Numeric):
        slips = [mistake.slip for mistake in answer.mistakes] + [CUT_OFF] * bool(answer.places)
    else:
        slips = [option.slip for option in answer.options if option.slip and not option.correct]
    return sorted({slip.id for slip in slips})


def attempt_record(answer: Answer, grade: Grade) -> Record:
    if grade.slip:
        return {"verdict": grade.verdict, "slip": grade.slip.id, "slipName": grade.slip.name}
    if grade.verdict == "correct":
        return {"verdict": grade.verdict, "traps": traps(answer)}
    return {"verdict": grade.verdict}


class Attempt(NamedTuple):
    drill: str
    solved: bool
    slip: Slip | None
    traps: Sequence[str]


def attempts_in(records: Records) -> list[Attempt]:
    return [
        Attempt(
            name.partition(":")[0],
            record["verdict"] == "correct",
            Slip(record["slip"], record.get("slipName", "")) if "slip" in record else None,
            record.get("traps", ()),
        )
        for name, record in of_kind(records, "attempt").items()
    ]


def missed_drills(attempts: Sequence[Attempt]) -> dict[str, Attempt]:
    """The drills whose latest question was not solved."""
    latest = {attempt.drill: attempt for attempt in attempts}
    return {drill: attempt for drill, attempt in latest.items() if not attempt.solved}


@dataclass
class Habit:
    """One slip: how often it was made, and how often it has been avoided since."""

    slip: Slip
    made: int = 0
    avoided: int = 0

    @property
    def is_gone(self) -> bool:
        return self.avoided >= CLEARING_RUN


def habits(attempts: Sequence[Attempt]) -> list[Habit]:
    """Those that remain come first, and among them the most frequent."""
    found: dict[str, Habit] = {}
    for attempt in attempts:
        if attempt.slip:
            before = found.get(attempt.slip.id)
            found[attempt.slip.id] = Habit(attempt.slip, before.made + 1 if before else 1)
        elif attempt.solved:
            for slip_id in found.keys() & attempt.traps:
                found[slip_id].avoided += 1
    return sorted(found.values(), key=lambda habit: (habit.is_gone, -habit.made))


class Mastery(NamedTuple):
    """`right` of the `recent` latest attempts were solved."""

    level: str
    right: int
    recent: int


def mastery(topic: Topic, attempts: Sequence[Attempt]) -> Mastery:
    recent = [attempt for attempt in attempts if attempt.drill in topic["drills"]][-RECENT:]
    right = sum(attempt.solved for attempt in recent)
    if not recent:
        level = "new"
    elif missed_drills(attempts).keys() & topic["drills"]:
        level = "review"
    elif len(recent) >= ENOUGH and right >= MASTERED_SHARE * len(recent):
        level = "mastered"
    else:
        level = "learning"
    return Mastery(level, right, len(recent))
