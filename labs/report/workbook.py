"""Workbooks: .xlsx, .xls and .ods. No other module knows which library reads them."""

import io
from collections.abc import Iterator, Sequence
from itertools import islice

from silseup.kit.files import MEGABYTE, Refused

from .classes import MOST_CLASSES
from .extent import ZIP, is_too_sparse
from .grid import BLOCK_ROWS, MOST_COLUMNS, Grid, Row
from .progress import Progress

COMPOUND_FILE = b"\xd0\xcf\x11\xe0"  # .xls, but also .hwp, .doc and any workbook with a password
WORKBOOK_SIGNATURES = (ZIP, COMPOUND_FILE)
MOST_UNPACKED_MEGABYTES = 50
LABELS: dict[object, str] = {number: str(number) for number in range(-1, MOST_CLASSES + 1)}
DAMAGED = "엑셀 파일이 손상되었습니다. 엑셀에서 열어 다시 저장해 주세요."
LOCKED = "암호가 걸린 파일은 읽지 못합니다. 암호 없이 다시 저장해 주세요."
NOT_XLS = (
    "엑셀 파일(.xls)이 아니거나 손상되었습니다. 한글이나 워드 문서라면 표를 복사해서 붙여 넣고, "
    "암호가 걸린 파일이라면 암호 없이 다시 저장해 주세요."
)
TOO_WIDE = (
    f"표에서 멀리 떨어진 셀에 값이 있거나 열이 {MOST_COLUMNS}개를 넘습니다. "
    "정답 열과 점수 열만 새 파일에 복사해 주세요."
)


def _check_package(data: bytes) -> None:
    """Reads only the zip's index and, in an OpenDocument file, the name of its type."""
    from zipfile import ZipFile

    with ZipFile(io.BytesIO(data)) as package:
        names = package.namelist()
        if any(name.endswith((".npy", ".pkl")) for name in names):
            raise Refused("NumPy(.npz)나 PyTorch(.pt) 파일은 읽지 못합니다. CSV로 저장해 주세요.")
        is_ods = "mimetype" in names and b"spreadsheet" in package.open("mimetype").read(100)
        if not is_ods and not any(name.endswith("workbook.xml") for name in names):
            raise Refused("엑셀 통합 문서가 아닙니다. CSV나 .xlsx, .ods 형식으로 저장해 주세요.")
        unpacked = sum(member.file_size for member in package.infolist())
    if unpacked > MOST_UNPACKED_MEGABYTES * MEGABYTE:
        raise Refused(
            f"엑셀 파일은 압축을 푼 크기로 {MOST_UNPACKED_MEGABYTES} MB까지 읽습니다. "
            "CSV로 저장하면 더 큰 표도 읽을 수 있습니다."
        )


def _column_texts(values: Sequence[object]) -> list[str]:
    """A workbook keeps the label 1 as the number 1.0."""
    if set(map(type, values)) != {float}:
        return [str(v).removesuffix(".0") if type(v) is float else str(v) for v in values]
    if set(values) <= LABELS.keys():  # writing out a float is slow
        return list(map(LABELS.__getitem__, values))
    return " ".join([*map(str, values), ""]).replace(".0 ", " ").split()


def _length(row: Row) -> int:
    """Every row comes as wide as the widest."""
    end = len(row)
    while end and not row[end - 1]:
        end -= 1
    return end


def _fill(grid: Grid, rows: Iterator[Sequence[object]], first_column: int) -> Iterator[int]:
    """Converts a batch of rows at a time, by column, and yields how many are done."""
    done = 0
    while batch := list(islice(rows, BLOCK_ROWS)):
        columns = [[""] * len(batch)] * first_column
        columns += map(_column_texts, zip(*batch, strict=True))
        lengths = bytes([len(columns)]) * len(batch)
        if not all(columns[-1]):
            lengths = bytes(map(_length, zip(*columns, strict=True)))
        grid.add(done + 1, lengths, columns[: max(lengths)])
        yield (done := done + len(batch))


def _sheets(data: bytes, progress: Progress) -> list[Grid]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    if is_too_sparse(data):  # after the import, since a first try ends there
        raise Refused(TOO_WIDE)
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
        names = [
            sheet.name
            for sheet in book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        ]
        grids = []
        for at, name in enumerate(names):
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            grids.append(grid := Grid(name))
            if sheet.start and sheet.end:
                if sheet.end[1] >= MOST_COLUMNS:
                    raise Refused(TOO_WIDE)
                for done in _fill(grid, sheet.iter_rows(preserve_errors=True), sheet.start[1]):
                    progress((at + done / (sheet.end[0] + 1)) / len(names))
        return grids


def opening_code(filename: str, sheet: str) -> tuple[str, list[str]]:
    """For the learner's script: an import, and lines that put the same cells into `rows`."""
    return "from python_calamine import load_workbook  # pip install python-calamine", [
        f"with open({filename!r}, 'rb') as file:",
        f"    sheet = load_workbook(file).get_sheet_by_name({sheet!r}, load_merged_cells=False)",
        "rows = [",
        "    [str(cell).removesuffix('.0') if type(cell) is float else str(cell) for cell in row]",
        "    for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)",
        "]",
    ]


def read_workbook(data: bytes, progress: Progress) -> list[Grid]:
    """Each visible sheet, with the values that the spreadsheet program last computed."""
    try:
        if data.startswith(ZIP):
            _check_package(data)
        return _sheets(data, progress)
    except (Refused, ImportError):
        raise
    except Exception as error:  # zipfile, zlib and calamine each have their own
        raise Refused(_cause(error, data)) from error


def _cause(error: Exception, data: bytes) -> str:
    if type(error).__name__ == "PasswordError":
        return LOCKED
    if "Cell limit" in str(error):
        return TOO_WIDE
    return DAMAGED if data.startswith(ZIP) else NOT_XLS
