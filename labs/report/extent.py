"""How far a sheet's values reach, found before it is loaded.

Loading takes memory for every cell from A1 to the farthest value, so one stray value could use
it all. A sheet's declared size cannot tell, since it also counts cells that are only formatted.
"""

import io
import re
from functools import reduce

ZIP = b"PK\x03\x04"
MOST_CELLS = 5_000_000

XLS_SIZE = re.compile(rb"\x00\x02\x0e\x00(.{12})\0\0", re.DOTALL)  # the DIMENSIONS record
XLS_MOST_ROWS, XLS_MOST_COLUMNS = 2**16, 2**8
XLS_END = 0x000A
XLS_VALUES = {0x0006, 0x00FD, 0x0203, 0x0204, 0x0205, 0x027E}
XLS_SEVERAL_NUMBERS = 0x00BD  # ends with the last one's column


def _is_xlsx_too_sparse(sheet: bytes) -> bool:
    end = max(sheet.rfind(b"</c>"), 0)
    last = re.match(rb'<c r="[A-Z]+([1-9]\d*)"', sheet[sheet.rfind(b"<c ", 0, end) : end])
    if not last:
        return False
    most_columns = MOST_CELLS // int(last[1])
    # The search passes over the columns that surely fit, which is most often all of them.
    fitting = bytes(range(ord("A"), ord("Z") + 1))[:most_columns]
    names = set(re.findall(rb'<c r="(?![_%b]\d)([A-Z]+)\d+"[^>/]*>(?!</c>)' % fitting, sheet))
    numbers = (reduce(lambda n, letter: 26 * n + letter - ord("A") + 1, each, 0) for each in names)
    return any(number > most_columns for number in numbers)


def _ods_count(xml: bytes, element: bytes, repeated: bytes) -> int:
    """Of the rows or cells up to the last value. One element may stand for many."""
    end = xml.find(b">", xml.rindex(b"office:value-type"))
    repeats = re.findall(rb'number-%b-repeated="(\d+)"' % repeated, xml[:end])
    return len(re.findall(element, xml[:end])) + sum(map(int, repeats)) - len(repeats)


def _is_ods_too_sparse(sheet: bytes) -> bool:
    if b"office:value-type" not in sheet:
        return False
    row, cell = rb"<table:table-row[\s/>]", rb"<table:(?:covered-)?table-cell"
    most_columns = MOST_CELLS // _ods_count(sheet, row, b"rows")
    return any(
        _ods_count(each, cell, b"columns") > most_columns
        for each in re.split(row, sheet)[1:]
        if b"office:value-type" in each
    )


def _is_xls_too_sparse(data: bytes, size: re.Match[bytes]) -> bool:
    """Goes through the records that follow a sheet's declared size, if that is too large."""
    from struct import unpack, unpack_from  # or the page would start with the whole library

    _, rows, _, columns = unpack("<IIHH", size[1])
    if rows * columns <= MOST_CELLS or rows > XLS_MOST_ROWS or columns > XLS_MOST_COLUMNS:
        return False
    at, last_row, last_column = size.end(), 0, 0
    while at + 8 <= len(data):
        kind, length, row, column = unpack_from("<4H", data, at)
        at += 4 + length
        if kind == XLS_END:
            break
        if kind == XLS_SEVERAL_NUMBERS:
            column = int.from_bytes(data[at - 2 : at], "little")
        elif kind not in XLS_VALUES:
            continue
        last_row, last_column = max(last_row, row), max(last_column, column)
    return (last_row + 1) * (last_column + 1) > MOST_CELLS


def is_too_sparse(workbook: bytes) -> bool:
    if not workbook.startswith(ZIP):
        return any(_is_xls_too_sparse(workbook, size) for size in XLS_SIZE.finditer(workbook))
    from zipfile import ZipFile

    with ZipFile(io.BytesIO(workbook)) as package:
        names = package.namelist()
        if "content.xml" in names:
            sheets = re.split(rb"<table:table[\s>]", package.read("content.xml"))[1:]
            return any(map(_is_ods_too_sparse, sheets))
        return any(_is_xlsx_too_sparse(package.read(one)) for one in names if "worksheets/" in one)
