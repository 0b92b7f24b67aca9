"""Which question the practice page asks next."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from silseup.kit.drills import Dice, Drill
from silseup.kit.markup import Markup, tag
from silseup.kit.quiz_form import form_body
from silseup.kit.references import resolve
from silseup.kit.study.mastery import (
    CLEARING_RUN,
    Attempt,
    Habit,
    attempts_in,
    habits,
    missed_drills,
    traps,
)
from silseup.kit.study.outline import Outline, Refusal, Topic, chosen, lesson_link
from silseup.kit.study.papers import new_seed
from silseup.kit.study.records import readable

LONGEST_RUN = 2
MIXED_EVERY = 4
DRAWS_FOR_A_SLIP = 6


class Pick(NamedTuple):
    drill: Drill
    seed: int
    reason: str


def _provoking(habit: Habit, drills: Sequence[Drill], dice: Dice) -> Iterator[Pick]:
    """Questions on which this slip can be made."""
    left = CLEARING_RUN - habit.avoided
    reason = f"‘{habit.slip.name}’ 실수를 고치는 중입니다. {left}문제를 더 맞히면 됩니다."
    for drill in drills:
        for _ in range(DRAWS_FOR_A_SLIP):
            seed = new_seed(dice)
            if habit.slip.id in traps(drill.question(seed).answer):
                yield Pick(drill, seed, reason)


def _reviews(
    drills: Sequence[Drill], attempts: Sequence[Attempt], focus: str, dice: Dice
) -> Iterator[Pick]:
    """What needs another go, most pressing first."""
    remaining = {habit.slip.id: habit for habit in habits(attempts) if not habit.is_gone}
    if focus in remaining:
        yield from _provoking(remaining[focus], drills, dice)
    missed = missed_drills(attempts)
    for drill in drills:
        if miss := missed.get(drill.name):
            if miss.slip and miss.slip.id in remaining:
                yield from _provoking(remaining[miss.slip.id], [drill], dice)
            yield Pick(drill, new_seed(dice), "지난번에 맞히지 못한 유형입니다.")
    for habit in remaining.values():
        yield from _provoking(habit, drills, dice)


def choose(
    topics: Sequence[Topic],
    attempts: Sequence[Attempt],
    shown: Sequence[str],
    focus: str,
    dice: Dice,
) -> Pick:
    """`shown` names the drills of this sitting so far, and `focus` a slip to work on first."""
    drills: list[Drill] = [resolve(one) for topic in topics for one in topic["drills"].values()]
    overused = [
        drill for drill in drills if list(shown[-LONGEST_RUN:]) == [drill.name] * LONGEST_RUN
    ]
    drills = [drill for drill in drills if drill not in overused] or drills
    times_shown = Counter(shown)
    solved = Counter(attempt.drill for attempt in attempts if attempt.solved)
    topic_shown = {topic["name"]: sum(map(shown.count, topic["drills"])) for topic in topics}
    drills = sorted(dice.shuffled(drills), key=lambda drill: times_shown[drill.name])

    is_mixed_turn = (len(shown) + 1) % MIXED_EVERY == 0
    if not is_mixed_turn and (review := next(_reviews(drills, attempts, focus, dice), None)):
        return review
    least_practised = min(
        drills,
        key=lambda drill: (topic_shown[drill.topic], times_shown[drill.name], solved[drill.name]),
    )
    return Pick(least_practised, new_seed(dice), "")


def _form(pick: Pick, topic: Topic) -> Markup:
    onward = tag("button", "다음 문제", type="button", class_="button", data_next=True)
    return tag(
        "form",
        tag("p", lesson_link(topic), " · ", pick.drill.title, class_="origin"),
        tag("p", pick.reason, class_="reason") if pick.reason else None,
        form_body(pick.drill.question(pick.seed), onward),
        class_="quiz",
        autocomplete="off",
        tabindex=-1,
        aria_label=pick.drill.title,
        data_quiz=pick.drill.name,
        data_spec=json.dumps({"drill": pick.drill.reference, "seed": pick.seed}),
    )


def next_question(
    outline: Outline,
    records: Mapping[str, object],
    topics: Sequence[str],
    shown: Sequence[str],
    focus: str,
    seed: int,
) -> dict[str, str]:
    try:
        scope = chosen(outline, topics)
    except Refusal as refusal:
        return {"refused": str(refusal)}
    pick = choose(scope, attempts_in(readable(records)), shown, focus, Dice(seed))
    topic = next(topic for topic in scope if topic["name"] == pick.drill.topic)
    return {"view": _form(pick, topic), "drill": pick.drill.name}
