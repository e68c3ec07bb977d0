"""Blank parts of a text, at the same length, so that every offset holds."""

import re
from collections.abc import Iterable, Iterator

from hybrid_ie.text.line_numbers import line_numbers
from hybrid_ie.text.options import unticked_options

BLANK = "\0"
# No word is this long, and a network would read it almost letter by letter. Dashes and stops may be fill, or a link.
_UNBROKEN = re.compile(r"(?<![^\s\0._=*–—-])[^\s\0._=*–—-]{200,}")
_KEPT_OF_UNBROKEN = 20  # characters at each end
# Three letters that are not all hexadecimal digits, or four that are spaced out.
_WORD = re.compile(r"(?<![\w+/])(?:(?![a-f]+\b)[^\W\d]{3,30}|(?:[^\W\da-f] [^\W\d] ){2}[^\W\d])(?![\w+/])", re.I)
_LONGEST_WORDLESS = 1000  # characters


def blank_within_lines(text: str) -> str:
    """The text at the same length, with BLANK in place of a margin's line numbers and a form's unticked options."""
    return blanked(text, [*line_numbers(text), *unticked_options(text)], BLANK)


def blank_runs(text: str) -> str:
    """The text at the same length, with BLANK in the middle of each run that is too long for a word, or holds none."""
    runs = [*(run.span() for run in _UNBROKEN.finditer(text)), *_data(text)]
    return blanked(text, [(start + _KEPT_OF_UNBROKEN, end - _KEPT_OF_UNBROKEN) for start, end in runs], BLANK)


def _data(text: str) -> Iterator[tuple[int, int]]:
    """Long stretches with many digits and no word, such as a dump of bytes."""
    start = 0
    while start < len(text):
        end = word.start() if (word := _WORD.search(text, start)) else len(text)
        if end - start > _LONGEST_WORDLESS and 10 * sum(map(str.isdigit, text[start:end])) > end - start:
            yield start, end
        start = end + _LONGEST_WORDLESS // 10  # to look at every word would be slow


def blanked(text: str, places: Iterable[tuple[int, int]], filler: str) -> str:
    pieces: list[str] = []
    done = 0
    for start, end in sorted(places):
        start = max(start, done)
        pieces += text[done:start], filler * (end - start)
        done = max(start, end)
    return "".join([*pieces, text[done:]])
