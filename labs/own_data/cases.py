"""Reading the two chosen columns, and accounting for every row that cannot be used."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import compress
from operator import not_
from typing import NamedTuple, Protocol

from labs.own_data.columns import MOST_LABELS, Column
from labs.own_data.notation import loose_number
from labs.own_data.table import Block, Table
from labs.own_data.words import NO_POSITIVE, TOTALS, is_missing, key_of, polarity, usual_positive

MOST_SPELLINGS = 100
LISTED_PROBLEMS = 10
LONGEST_QUOTE = 24


class Unusable(Exception):
    """The chosen column cannot serve. The message is for the learner."""


class Label(NamedTuple):
    """The ways in which one label is written, the commonest first."""

    spellings: list[str]
    rows: int


class ScoreReader(Protocol):
    def number(self, cell: str) -> float | None: ...

    def all_numbers(self, text: str) -> list[float] | None: ...


@dataclass
class Cases:
    positives: list[float] = field(default_factory=list)
    negatives: list[float] = field(default_factory=list)
    left_out: int = 0
    problems: list[tuple[int, str]] = field(default_factory=list)  # the first: row and cause
    bad_labels: set[str] = field(default_factory=set)
    bad_scores: set[str] = field(default_factory=set)


def shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}…"


def quoted(text: str) -> str:
    return f"‘{shortened(text)}’"


def labels_in(table: Table, column: Column) -> dict[str, Label] | None:
    """Every label by its key, or None if there are too many for these to be labels."""
    spellings: Counter[str] = Counter()
    for block in table.blocks:
        spellings.update(block.cells(column.index))
        if len(spellings) > MOST_SPELLINGS:
            return None
    labels: dict[str, Label] = {}
    # Subtotals, and the header again where files were joined end to end.
    header = key_of(column.name)
    strays = TOTALS | {header} if column.role and polarity(header) is None else TOTALS
    for spelling, rows in spellings.most_common():
        key = key_of(spelling)
        if not is_missing(key) and key not in strays:
            known = labels.get(key, Label([], 0))
            labels[key] = Label([*known.spellings, spelling], known.rows + rows)
    if "+" not in labels:  # without its partner, a dash only marks an empty cell
        labels.pop("-", None)
    return dict(sorted(labels.items())) if len(labels) <= MOST_LABELS else None


class Verdicts(NamedTuple):
    """Reads a column of predicted labels as the scores 1 and 0."""

    scores: Mapping[str, float]

    def number(self, cell: str) -> float | None:
        return self.scores.get(cell)

    def all_numbers(self, text: str) -> list[float] | None:
        return None


def verdicts(
    predicted: Mapping[str, Label], labels: Collection[str], positive: str
) -> Verdicts | None:
    """None unless the predictions are labels: the truth's own, or a usual pair such as 0 and 1."""
    sides: dict[str, bool]
    in_words = any(loose_number(key) is None for key in predicted if key in labels)
    if set(predicted) <= set(labels):
        sides = {key: key == positive for key in predicted}
    elif usual_positive(predicted):
        inverted = positive != NO_POSITIVE and polarity(positive) is False
        sides = {key: polarity(key) is not inverted for key in predicted}
    elif in_words:
        sides = {key: key == positive for key in predicted if key in labels}
    else:
        return None
    return Verdicts({cell: float(sides[key]) for key in sides for cell in predicted[key].spellings})


def _cause(label: str | None, score: str) -> str:
    """`label` is given if it is the label that is at fault."""
    if label is not None:
        return f"정답이 {quoted(label)}입니다" if label.strip() else "정답이 비어 있습니다"
    if not score.strip():
        return "점수가 비어 있습니다"
    if loose_number(score) is not None:
        return f"점수 {quoted(score)}의 표기가 다른 행과 다릅니다"
    return f"점수 {quoted(score)}의 값을 읽을 수 없습니다"


def _sift(
    block: Block,
    truth: Column,
    score: Column,
    sides: Mapping[str, bool],
    reader: ScoreReader,
    cases: Cases,
) -> None:
    """The slow way, for a block that holds something unusual."""
    cells = zip(block.numbers, block.cells(truth.index), block.cells(score.index), strict=True)
    for number, label, cell in cells:
        side, value = sides.get(label), reader.number(cell)
        if side is not None and value is not None:
            (cases.positives if side else cases.negatives).append(value)
            continue
        cases.left_out += 1
        if side is None:
            cases.bad_labels.add(label.strip())
        else:
            cases.bad_scores.add(cell.strip())
        if len(cases.problems) < LISTED_PROBLEMS:
            cases.problems.append((number, _cause(label if side is None else None, cell)))


def read_cases(
    table: Table,
    truth: Column,
    score: Column,
    sides: Mapping[str, bool],
    reader: ScoreReader,
    progress: Callable[[float], None],
) -> Cases:
    """`sides` tells, for each spelling of a label, whether it is positive."""
    cases = Cases()
    for done, block in enumerate(table.blocks, 1):
        flags: Sequence[bool | None] = list(map(sides.get, block.cells(truth.index)))
        values = reader.all_numbers(block.text(score.index))
        if values is None or None in flags:
            _sift(block, truth, score, sides, reader, cases)
        else:
            cases.positives += compress(values, flags)
            cases.negatives += compress(values, map(not_, flags))
        if len(cases.bad_scores) > MOST_SPELLINGS:
            break
        progress(done / len(table.blocks))
    if len(cases.bad_scores) > MOST_SPELLINGS or not (cases.positives or cases.negatives):
        number, cause = cases.problems[0]
        advice = " 수식이라면 엑셀에서 열어 다시 저장해 주세요." if table.sheet else ""
        raise Unusable(
            f"{quoted(score.title)}에서 점수를 읽지 못했습니다. "
            f"예를 들어 {table.place(number)}은 {cause}.{advice}"
        )
    return cases
