"""CSV as a Portuguese Excel opens it by double click: semicolons, and UTF-8 with a byte order mark."""

import codecs
import csv
import re
from collections.abc import Iterable, Sequence
from typing import BinaryIO

from hybrid_ie.core.result import Result
from hybrid_ie.output.cells import Record, cell
from hybrid_ie.output.rows import COLUMNS, vote_records

# After a comma too: a spreadsheet set to another country starts a new cell there.
_FORMULA = re.compile(r"""^(?=[\s"]*[-+=@＝＋－＠])|(?<=[,\t\r\n])(?="*[-+=@])""")


def write(results: Iterable[Result], destination: BinaryIO) -> None:
    write_records(COLUMNS, vote_records(results), destination)


def write_records(columns: Sequence[str], records: Iterable[Record], destination: BinaryIO) -> None:
    writer = csv.writer(codecs.getwriter("utf-8-sig")(destination), delimiter=";")
    writer.writerow(columns)
    writer.writerows([_inert(cell(record[column])) for column in columns] for record in records)


def _inert(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    return _FORMULA.sub("'", value) if isinstance(value, str) else value
