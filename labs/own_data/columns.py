"""Which column holds the truth and which the score. None means that the learner must say."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from labs.own_data.notation import loose_number
from labs.own_data.table import Table
from labs.own_data.words import (
    PLAIN_LABEL_NAMES,
    Role,
    is_missing,
    key_of,
    mentioned,
    role_of,
    speaks_for,
    usual_positive,
)

MOST_LABELS = 20
SAMPLED_BLOCKS = 6
SAMPLED_CELLS = 300


@dataclass(frozen=True)
class Column:
    """What a column seems to hold, going by cells from all over the table."""

    index: int
    name: str
    role: Role | None
    keys: frozenset[str]
    numeric: bool
    fractional: bool
    unit: bool  # nearly all between 0 and 1

    @property
    def title(self) -> str:
        return self.name or f"{self.index + 1}번째 열"

    @property
    def holds_labels(self) -> bool:
        return 0 < len(self.keys) <= MOST_LABELS and not self.fractional


def _column(table: Table, index: int) -> Column:
    blocks = table.blocks[:: -(-len(table.blocks) // SAMPLED_BLOCKS)]
    cells = [cell for block in blocks for cell in block.cells(index)]
    # An odd step, so that labels which take turns are both seen.
    cells = cells[:: len(cells) // SAMPLED_CELLS | 1]
    name = table.name(index)
    keys = [key for key in map(key_of, cells) if not is_missing(key) and key != key_of(name)]
    numbers = [number for number in map(loose_number, keys) if number is not None]
    numeric = 2 * len(numbers) > len(keys)
    fractional = numeric and 4 * sum(number % 1 > 0 for number in set(numbers)) > len(set(numbers))
    unit = numeric and sum(0 <= number <= 1 for number in numbers) >= 0.9 * len(numbers)
    role = role_of(name)
    counts_up = len(numbers) > 2 and all(low < high for low, high in pairwise(numbers))
    if role is None and counts_up and not fractional:
        role = "id"
    distinct = frozenset(keys) - ({"-"} if "+" not in keys else set())
    return Column(index, name, role, distinct, numeric, fractional, unit)


def describe(table: Table) -> list[Column]:
    return [_column(table, index) for index in range(table.width)]


def _best_tier(*tiers: Iterable[Column]) -> list[Column]:
    return next(filter(None, map(list, tiers)), [])


def truth_column(columns: Sequence[Column]) -> Column | None:
    labelled = [column for column in columns if column.holds_labels]
    unnamed = [column for column in labelled if column.role is None]
    others = [column for column in columns if column.keys and column.role != "id"]
    # A column of 0 and 1 may as well be a feature, unless there is nothing else it could be for.
    is_bare = len(others) <= 2 or not any(column.role == "prediction" for column in columns)
    found = _best_tier(
        (column for column in labelled if column.role == "truth"),
        (column for column in labelled if column.role == "label"),
        (column for column in unnamed if is_bare and usual_positive(column.keys)),
        (column for column in unnamed if len(others) <= 2),
    )
    named = [column for column in columns if column.role == "truth"]
    if len(found) != 1 or (named and found[0] not in named):
        return None
    # `class`, `회원여부` or a bare 0 and 1 may be a feature, if another column would do.
    is_plain = found[0].role == "truth" or mentioned(found[0].name, PLAIN_LABEL_NAMES)
    has_rival = any(column is not found[0] and len(column.keys) == 2 for column in unnamed)
    return None if has_rival and not is_plain else found[0]


def score_column(
    columns: Sequence[Column], truth: Column, labels: Collection[str], positive: str | None
) -> Column | None:
    others = [column for column in columns if column is not truth and column.role != "id"]
    graded = [column for column in others if column.numeric and not column.holds_labels]
    found = _best_tier(
        # Even an empty one: it is the score that was meant, and no other column may stand in.
        (each for each in others if each.role == "score" and (each.numeric or not each.keys)),
        (column for column in graded if column.role == "prediction"),
        (column for column in graded if column.unit),
        (column for column in others if column.role == "prediction" and column.holds_labels),
        (column for column in others if column.fractional and len(others) == 1),
        (column for column in others if column.keys and len(columns) == 2),
    )
    has_rival = any(each.role == "prediction" and each not in found for each in others)
    if found and found[0].role is None and has_rival and found[0].name not in ("0", "1"):
        return None  # a prediction by name, and a column between 0 and 1 that may be a feature
    if (
        len(found) == 1
        and not found[0].unit
        and found[0].keys
        and any(each.unit for each in graded)
    ):
        return (
            None  # `credit_score` may be a feature, beside a column that looks like probabilities
        )
    if len(found) > 1 and positive is not None:
        sides = [speaks_for(column.name, labels, positive) for column in found]
        if None not in sides and sides.count(True) == 1:
            return found[sides.index(True)]
    return found[0] if len(found) == 1 else None
