"""An Excel workbook, in which a document's words are always text cells."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from io import BytesIO
from tempfile import TemporaryDirectory
from typing import BinaryIO

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.worksheet import Worksheet

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.result import Result
from hybrid_ie.output.cells import Record, cell
from hybrid_ie.output.rows import COLUMNS, vote_records

ROWS_PER_SHEET = 1_048_575
_WIDTHS = {"subject": 50, "quote": 80} | dict.fromkeys(
    ("body", "action", "voter", "name", "other", "file", "matter"), 28
)


def write(results: Iterable[Result], destination: BinaryIO) -> None:
    write_records(COLUMNS, vote_records(results), destination)


def write_records(columns: Sequence[str], records: Iterable[Record], destination: BinaryIO) -> None:
    if destination.isatty():
        raise HybridIEError("a workbook cannot be shown in a terminal. Add --output votes.xlsx")
    options = {"constant_memory": True, "default_date_format": "dd/mm/yyyy", "use_zip64": True}
    # Not `with Workbook(destination)`: after a fault, that would write a valid workbook of the rows so far.
    with TemporaryDirectory() as scratch:
        workbook = Workbook(packed := _Packed(), options | {"tmpdir": scratch})
        workbook.set_properties({"created": datetime(2000, 1, 1)})  # so that two runs give the same bytes
        _fill(workbook, columns, records)
        try:
            workbook.close()
        except FileCreateError as error:
            raise error.args[0] from None
    destination.write(packed.getbuffer())


class _Packed(BytesIO):
    def close(self) -> None:
        """After a fault, XlsxWriter leaves its zip file to the garbage collector, which may close this first."""


def _fill(workbook: Workbook, columns: Sequence[str], records: Iterable[Record]) -> None:
    sheet, row = _new_sheet(workbook, columns), 0
    for record in records:
        if row == ROWS_PER_SHEET:
            sheet, row = _new_sheet(workbook, columns), 0
        row += 1
        for place, column in enumerate(columns):
            value = cell(record[column])
            if column == "date" and value:
                sheet.write_datetime(row, place, date.fromisoformat(str(value)))
            elif isinstance(value, str) and value:
                # XlsxWriter would copy text between <r> and </r> into the file as markup.
                sheet.write_string(row, place, value + " " * value.endswith("</r>"))
            else:
                sheet.write(row, place, value)


def _new_sheet(workbook: Workbook, columns: Sequence[str]) -> Worksheet:
    sheet = workbook.add_worksheet()
    sheet.write_row(0, 0, columns, workbook.add_format({"bold": True}))
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, ROWS_PER_SHEET, max(0, len(columns) - 1))
    for place, column in enumerate(columns):
        sheet.set_column(place, place, _WIDTHS.get(column, max(12, len(column) + 4)))
    return sheet
