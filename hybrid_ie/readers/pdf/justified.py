"""Put together the stretched line of a justified cell, which with no ruled lines looks like several cells."""

from itertools import pairwise, takewhile

from hybrid_ie.readers.pdf.fragments import Fragment
from hybrid_ie.readers.pdf.geometry import around, level
from hybrid_ie.readers.stances import is_stance

_REACH = 12  # fragments
_SLACK = 1.5  # points


def with_whole_lines(fragments: list[Fragment]) -> list[Fragment]:
    """They are in the order of drawing, which finishes one cell before it starts the next."""
    fragments, end = list(fragments), len(fragments) - 1
    while end > 0:
        if (start := _start_of_line(fragments, end)) is not None:
            words = [word for piece in fragments[start:end] for word in piece.words]
            line = Fragment(words, around([word.box for word in words]))
            before, after = fragments[max(start - _REACH, 0) : start], fragments[end : end + _REACH]
            if _is_stretched(line) and _has_a_cell_beside(line, before, after):
                fragments[start:end], end = [line], start + 1
        end -= 1
    return fragments


def _start_of_line(fragments: list[Fragment], end: int) -> int | None:
    """Of the pieces that stand just above the fragment at `end`, and begin where it does."""
    last, below = fragments[end - 1], fragments[end]
    if last.cell or level(last.box, below.box) or not last.box.top < below.box.top < last.box.bottom + last.height:
        return None
    earlier = range(end - 2, max(end - _REACH, -1), -1)
    pieces = takewhile(lambda at: level(fragments[at].box, last.box), earlier)
    return next((at for at in pieces if abs(fragments[at].box.left - below.box.left) < _SLACK), None)


def _is_stretched(line: Fragment) -> bool:
    gaps = [after.box.left - before.box.right for before, after in pairwise(line.words)]
    is_even = max(gaps) - min(gaps) < _SLACK and all(word.spaced for word in line.words[:-1])
    return is_even and not any(is_stance(word.text) for word in line.words)


def _has_a_cell_beside(line: Fragment, before: list[Fragment], after: list[Fragment]) -> bool:
    """Right before its own cell is drawn, or right after."""
    own = line.box

    def is_in_column(other: Fragment) -> bool:
        return own.left - _SLACK < other.box.left and other.box.right < own.right + _SLACK

    below = list(takewhile(lambda other: is_in_column(other) and other.box.left < own.left + _SLACK, after))
    above = list(takewhile(is_in_column, reversed(before)))
    on_left = [other.box for other in before[: len(before) - len(above)][-1:] if other.box.right < own.left]
    on_right = [other.box for other in after[len(below) :][:1] if other.box.left > own.right]
    return bool(below) and any(box.top < below[-1].box.bottom and box.bottom > own.top for box in on_left + on_right)
