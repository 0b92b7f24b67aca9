"""From a table and the learner's choices to a ranking, or else to the question that comes first."""

import weakref
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import NamedTuple

from labs.curves import Ranking
from labs.own_data.cases import (
    Cases,
    Label,
    Unusable,
    Verdicts,
    labels_in,
    quoted,
    read_cases,
    verdicts,
)
from labs.own_data.columns import MOST_LABELS, Column, score_column, truth_column
from labs.own_data.notation import DECIMAL, THOUSANDS, Notation
from labs.own_data.scale import Scale
from labs.own_data.table import Table
from labs.own_data.words import NO_POSITIVE, speaks_for, usual_positive

HIGH, LOW = "high", "low"  # which scores mean positive
COMPLEMENT_PLACES = 15  # 1 − 0.9 is a hair under 0.1 until it is rounded


class Choices(NamedTuple):
    """The texts of the lab's drop-down lists, each empty until the learner chooses."""

    sheet: str = ""
    truth: str = ""
    score: str = ""
    positive: str = ""
    comma: str = ""
    direction: str = ""


@dataclass(eq=False)
class Result:
    ranking: Ranking
    cases: Cases
    reader: Notation | Verdicts
    scale: Scale
    lowest: float
    complemented: bool  # whether low scores meant positive, and became 1 − score

    def __post_init__(self) -> None:
        # The shared charts cache by ranking, and would keep an earlier file's scores in memory.
        weakref.finalize(self, vars(self.ranking).clear)

    @property
    def is_hard(self) -> bool:
        """Whether the file holds predicted labels instead of scores."""
        return isinstance(self.reader, Verdicts)


@dataclass(eq=False)
class Analysis:
    """Filled in from the top, as far as there are answers. It ends in a question or a result."""

    table: Table
    columns: Sequence[Column]
    truth: Column | None = None
    labels: dict[str, Label] = field(default_factory=dict)
    positive: str | None = None
    score: Column | None = None
    asks_comma: bool = False
    comma: str | None = None
    direction: str | None = HIGH
    question: str = ""
    is_unusable: bool = False
    result: Result | None = None

    def label_name(self, key: str) -> str:
        return "양성 없음" if key == NO_POSITIVE else self.labels[key].spellings[0].strip()


class _Ask(Exception):
    """Only the learner knows."""


def _picked(columns: Sequence[Column], text: str) -> Column | None:
    return next((column for column in columns if str(column.index) == text), None)


def _choose_columns(found: Analysis, choices: Choices) -> tuple[Column, Column, str]:
    truth = found.truth = _picked(found.columns, choices.truth) or truth_column(found.columns)
    found.score = _picked(found.columns, choices.score)
    if truth is None:
        raise _Ask("실제 정답이 든 열을 골라 주세요. 모델이 예측한 값이 든 열이 아닙니다.")
    found.labels = labels_in(found.table, truth) or {}
    if not found.labels:
        raise Unusable(
            f"{quoted(truth.title)}에는 정답이 없거나, 값이 {MOST_LABELS}가지를 넘습니다. "
            "정답 열에는 0과 1 같은 레이블이 있어야 합니다."
        )
    is_option = choices.positive in (*found.labels, NO_POSITIVE)
    found.positive = choices.positive if is_option else usual_positive(found.labels)
    found.score = found.score or score_column(found.columns, truth, found.labels, found.positive)
    if found.positive is None:
        raise _Ask("어느 값이 양성, 곧 찾아내려는 쪽인지 골라 주세요.")
    if found.score is None:
        raise _Ask("모델이 매긴 점수(또는 예측)가 든 열을 골라 주세요.")
    if found.score is truth:
        raise _Ask("정답 열과 점수 열이 같습니다. 서로 다른 열을 골라 주세요.")
    return truth, found.score, found.positive


def _reader(found: Analysis, score: Column, positive: str, comma: str) -> Notation | Verdicts:
    predicted = labels_in(found.table, score) if score.holds_labels else None
    if predicted and (hard := verdicts(predicted, found.labels, positive)):
        return hard
    notation = Notation.of([block.text(score.index) for block in found.table.blocks])
    found.asks_comma = score.numeric and notation.has_comma and notation.comma is None
    if not found.asks_comma:
        return notation
    if comma not in (DECIMAL, THOUSANDS):
        raise _Ask("점수에 든 쉼표가 소수점인지 천 단위 구분인지 골라 주세요.")
    found.comma = comma
    return replace(notation, comma=comma)


def _direction(found: Analysis, score: Column, positive: str, chosen: str) -> str:
    if chosen in (HIGH, LOW):
        return chosen
    if positive != NO_POSITIVE and speaks_for(score.name, found.labels, positive) is False:
        found.direction = None
        raise _Ask(
            f"{quoted(score.title)} 열은 이름으로 보아 양성이 아닌 쪽의 점수 같습니다. "
            "점수의 방향을 골라 주세요."
        )
    return HIGH


def _ends(ranking: Ranking) -> tuple[float, float]:
    classes = [scores for scores in (ranking.positives, ranking.negatives) if scores]
    return min(scores[0] for scores in classes), max(scores[-1] for scores in classes)


def _ranked(cases: Cases, direction: str, complemented: bool) -> Ranking:
    """Takes the scores out of `cases`, where each is a whole Python object."""
    classes = cases.positives, cases.negatives
    cases.positives, cases.negatives = [], []
    if direction == HIGH:
        return Ranking(*classes)
    if complemented:
        return Ranking(*([round(1 - each, COMPLEMENT_PLACES) for each in one] for one in classes))
    return Ranking(*([-each for each in one] for one in classes))


def _complete(found: Analysis, choices: Choices, progress: Callable[[float], None]) -> Result:
    truth, score, positive = _choose_columns(found, choices)
    reader = _reader(found, score, positive, choices.comma)
    found.direction = _direction(found, score, positive, choices.direction)
    sides = {cell: key == positive for key, each in found.labels.items() for cell in each.spellings}
    cases = read_cases(found.table, truth, score, sides, reader, lambda done: progress(0.4 * done))
    scores = chain(cases.positives, cases.negatives)
    complemented = found.direction == LOW and all(0 <= each <= 1 for each in scores)
    ranking = _ranked(cases, found.direction, complemented)
    # The ranking keeps these. Each is a long silence, after which the page hears that we live.
    for done, slow in enumerate(("roc_auc", "average_precision", "hull")):
        progress(0.6 + 0.15 * done)
        getattr(ranking, slow)
    lowest, highest = _ends(ranking)
    return Result(ranking, cases, reader, Scale.of(lowest, highest), lowest, complemented)


def analyse(
    table: Table, columns: Sequence[Column], choices: Choices, progress: Callable[[float], None]
) -> Analysis:
    found = Analysis(table, columns)
    try:
        found.result = _complete(found, choices, progress)
    except (_Ask, Unusable) as obstacle:
        found.question, found.is_unusable = str(obstacle), isinstance(obstacle, Unusable)
    return found
