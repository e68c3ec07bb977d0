"""Read gold of either kind: labelled spans, and whole minutes whose record is labelled."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.example import Example
from hybrid_ie.core.files import list_files
from hybrid_ie.core.jsonl import numbered_lines, parse_record
from hybrid_ie.core.task import VOTING_TASK, Task
from hybrid_ie.labelled.examples import holds_labels, read_examples
from hybrid_ie.labelled.lines import located, read_text
from hybrid_ie.labelled.minutes import LabelledMinute, MinuteLine, holds_minutes


class Gold(NamedTuple):
    examples: list[Example]
    minutes: list[LabelledMinute]


def read_gold(paths: Iterable[Path], task: Task | None = None) -> Gold:
    """Each file is of one kind. A folder may hold both."""
    with_spans = []
    minutes: dict[str, LabelledMinute] = {}
    for path in map(Path, paths):
        texts = {file: read_text(file) for file in _json_files(path)}
        whole = [file for file, text in texts.items() if holds_minutes(text)]
        if not whole or any(holds_labels(text) for file, text in texts.items() if file not in whole):
            with_spans.append(path)
        for file in whole:
            _add_minutes(file, texts[file], minutes)
    if minutes and task and task.name != VOTING_TASK:
        raise HybridIEError(f"whole minutes are labelled with votes, and the task is {task.name}")
    return Gold(read_examples(with_spans, task), list(minutes.values()))


def _json_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return [file for file in map(Path, list_files([path])) if file.suffix.lower() in (".json", ".jsonl")]


def _add_minutes(file: Path, text: str, minutes: dict[str, LabelledMinute]) -> None:
    for number, line in numbered_lines(text):
        with located(file, number):
            minute = parse_record(line, MinuteLine).minute(f"{file}:{number}")
            if minute.id in minutes:
                raise HybridIEError(f"the id {minute.id!r} is already used; each minute needs its own")
        minutes[minute.id] = minute
