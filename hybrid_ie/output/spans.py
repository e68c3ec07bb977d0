"""The results of a task other than voting, as a table with one row for each span."""

from collections.abc import Iterable, Iterator
from importlib import import_module
from typing import BinaryIO

from hybrid_ie.core.document import Document, Pages
from hybrid_ie.core.result import Result
from hybrid_ie.output.cells import Record
from hybrid_ie.output.listing import write_table
from hybrid_ie.output.table import summary
from hybrid_ie.text.view import tidy

COLUMNS = ["file", "page", "start", "end", "label", "kind", "text", "confidence", "sources", "doubts"]
_FOR_READING = ["page", "start", "label", "text", "confidence", "doubts"]


def write(results: Iterable[Result], format_name: str, destination: BinaryIO) -> None:
    if format_name == "table":
        _write_tables(results, destination)
    else:
        records = (record for result in results for record in _records(result))
        import_module(f"hybrid_ie.output.{format_name}").write_records(COLUMNS, records, destination)


def _records(result: Result) -> Iterator[Record]:
    pages = Pages(Document(id=result.id, text=result.text))
    for span in result.spans:
        yield dict(span) | {"file": result.source, "page": pages.at(span.start), "text": tidy(span.text)}


def _write_tables(results: Iterable[Result], destination: BinaryIO) -> None:
    for result in results:
        flagged = sum(bool(span.doubts) for span in result.spans)
        destination.write(f"{summary(result, 'span', len(result.spans), flagged)}\n".encode(errors="replace"))
        records = list(_records(result))
        used = [column for column in _FOR_READING if any(record[column] not in (None, []) for record in records)]
        write_table(used, records, destination)
        destination.flush()
