"""Read the results of `extract` on labelled minutes."""

from collections.abc import Sequence
from pathlib import Path, PurePath

from pydantic import Field

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.jsonl import numbered_lines, parse_record
from hybrid_ie.core.result import Event, Result
from hybrid_ie.labelled.lines import located, read_text
from hybrid_ie.labelled.minutes import LabelledMinute


class _GivenEvent(Event):
    """Another system may have its own reasons for review, and earns no kind that it did not give."""

    kind: str | None = None  # type: ignore[assignment]
    review: list[str] = Field(default=[])  # type: ignore[assignment]


class _GivenResult(Result):
    events: list[_GivenEvent]  # type: ignore[assignment]


def read_results(path: Path, minutes: Sequence[LabelledMinute]) -> tuple[list[Result], list[str]]:
    """Each minute's result, and warnings. A result's id is the minute's, or a path with that stem."""
    ids = {minute.id for minute in minutes}
    results: dict[str, Result] = {}
    for number, line in numbered_lines(read_text(path)):
        with located(path, number):
            result = parse_record(line, _GivenResult)
            stem = PurePath(result.id).stem
            id = stem if stem in ids and result.id not in ids else result.id
            if id in results:
                raise HybridIEError(f"{id!r} already has a result")
        results[id] = result
    if missing := [minute.id for minute in minutes if minute.id not in results]:
        raise HybridIEError(f"{len(missing)} of {len(minutes)} labelled minutes have no result, such as {missing[0]!r}")
    warnings = []
    if unknown := [id for id in results if id not in ids]:
        warnings.append(f"no record is labelled for {len(unknown)} documents, such as {unknown[0]!r}")
    if faulty := [minute.id for minute in minutes if results[minute.id].status != "ok"]:
        warnings.append(f"scored, though failed or degraded: {len(faulty)} minutes, such as {faulty[0]!r}")
    return [results[minute.id] for minute in minutes], warnings
