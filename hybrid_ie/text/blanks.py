"""Blank parts of a text, at the same length, so that every offset holds."""

from collections.abc import Iterable

from hybrid_ie.text.line_numbers import line_numbers
from hybrid_ie.text.options import unticked_options

BLANK = "\0"


def blank_within_lines(text: str) -> str:
    """The text at the same length, with BLANK in place of a margin's line numbers and a form's unticked options."""
    return blanked(text, [*line_numbers(text), *unticked_options(text)], BLANK)


def blanked(text: str, places: Iterable[tuple[int, int]], filler: str) -> str:
    pieces: list[str] = []
    done = 0
    for start, end in sorted(places):
        start = max(start, done)
        pieces += text[done:start], filler * (end - start)
        done = max(start, end)
    return "".join([*pieces, text[done:]])
