"""A sheet's cells as they were written, kept compactly enough for two million rows."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import compress, islice, zip_longest
from typing import NamedTuple

from silseup.kit.files import Refused
from silseup.kit.numbers import whole

from .notation import JOINER

Row = Sequence[str]

MOST_ROWS = 2_000_000
MOST_COLUMNS = 200
BLOCK_ROWS = 2048
HEAD_ROWS = 90
TOO_MANY_ROWS = f"{whole(MOST_ROWS)}행까지만 읽을 수 있습니다. 일부를 무작위로 뽑아 저장해 주세요."
TOO_MANY_COLUMNS = f"열은 {MOST_COLUMNS}개까지 읽습니다. 정답 열과 점수 열만 남겨 주세요."
NOT_TEXT = "표가 아닌 내용이 들어 있습니다. 엑셀에서 ‘CSV UTF-8’ 형식으로 다시 저장해 주세요."


def filled(row: Row) -> list[str]:
    return [cell for cell in row if cell.strip()]


def packed(cells: Iterable[str]) -> bytes:
    return JOINER.join(cells).encode()


class Block(NamedTuple):
    """Some rows: their numbers as a spreadsheet shows them, and each column as one text.

    That is kept as UTF-8, because a single emoji would make a `str` take four bytes a letter.
    """

    numbers: Sequence[int]
    lengths: bytes
    columns: list[bytes]

    def text(self, column: int) -> str:
        has_column = column < len(self.columns)
        return self.columns[column].decode() if has_column else JOINER * (len(self.numbers) - 1)

    def cells(self, column: int) -> list[str]:
        return self.text(column).split(JOINER)

    def row(self, at: int) -> Row:
        return [self.cells(column)[at] for column in range(len(self.columns))]

    def rows(self) -> list[Row]:
        padded = zip(*map(self.cells, range(len(self.columns))), strict=True)
        return [row[:length] for row, length in zip(padded, self.lengths, strict=True)]

    def only(self, kept: Sequence[bool]) -> "Block":
        if all(kept):
            return self
        columns = [packed(compress(self.cells(at), kept)) for at in range(len(self.columns))]
        numbers = array("l", compress(self.numbers, kept))
        return Block(numbers, bytes(compress(self.lengths, kept)), columns)


@dataclass(eq=False)
class Grid:
    """Every row that is not empty. A workbook's has a `sheet`, and a text file's a `separator`."""

    sheet: str = ""
    separator: str = ""
    is_weka: bool = False
    blocks: list[Block] = field(default_factory=list)
    line_breaks: Counter[int] = field(default_factory=Counter)  # inside the cells of a row

    def head(self) -> dict[int, Row]:
        """The first rows by their numbers."""
        rows = (
            pair for block in self.blocks for pair in zip(block.numbers, block.rows(), strict=True)
        )
        return dict(islice(rows, HEAD_ROWS))

    def place(self, number: int) -> str:
        """A row as Excel numbers it, and as a text editor does where that differs."""
        line = number + sum(count for row, count in self.line_breaks.items() if row < number)
        return f"{whole(number)}행" + (f"(파일의 {whole(line)}번째 줄)" if line != number else "")

    def fill(self, rows: Iterable[Row], tick: Callable[[], None]) -> "Grid":
        """`tick` is called after every few thousand rows."""
        rows, start = iter(rows), 1
        while batch := list(islice(rows, BLOCK_ROWS)):
            lengths = list(map(len, batch))
            if max(lengths) > MOST_COLUMNS:
                raise Refused(TOO_MANY_COLUMNS)
            self.add(start, bytes(lengths), list(zip_longest(*batch, fillvalue="")))
            start += len(batch)
            tick()
        return self

    def add(self, start: int, lengths: bytes, cells: Sequence[Sequence[str]]) -> None:
        """The rows from number `start` on, of these lengths. `cells` holds them by column."""
        numbers = range(start, start + len(lengths))
        if numbers[-1] > MOST_ROWS + 1:  # and a header
            raise Refused(TOO_MANY_ROWS)
        if not cells:
            return
        columns = list(map(packed, cells))
        if any(column.count(JOINER.encode()) >= len(numbers) for column in columns):
            raise Refused(NOT_TEXT)
        if self.separator and any(b"\n" in column for column in columns):
            breaks = zip(numbers, map("".join, zip(*cells, strict=True)), strict=True)
            self.line_breaks.update({at: text.count("\n") for at, text in breaks if "\n" in text})
        block = Block(numbers, lengths, columns)
        # One column without a blank shows that no row is empty.
        if not any(all(map(str.strip, column)) for column in cells):
            kept = [bool("".join(row).strip()) for row in zip(*cells, strict=True)]
            width = max(compress(lengths, kept), default=0)
            block = block._replace(columns=columns[:width]).only(kept)
        if block.numbers:
            self.blocks.append(block)
