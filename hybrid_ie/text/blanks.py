"""Blank parts of a text, at the same length, so that every offset holds."""

import re
from collections.abc import Iterable

from hybrid_ie.text.line_numbers import line_numbers
from hybrid_ie.text.options import unticked_options

BLANK = "\0"
# No word is this long, and a network would read it almost letter by letter. Dashes and stops may be fill, or a link.
_UNBROKEN = re.compile(r"(?<![^\s\0._=*–—-])[^\s\0._=*–—-]{200,}")
_KEPT_OF_UNBROKEN = 20  # characters at each end


def blank_within_lines(text: str) -> str:
    """The text at the same length, with BLANK in place of a margin's line numbers and a form's unticked options."""
    return blanked(text, [*line_numbers(text), *unticked_options(text)], BLANK)


def blank_runs(text: str) -> str:
    """The text at the same length, with BLANK in the middle of each run that is too long for a word."""
    middles = [(run.start() + _KEPT_OF_UNBROKEN, run.end() - _KEPT_OF_UNBROKEN) for run in _UNBROKEN.finditer(text)]
    return blanked(text, middles, BLANK)


def blanked(text: str, places: Iterable[tuple[int, int]], filler: str) -> str:
    pieces: list[str] = []
    done = 0
    for start, end in sorted(places):
        start = max(start, done)
        pieces += text[done:start], filler * (end - start)
        done = max(start, end)
    return "".join([*pieces, text[done:]])
