"""What a learner has missed, when it returns, and which slips remain.

Attempts are replayed in the order they were made. The clock only ever delays a review, and only
while it agrees with the last answer's time, so a wrong clock can hide nothing.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from silseup.browser.study.attempts import Attempt
from silseup.browser.study.outline import Outline
from silseup.kit.questions import Slip

HOUR_MS = 3_600_000
# A day after the miss is put right, and six days after that. Each is a few hours short, so that
# tomorrow's study session need not start later than today's ended.
WAITS_MS = (20 * HOUR_MS, (6 * 24 - 4) * HOUR_MS)
ANSWERS_TO_CLEAR_A_SLIP = 3


class Remedy(NamedTuple):
    """The drills that practise a miss, and the slip that their questions must allow, if any."""

    drills: frozenset[str]
    slip_id: str | None = None

    def is_given_by(self, attempt: Attempt) -> bool:
        return attempt.question in self.drills and self.slip_id in (None, *attempt.avoided)


def remedy(outline: Outline, topic_name: str, slip: Slip | None) -> Remedy:
    """A lesson's own drills. One with none, such as a summary, borrows those of earlier lessons."""
    place = [topic["name"] for topic in outline].index(topic_name)
    topics = [outline[place]] if outline[place]["drills"] else outline[:place]
    slips = {drill: ids for topic in topics for drill, ids in topic["slips"].items()}
    if slip and (fitting := frozenset(drill for drill, ids in slips.items() if slip.id in ids)):
        return Remedy(fitting, slip.id)
    return Remedy(frozenset(slips))


@dataclass
class Review:
    """A missed question. `passed` counts the right answers since then that came when it was due."""

    miss: Attempt
    remedy: Remedy
    passed: int = 0
    passed_at: int = 0

    def is_due(self, now: int) -> bool:
        return not self.passed or not 0 <= now - self.passed_at < WAITS_MS[self.passed - 1]


def reviews(outline: Outline, attempts: Sequence[Attempt]) -> list[Review]:
    """Those that are due or will be. A right answer passes its own drill's, and one written one."""
    waiting: dict[str, Review] = {}
    written: dict[str, Review] = {}
    for attempt in attempts:
        question = attempt.question
        if attempt.solved:
            own = [waiting[question]] if question in waiting else []
            answered = [one for one in written.values() if question in one.remedy.drills]
            for review in _first_passed(own, attempt) + _first_passed(answered, attempt):
                review.passed, review.passed_at = review.passed + 1, attempt.at
                if review.passed > len(WAITS_MS):
                    del waiting[review.miss.question]
                    written.pop(review.miss.question, None)
        elif not attempt.is_written:
            waiting[question] = Review(attempt, Remedy(frozenset([question])))
        elif (found := remedy(outline, attempt.topic, attempt.slip)).drills:
            waiting[question] = written[question] = Review(attempt, found)
    return list(waiting.values())


def _first_passed(waiting: list[Review], attempt: Attempt) -> list[Review]:
    """The review that fewest drills can pass goes first, as the others have more chances."""
    due = [one for one in waiting if one.remedy.is_given_by(attempt) and one.is_due(attempt.at)]
    return due and [min(due, key=lambda review: (review.passed, len(review.remedy.drills)))]


@dataclass
class SlipHistory:
    """`answers_left` holds, for each topic where the slip remains, the right answers it needs."""

    slip: Slip
    made: int = 0
    answers_left: dict[str, int] = field(default_factory=dict)
    remedies: dict[str, Remedy] = field(default_factory=dict)


def slip_histories(outline: Outline, attempts: Sequence[Attempt]) -> list[SlipHistory]:
    """Those that remain come first, and among them the most frequent."""
    found: dict[str, SlipHistory] = {}
    practised_by: dict[str, list[tuple[SlipHistory, str]]] = {}
    for attempt in attempts:
        if slip := attempt.slip:
            if not (history := found.get(slip.id)):
                history = found[slip.id] = SlipHistory(slip)
            history.slip, history.made = slip, history.made + 1
            history.answers_left[attempt.topic] = ANSWERS_TO_CLEAR_A_SLIP
            if attempt.topic not in history.remedies:
                history.remedies[attempt.topic] = remedy(outline, attempt.topic, slip)
                for drill in history.remedies[attempt.topic].drills:
                    practised_by.setdefault(drill, []).append((history, attempt.topic))
        elif attempt.solved:
            for history, topic in practised_by.get(attempt.question, ()):
                if topic in history.answers_left and history.remedies[topic].is_given_by(attempt):
                    history.answers_left[topic] -= 1
                    if not history.answers_left[topic]:
                        del history.answers_left[topic]
    return sorted(found.values(), key=lambda history: (not history.answers_left, -history.made))
