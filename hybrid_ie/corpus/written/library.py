"""The files of written minutes."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal

from hybrid_ie.corpus.minutes.draft import Draft
from hybrid_ie.corpus.written.markup import read_minute

_FOLDER = Path(__file__).parent
_HEADING = re.compile(r"^== *(\S*) *\n", re.M)
# Of each twelve files, four are held out. The link head learns from a tagger's errors on three, the confidence on one.
Use = Literal["tagging", "links", "confidence"]
_HELD_OUT: dict[int, Use] = {2: "links", 6: "links", 10: "links", 0: "confidence"}


def marked_minutes(path: Path) -> Iterator[tuple[str, str, str]]:
    """Each minute's name, body and marked text."""
    parts = _HEADING.split(path.read_text(encoding="utf-8"))[1:]
    for number, (body, marked) in enumerate(zip(parts[::2], parts[1::2], strict=True), 1):
        yield f"{path.stem}-{number}", body, marked.strip("\n") + "\n"


@cache
def written_minutes(use: Use) -> list[Draft]:
    paths = [path for path in sorted(_FOLDER.glob("*.txt")) if _use_of(path) == use]
    return [read_minute(*minute) for path in paths for minute in marked_minutes(path)]


def _use_of(path: Path) -> Use:
    return _HELD_OUT.get(int(path.stem.rpartition("_")[2]) % 12, "tagging")
