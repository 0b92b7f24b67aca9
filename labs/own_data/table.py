"""A sheet of text cells, kept compactly enough for a million rows."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress, islice, zip_longest
from typing import NamedTuple

from labs.own_data.header import Body, Row, filled, find_top, is_footer
from labs.own_data.notation import JOINER
from silseup.kit.files import Refused
from silseup.kit.numbers import whole

MOST_ROWS = 2_000_000
MOST_COLUMNS = 200
BLOCK_ROWS = 2048
HEAD_ROWS = 90
MOST_FOOTER_ROWS = 5
TOO_MANY_ROWS = f"{whole(MOST_ROWS)}행까지만 읽을 수 있습니다. 일부를 무작위로 뽑아 저장해 주세요."
NOT_TEXT = "표가 아닌 내용이 들어 있습니다. 엑셀에서 ‘CSV UTF-8’ 형식으로 다시 저장해 주세요."


class Block(NamedTuple):
    """Some rows: their numbers as a spreadsheet shows them, and each column as one string."""

    numbers: Sequence[int]
    columns: list[str]

    @classmethod
    def of(cls, numbers: Sequence[int], rows: Sequence[Row]) -> "Block":
        return cls(numbers, list(map(JOINER.join, zip_longest(*rows, fillvalue=""))))

    def text(self, column: int) -> str:
        has_column = column < len(self.columns)
        return self.columns[column] if has_column else JOINER * (len(self.numbers) - 1)

    def cells(self, column: int) -> list[str]:
        return self.text(column).split(JOINER)

    def rows(self) -> list[Row]:
        return list(zip(*(text.split(JOINER) for text in self.columns), strict=True))


@dataclass(eq=False)
class Table:
    """Empty rows are gone. Every other row left out of `blocks` is listed here by its number."""

    sheet: str
    header: Row | None = None
    header_number: int = 0
    width: int = 0
    blocks: list[Block] = field(default_factory=list)
    titles: list[int] = field(default_factory=list)
    footers: list[int] = field(default_factory=list)
    overlong: list[int] = field(default_factory=list)
    short: list[int] = field(default_factory=list)  # these are kept, with empty cells added
    line_breaks: Counter[int] = field(default_factory=Counter)  # inside the cells of a row

    def name(self, column: int) -> str:
        named = self.header is not None and column < len(self.header)
        return self.header[column].strip() if self.header and named else ""

    def place(self, number: int) -> str:
        """A row as Excel numbers it, and as a text editor does where that differs."""
        line = number + sum(count for row, count in self.line_breaks.items() if row < number)
        return f"{whole(number)}행" + (f"(파일의 {whole(line)}번째 줄)" if line != number else "")


def _batches(rows: Iterable[Row], table: Table) -> Iterator[tuple[Sequence[int], list[Row]]]:
    rows, start = iter(rows), 1
    while batch := list(islice(rows, BLOCK_ROWS)):
        numbers: Sequence[int] = range(start, start + len(batch))
        start += len(batch)
        if start - 1 > MOST_ROWS:
            raise Refused(TOO_MANY_ROWS)
        contents = list(map("".join, batch))
        everything = "".join(contents)
        if JOINER in everything:
            raise Refused(NOT_TEXT)
        if "\n" in everything and not table.sheet:
            breaks = zip(numbers, contents, strict=True)
            table.line_breaks.update({at: text.count("\n") for at, text in breaks if "\n" in text})
        if not all(map(str.strip, contents)):
            kept = list(map(str.strip, contents))
            numbers, batch = array("l", compress(numbers, kept)), list(compress(batch, kept))
        if batch:
            yield numbers, batch


def _add(table: Table, numbers: Sequence[int], rows: list[Row]) -> None:
    # A workbook's cells know their columns. In text, a stray separator moves every later cell.
    if table.sheet:
        table.width = max(table.width, *map(len, rows), 0)
    elif set(map(len, rows)) != {table.width}:
        fits = [not filled(row[table.width :]) for row in rows]
        table.overlong += (at for at, fit in zip(numbers, fits, strict=True) if not fit)
        table.short += (at for at, row in zip(numbers, rows, strict=True) if len(row) < table.width)
        numbers = array("l", compress(numbers, fits))
        rows = [row[: table.width] for row in compress(rows, fits)]
    if rows:
        table.blocks.append(Block.of(numbers, rows))


def _check_width(width: int) -> None:
    if width > MOST_COLUMNS:
        raise Refused(f"열은 {MOST_COLUMNS}개까지 읽습니다. 정답 열과 점수 열만 남겨 주세요.")


def _take_footers(table: Table, body: Body) -> None:
    while table.blocks and len(table.footers) < MOST_FOOTER_ROWS:
        numbers, rows = table.blocks[-1].numbers, table.blocks[-1].rows()
        if not is_footer(rows[-1], body):
            break
        table.footers.insert(0, numbers[-1])
        table.blocks[-1:] = [Block.of(numbers[:-1], rows[:-1])] if len(rows) > 1 else []
    table.short = [number for number in table.short if number not in table.footers]


def read_table(
    rows: Iterable[Row], sheet: str = "", tick: Callable[[], None] = lambda: None
) -> Table:
    """`sheet` is empty for a text file. `tick` is called after every few thousand rows."""
    table = Table(sheet)
    batches = _batches(rows, table)
    numbers, first = next(batches, ((), []))
    if not first:
        return table
    _check_width(max(map(len, first)))
    top = find_top(first[:HEAD_ROWS])
    table.titles = list(numbers[: top.data if top.header is None else top.header])
    if top.header is None:
        table.width = Counter(map(len, first[top.data :])).most_common(1)[0][0]
    else:
        table.header, table.header_number = first[top.header], numbers[top.header]
        table.width = len(table.header)
    _add(table, numbers[top.data :], first[top.data :])
    for batch in batches:
        _add(table, *batch)
        _check_width(table.width)
        tick()
    head = first[top.data : HEAD_ROWS]
    _take_footers(table, Body(head[: max(len(head) // 2, len(head) - MOST_FOOTER_ROWS, 1)]))
    return table
