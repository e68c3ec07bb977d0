"""The table of known records. A column belongs to the label whose name or `columns` it bears."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.progress import note
from hybrid_ie.core.task import Task
from hybrid_ie.labelled.lines import located
from hybrid_ie.readers.sheets import ROWS_ABOVE_HEADER, Rows, check_width, plain_heading, read_sheets
from hybrid_ie.text.view import tidy
from hybrid_ie.training.distant.values import Value, cell_value


@dataclass(frozen=True)
class Record:
    place: str  # such as "row 7"
    values: dict[str, Value]  # by label
    columns: frozenset[str]  # the labels that its table has, filled or not


def read_records(path: Path, task: Task) -> list[Record]:
    """From CSV or a spreadsheet. A row that repeats another counts once."""
    labels = {_plain(heading): name for name, label in task.labels.items() for heading in (name, *label.columns)}
    with located(path):
        sheets = read_sheets(path.read_bytes(), lambda rows: len(_header(rows, labels)[1]))
        headed = [(sheet, rows, *header) for sheet, rows in sheets if (header := _header(rows, labels))[1]]
        if not headed:
            raise HybridIEError(
                f"no column is headed by a label of the task {task.name}: {', '.join(task.labels)}. "
                "Rename the columns, or list their headings under `columns` in the task file"
            )
        records: dict[frozenset[tuple[str, Value]], Record] = {}
        for record in (record for sheet in headed for record in _records(task, *sheet)):
            records.setdefault(frozenset(record.values.items()), record)
        if not records:
            raise HybridIEError("it has a header but no records")
    return list(records.values())


def _plain(heading: str) -> str:
    """NUMERO-CONVENIO and "Número do Convênio" are alike, and so are "Valor (R$)" and VALOR."""
    words = re.findall(r"[^\W_]+", plain_heading(heading))
    return " ".join(word for word in words if not re.fullmatch("d[aeo]s?", word))


def _header(rows: Rows, labels: dict[str, str]) -> tuple[int, dict[int, str]]:
    """The row with most known headings, and the label of each of those columns."""
    found = [
        (line, {at: labels[heading] for at, heading in enumerate(map(_plain, row)) if heading in labels})
        for line, row in enumerate(rows[:ROWS_ABOVE_HEADER])
    ]
    return max(found, key=lambda header: len(header[1]), default=(0, {}))


def _records(task: Task, sheet: str, rows: Rows, top: int, columns: dict[int, str]) -> Iterator[Record]:
    header, known = rows[top], frozenset(columns.values())
    if len(known) < len(columns):
        twice = next(label for label in known if list(columns.values()).count(label) > 1)
        raise HybridIEError(f"{sheet}two columns are headed as {twice}; rename or remove one")
    if unused := [repr(heading) for at, heading in enumerate(header) if at not in columns and heading.strip()]:
        note(f"{sheet}these columns match no label, and are not used: {', '.join(unused)}")
    value = lru_cache(100_000)(partial(_value, task))
    for line, row in enumerate(rows[top + 1 :], top + 2):
        try:
            check_width(row, header)
            # Only in CSV can a cell swallow the rows below it.
            if not sheet and any(_holds_a_row(cell, len(header)) for cell in row if "\n" in cell):
                raise HybridIEError("a quotation mark is not closed")
            # A total or a note under the table is no record.
            if row != header and sum(map(bool, row)) > 1 and not re.match(r"(?i)total\b", row[0]):
                cells = {label: value(label, row[at]) for at, label in columns.items() if at < len(row)}
                yield Record(f"{sheet}row {line}", {label: v for label, v in cells.items() if v is not None}, known)
        except HybridIEError as error:
            raise HybridIEError(f"{sheet}row {line}: {error}") from error


def _value(task: Task, label: str, cell: str) -> Value | None:
    try:
        return cell_value(tidy(cell), task.labels[label].form)
    except HybridIEError as error:
        raise HybridIEError(f"{label}: {error}") from error


def _holds_a_row(cell: str, width: int) -> bool:
    return any(line.count(mark) >= width - 1 for line in cell.split("\n")[1:] for mark in ";,\t|")
