"""Excel's .xlsx."""

import io
from collections.abc import Callable, Iterable, Iterator

from labs.own_data.header import Row
from labs.own_data.table import Table, read_table
from silseup.kit.files import MEGABYTE, Refused

MOST_UNPACKED_MEGABYTES = 50


def _check_package(data: bytes) -> None:
    """Reads only the zip's index. `zipfile` never unpacks more than the index declares."""
    from zipfile import ZipFile

    with ZipFile(io.BytesIO(data)) as package:
        members = package.infolist()
    if not any(member.filename.endswith("workbook.xml") for member in members):
        raise Refused("엑셀 통합 문서(.xlsx)가 아닙니다. CSV나 .xlsx 형식으로 저장해 주세요.")
    if sum(member.file_size for member in members) > MOST_UNPACKED_MEGABYTES * MEGABYTE:
        raise Refused(
            f"엑셀 파일은 압축을 푼 크기로 {MOST_UNPACKED_MEGABYTES} MB까지 읽습니다. "
            "CSV로 저장하면 더 큰 표도 읽을 수 있습니다."
        )


def _texts(rows: Iterable[Iterable[object]]) -> Iterator[Row]:
    for row in rows:
        cells = ["" if value is None else str(value) for value in row]
        while cells and not cells[-1]:  # cells that are only formatted
            cells.pop()
        yield cells


def _sheets(data: bytes, progress: Callable[[float], None]) -> list[Table]:
    _check_package(data)
    import openpyxl

    stream = io.BytesIO(data)
    book = openpyxl.load_workbook(stream, read_only=True, data_only=True)
    tables = []
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some programs declare a size that cuts rows off
            rows = _texts(sheet.values)
            tables.append(
                read_table(rows, sheet.title, lambda: progress(stream.tell() / len(data)))
            )
    return tables


def read_workbook(data: bytes, progress: Callable[[float], None]) -> list[Table]:
    """Each visible sheet, with the values that Excel last computed."""
    try:
        return _sheets(data, progress)
    except (Refused, ImportError):
        raise
    except Exception as error:  # zipfile, the XML parser and openpyxl each have their own
        raise Refused("엑셀 파일이 손상되었습니다. 엑셀에서 열어 다시 저장해 주세요.") from error
