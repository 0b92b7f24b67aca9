"""A learner's file once it has been read, and the example that stands in for one."""

from codecs import BOM_UTF8
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from labs.mail import SPAM
from labs.own_data.analysis import Analysis, Choices, analyse
from labs.own_data.columns import Column, describe, truth_column
from labs.own_data.table import MOST_ROWS, TOO_MANY_ROWS, Table
from labs.own_data.text_file import encoding_of, read_text
from labs.own_data.workbook import read_workbook
from silseup.kit.files import Refused, Upload
from silseup.kit.progress_report import report

ZIP = b"PK\x03\x04"
OTHER_KINDS = {
    (b"\xd0\xcf\x11\xe0",): (
        "예전 엑셀 파일(.xls)이나 한글 문서, 암호가 걸린 파일은 읽지 못합니다. "
        "암호 없이 .xlsx나 CSV로 저장해 주세요."
    ),
    (b"%PDF-",): "PDF는 읽지 못합니다. 표를 복사해서 붙여 넣거나 CSV로 저장해 주세요.",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF"): (
        "그림 속의 표는 읽지 못합니다. 원래의 표를 CSV나 .xlsx로 저장해 주세요."
    ),
    (b"\x1f\x8b", b"7z\xbc\xaf"): "압축 파일입니다. 압축을 풀고 그 안의 파일을 골라 주세요.",
    (b"{", b"[{", b"[\n", b"[\r"): "JSON은 읽지 못합니다. CSV로 저장해 주세요.",
    (b"<!", b"<?xml", b"<html", b"<table"): "웹 문서입니다. 엑셀에서 열어 CSV로 저장해 주세요.",
}
READING_SHARE = 0.45  # of the progress bar


class Source(NamedTuple):
    """How to open the same data again. `text` is kept only where the learner has no file."""

    title: str
    filename: str
    encoding: str = ""
    separator: str = ""
    text: str | None = None


class Sheet(NamedTuple):
    table: Table
    columns: list[Column]


@dataclass(eq=False)
class Predictions:
    source: Source
    sheets: list[Sheet]
    _latest: dict[Choices, Analysis] = field(default_factory=dict)

    def sheet(self, text: str) -> Sheet | None:
        """The sheet chosen, or else the only one that has a column of truth."""
        chosen = [sheet for at, sheet in enumerate(self.sheets) if str(at) == text]
        likely = [sheet for sheet in self.sheets if truth_column(sheet.columns)]
        found = chosen or (likely if len(likely) == 1 else self.sheets)
        return found[0] if len(found) == 1 else None

    def analysis(self, choices: Choices) -> Analysis | None:
        """None while the sheet is in doubt. The latest is kept, so a slider reads nothing again."""
        if choices not in self._latest:
            if (sheet := self.sheet(choices.sheet)) is None:
                return None
            self._latest.clear()
            is_long = len(sheet.table.blocks) > 1
            progress = _reporter(READING_SHARE, 1) if is_long else lambda done: None
            self._latest[choices] = analyse(*sheet, choices, progress)
        return self._latest[choices]


def _reporter(start: float, end: float) -> Callable[[float], None]:
    """Reports one stage's progress, and only when the bar would move."""
    shown = start

    def progress(done: float) -> None:
        nonlocal shown
        if (share := round(start + (end - start) * done, 2)) > shown:
            shown = share
            report(share)

    return progress


def _fault(sheet: Sheet) -> str | None:
    table, columns = sheet
    if table.overlong and len(table.overlong) > sum(len(block.numbers) for block in table.blocks):
        return (
            f"{table.place(table.overlong[0])}부터 대부분의 행에 칸이 열 이름보다 많습니다. "
            "값에 든 쉼표가 칸을 나누고 있지 않은지 확인해 주세요."
        )
    if not table.blocks:
        return "데이터가 든 행이 없습니다."
    if sum(bool(column.keys or column.name) for column in columns) < 2:
        return "열이 하나뿐입니다. 정답 열과 점수 열이 모두 있어야 합니다."
    if not any(column.holds_labels and column.role != "id" for column in columns):
        return "정답으로 쓸 열이 없습니다. 0과 1, 스팸과 정상 같은 레이블이 든 열이 있어야 합니다."
    return None


def _predictions(source: Source, tables: list[Table]) -> Predictions:
    sheets = [Sheet(table, describe(table) if table.blocks else []) for table in tables]
    usable = [sheet for sheet in sheets if not _fault(sheet)]
    if not usable:
        fullest = max(sheets, key=lambda sheet: len(sheet.columns), default=Sheet(Table(""), []))
        raise Refused(_fault(fullest))
    predictions = Predictions(source, usable)
    first = predictions.analysis(Choices())
    if first and first.is_unusable:
        raise Refused(first.question)
    return predictions


def _from_text(title: str, stem: str, data: bytes) -> Predictions:
    table, separator = read_text(data, "utf-8", _reporter(0, READING_SHARE))
    filename = f"{stem}.csv" if separator == "," else f"{stem}.txt"
    # The copy that the learner saves gets a BOM, for Excel.
    return _predictions(Source(title, filename, "utf-8-sig", separator, data.decode()), [table])


def read_predictions(upload: Upload) -> Predictions:
    """Goes by what the file holds, never by its name. Raises Refused."""
    name, data = upload
    if name and data.startswith(ZIP):
        return _predictions(Source(name, name), read_workbook(data, _reporter(0, READING_SHARE)))
    for signatures, message in OTHER_KINDS.items():
        if data.startswith(signatures):
            raise Refused(message)
    if data.count(b"\n") > MOST_ROWS:
        raise Refused(TOO_MANY_ROWS)
    if name is None:
        return _from_text("붙여 넣은 내용", "pasted", data.removeprefix(BOM_UTF8))
    encoding = encoding_of(data)
    table, separator = read_text(data, encoding, _reporter(0, READING_SHARE))
    return _predictions(Source(name, name, encoding, separator), [table])


def example() -> Predictions:
    """The course's hundred mails, mixed by a stride that visits each of them once."""
    mails = len(SPAM.y_true)
    order = [(number * 37) % mails for number in range(mails)]
    lines = [
        f"{number},{'스팸' if SPAM.y_true[at] else '정상'},{SPAM.y_score[at]:.2f}\n"
        for number, at in enumerate(order, 1)
    ]
    text = "".join(["번호,실제,점수\n", *lines])
    return _from_text(f"메일 {mails}통(가상 예시)", "example", text.encode())
