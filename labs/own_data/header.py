"""Where a table's titles end, which row names its columns, and which rows only sum it up."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from labs.own_data.notation import loose_number
from labs.own_data.words import TOTALS, is_missing, key_of, polarity, role_of

Row = Sequence[str]

MOST_TITLE_ROWS = 30


class Top(NamedTuple):
    """Positions among the first rows: of the header, if there is one, and of the first case."""

    header: int | None
    data: int


def filled(row: Row) -> list[str]:
    return [cell for cell in row if cell.strip()]


class Body:
    """What the columns hold, going by rows that are surely data."""

    def __init__(self, rows: Sequence[Row]) -> None:
        columns = [
            [cell for cell in column if not is_missing(key_of(cell))]
            for column in zip_longest(*rows, fillvalue="")
        ]
        self.keys = [set(map(key_of, cells)) for cells in columns]
        numbers = [[loose_number(cell) for cell in cells] for cells in columns]
        self.numeric = [2 * values.count(None) < len(values) for values in numbers]
        self.has_fractions = any(value % 1 for values in numbers for value in values if value)

    def numbers_in(self, row: Row) -> list[str]:
        pairs = zip(row, self.numeric, strict=False)
        return [cell for cell, numeric in pairs if numeric and loose_number(cell) is not None]

    def values_in(self, row: Row) -> int:
        """How many of the row's cells are labels, or also occur further down."""
        pairs = zip(map(key_of, row), self.keys, strict=False)
        return sum(key in keys or polarity(key) is not None for key, keys in pairs)

    def is_numbered_header(self, row: Row) -> bool:
        """pandas calls unnamed columns 0, 1, 2, and so it does the columns of `predict_proba`."""
        numbers = [cell.strip() for cell in row if loose_number(cell) is not None]
        counted = [str(number) for number in range(len(numbers))]
        alone = len(numbers) == 1 and not _known_names(row)
        return self.has_fractions and bool(numbers) and numbers == counted and not alone

    def could_be_header(self, row: Row) -> bool:
        if len(filled(row)) < 2 or self.numbers_in(row):
            return False
        return bool(_known_names(row)) or not self.values_in(row)

    def is_case(self, row: Row) -> bool:
        if len(filled(row)) < 2 or self.could_be_header(row):
            return False
        return len(self.numbers_in(row)) == sum(self.numeric) and self.values_in(row) > 0


def _known_names(row: Row) -> int:
    return sum(role_of(cell) is not None and polarity(key_of(cell)) is None for cell in row)


def find_top(rows: Sequence[Row]) -> Top:
    """`rows` are the first rows that are not empty."""
    body = Body(rows[min(len(rows) // 2, MOST_TITLE_ROWS) :])
    candidates = []
    for at, row in enumerate(rows[:MOST_TITLE_ROWS]):
        if body.could_be_header(row):
            candidates.append(at)
        elif body.is_numbered_header(row) and (not candidates or _known_names(row)):
            return Top(at, at + 1)
        elif body.is_case(row) or len(body.numbers_in(row)) > 1:
            break
    if candidates:
        header = max(candidates, key=lambda at: (_known_names(rows[at]), len(filled(rows[at])), at))
        return Top(header, header + 1)
    is_title = (
        len(filled(row)) < 2 and not body.numbers_in(row) and not body.values_in(row)
        for row in rows
    )
    return Top(None, next((at for at, title in enumerate(is_title) if not title), 0))


def is_footer(row: Row, body: Body) -> bool:
    """A totals row or a remark under the table."""
    cells = zip_longest(map(key_of, row), body.keys, fillvalue=None)
    if any(key and key.rstrip(":") in TOTALS and key not in (keys or ()) for key, keys in cells):
        return True
    return len(filled(row)) == 1 and not body.numbers_in(row) and not body.values_in(row)
