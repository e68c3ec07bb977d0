"""The rows of a CSV file or a spreadsheet, as people save them."""

import csv
import io
import re
from collections.abc import Callable, Iterator

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from hybrid_ie.core import limits
from hybrid_ie.core.decoding import decode
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.folding import fold
from hybrid_ie.text.view import tidy

ROWS_ABOVE_HEADER = 30
_SPREADSHEET = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OPENING, _LONGEST_HEADING = 100_000, 200  # characters

Rows = list[list[str]]


def read_sheets(data: bytes, headings_known: Callable[[Rows], int]) -> list[tuple[str, Rows]]:
    """Each visible sheet: the words that name it in a message, and its rows. CSV is one sheet with no name."""
    return list(_sheets(data)) if data.startswith(_SPREADSHEET) else [("", _csv_rows(decode(data), headings_known))]


def plain_heading(cell: str) -> str:
    """Folded, and without a unit or note in brackets."""
    return re.sub(r"\(.*\)", "", fold(tidy(cell[:_LONGEST_HEADING])))


def check_width(row: list[str], header: list[str]) -> None:
    if any(cell.strip() for cell in row[len(header) :]):
        raise HybridIEError("it has more cells than the header; put a cell that holds the separator in quotes")


def _sheets(data: bytes) -> Iterator[tuple[str, Rows]]:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in book.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible:
                rows = _cells(book.get_sheet_by_name(sheet.name, load_merged_cells=b"xl/" in data))
                yield f"sheet {sheet.name!r}, ", rows
    except CalamineError as error:
        raise HybridIEError(f"it is damaged or has a password ({error}); save it again as XLSX or CSV") from error


def _cells(sheet: CalamineSheet) -> Rows:
    last_row, last_column = sheet.end or (0, 0)
    if (last_row + 1) * (last_column + 1) > limits.SHEET_CELLS:
        raise HybridIEError(
            f"sheet {sheet.name!r} reaches row {last_row + 1:,} and column {last_column + 1:,}, over the limit of "
            f"{limits.SHEET_CELLS:,} cells; clear any stray cell, or save it as CSV"
        )
    rows = [[str(cell).removesuffix(".0") for cell in row] for row in sheet.to_python(skip_empty_area=False)]
    # A value is often written once, in a cell merged down beside the rows that share it.
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in rows[top + 1 : bottom + 1]:
            row[column : column + 1] = rows[top][column : column + 1]
    return rows


def _csv_rows(text: str, headings_known: Callable[[Rows], int]) -> Rows:
    """The separator is the one that makes most sense of the header: a title above it would mislead a sniffer."""

    def rows(part: str, mark: str) -> Rows:
        return list(csv.reader(io.StringIO(part, newline=None), delimiter=mark, skipinitialspace=True))

    try:
        return rows(text, max(";,\t|", key=lambda mark: headings_known(rows(text[:_OPENING], mark))))
    except csv.Error as error:
        raise HybridIEError(f"it is not CSV ({error})") from error
