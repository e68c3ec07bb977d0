"""The lines of a file of predictions."""

from collections.abc import Iterator
from pathlib import Path

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.jsonl import numbered_lines, parse_record
from hybrid_ie.labelled.lines import LabelledLine, located, read_text


class PredictedLine(LabelledLine):
    id: str
    status: str = "ok"


def predicted_lines(path: Path) -> Iterator[tuple[int, PredictedLine]]:
    """Each with its number. No two have one id."""
    ids = set()
    for number, text in numbered_lines(read_text(path)):
        with located(path, number):
            line = parse_record(text, PredictedLine)
            if line.id in ids:
                raise HybridIEError(f"the id {line.id!r} is already used")
        ids.add(line.id)
        yield number, line
