"""The files of written minutes."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from hybrid_ie.corpus.minutes.draft import Draft
from hybrid_ie.corpus.written.markup import read_minute

_FOLDER = Path(__file__).parent
_HEADING = re.compile(r"^== *(\S*) *\n", re.M)
_HELD_OUT_EVERY = 6


def marked_minutes(path: Path) -> Iterator[tuple[str, str, str]]:
    """Each minute's name, body and marked text."""
    parts = _HEADING.split(path.read_text(encoding="utf-8"))[1:]
    for number, (body, marked) in enumerate(zip(parts[::2], parts[1::2], strict=True), 1):
        yield f"{path.stem}-{number}", body, marked.strip("\n") + "\n"


@cache
def written_minutes(held_out: bool = False) -> list[Draft]:
    """No tagger learns from those held out. Its errors on them are what the link head and the confidence learn."""
    paths = [path for path in sorted(_FOLDER.glob("*.txt")) if _is_held_out(path) == held_out]
    return [read_minute(*minute) for path in paths for minute in marked_minutes(path)]


def _is_held_out(path: Path) -> bool:
    return int(path.stem.rpartition("_")[2]) % _HELD_OUT_EVERY == 0
