"""Carry a draft's marks over to the text that was read back from its print."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from hybrid_ie.corpus.minutes.clerk import ITEM
from hybrid_ie.corpus.minutes.draft import CLOSING, Draft, Mark
from hybrid_ie.corpus.minutes.wear import FURNITURE
from hybrid_ie.text.blanks import blanked
from hybrid_ie.training.printed.printer import Layout

_FILL = re.compile(r"[-_]{2,}")
_INK = re.compile(r"\S")
_PAGE = re.compile(r"(?:^|(?<=\f))[^\f]*")
_LINE = re.compile(r"[^\n\t]+")
_SAME_LINE = 80  # of 100
_SAME_WORDS = 0.75


def carried(draft: Draft, text: str, layout: Layout) -> Draft | None:
    """None if the words of any mark are not there to be read: a label that is missing would teach a wrong answer."""
    furniture = [Mark(start, end, FURNITURE) for start, end in _furniture(text, layout)]
    # Left in, a header that names the council could take the marks of the text's own words.
    body = blanked(text, [(mark.start, mark.end) for mark in furniture], " ")
    (written, written_at), (read, read_at) = _ink(draft.text), _ink(body)
    moved = _alignment(written, read)
    marks = []
    for mark in draft.marks:
        first, last = bisect_left(written_at, mark.start), bisect_left(written_at, mark.end)
        if mark.label in (ITEM, CLOSING):
            at = next((read_at[moved[each]] for each in range(first, len(written)) if each in moved), len(text) - 1)
            marks.append(replace(mark, start=at, end=at + 1))
            continue
        found = [moved[each] for each in range(first, last) if each in moved]
        words = read[found[0] : found[-1] + 1] if found else ""
        if not words or Levenshtein.normalized_similarity(written[first:last], words) < _SAME_WORDS:
            return None
        marks.append(replace(mark, start=read_at[found[0]], end=read_at[found[-1]] + 1))
    return replace(draft, text=text, marks=[*marks, *furniture])


def _ink(text: str) -> tuple[str, list[int]]:
    """The characters that printing keeps as they are, and their offsets."""
    unfilled = _FILL.sub(lambda fill: " " * len(fill[0]), text)
    offsets = [found.start() for found in _INK.finditer(unfilled)]
    return "".join(text[offset] for offset in offsets), offsets


def _alignment(written: str, read: str) -> dict[int, int]:
    """Where each character went, rightly read or not. One that was lost has no entry."""
    moved: dict[int, int] = {}
    for step in Levenshtein.opcodes(written, read):
        moved.update(zip(range(step.src_start, step.src_end), range(step.dest_start, step.dest_end), strict=False))
    return moved


def _furniture(text: str, layout: Layout) -> Iterator[tuple[int, int]]:
    """Where the readers left a header, stamp or page number on a line of its own."""
    pages = list(_PAGE.finditer(text))
    for number, page in enumerate(pages, 1):
        lines = list(_LINE.finditer(text, *page.span()))
        for at, wanted in enumerate(layout.furniture(number, len(pages))):
            from_its_edge = lines if at < len(layout.header) else lines[::-1]
            for line in from_its_edge[: len(layout.header) + len(layout.stamp) + 1]:
                if fuzz.ratio(wanted, line[0].strip()) >= _SAME_LINE:
                    lines.remove(line)
                    yield line.span()
                    break
