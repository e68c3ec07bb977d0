"""Take out of a page's text what only stands beside it: line numbers, and the stamps of digital signatures."""

from bisect import bisect_left
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from hybrid_ie.readers.pdf.fragments import Fragment
from hybrid_ie.readers.pdf.geometry import Box, Page, Word, around, level, lines_of
from hybrid_ie.text.line_numbers import STEPS, is_running_text
from hybrid_ie.text.stamps import opens_stamp, stamp_length

_LONGEST_NUMBER = 5
_FULL_LINE, _FEWEST_WRAPS = 60, 2  # characters; lines
_LOOKED_AT = 3  # a page's own number may stand further out


class _Column(NamedTuple):
    """Numbers one above the other, with no text in line with them."""

    box: Box
    words: list[Word]
    is_sure: bool


def drop_line_numbers(pages: list[Page]) -> None:
    """A page with too few lines to tell by, or with only a list, follows the others."""
    columns = [[column for side in (1, -1) for column in _columns(page.words, side)] for page in pages]
    margins = {(round(each.box.left), round(each.box.right)) for page in columns for each in page if each.is_sure}
    for page, found in zip(pages, columns, strict=True):
        in_margin = (each for each in found if any(each.box.left < to and at < each.box.right for at, to in margins))
        numbers = {word for column in in_margin for word in column.words}
        page.words = [word for word in page.words if word not in numbers]


def _columns(words: list[Word], side: int) -> list[_Column]:
    """At the left of the page for side 1, at its right for -1."""
    numbers = [word for word in words if _value(word) is not None]
    columns = []
    for seed in sorted(numbers, key=lambda word: side * word.box.left)[:_LOOKED_AT]:
        stack = [word for word in numbers if word.box.left < seed.box.right + 3 and seed.box.left - 3 < word.box.right]
        stack.sort(key=lambda word: word.baseline)
        box = around([word.box for word in stack])
        beside = [word for word in words if word.box.bottom > box.top and word.box.top < box.bottom]
        # OCR may misread a number, so all that is as short and stands wholly among them is one.
        within = [word for word in beside if _is_within(word, box)]
        text = [word for word in beside if not _is_within(word, box)]
        lines = lines_of(text)
        intruders = sum(word.box.left < box.right if side > 0 else word.box.right > box.left for word in text)
        if lines and intruders <= 0.15 * len(lines):
            columns.append(_Column(box, within, _counts_lines(stack, lines)))
    return columns


def _value(word: Word) -> int | None:
    digits = word.text.removesuffix(".")
    return int(digits) if digits.isdecimal() and len(digits) <= _LONGEST_NUMBER else None


def _is_within(word: Word, column: Box) -> bool:
    return len(word.text) <= _LONGEST_NUMBER and column.left - 3 < word.box.left and word.box.right < column.right + 3


def _counts_lines(numbers: list[Word], lines: list[list[Word]]) -> bool:
    steps = Counter((_value(below) or 0) - (_value(above) or 0) for above, below in pairwise(numbers))
    if len(numbers) < 3:
        return False
    step, times = steps.most_common(1)[0]
    tops = sorted(word.box.top for word in numbers)
    # Beside a list's numbers, every entry starts afresh. Beside a margin's, sentences go on.
    numbered = [line for line in lines if step > 1 or _has_number(line[0].box, numbers, tops)]
    if step not in STEPS or times < 0.6 * (len(numbers) - 1):
        return False
    texts = [" ".join(word.text for word in line) for line in numbered]
    is_prose = is_running_text(texts) or (len(numbered) >= 0.9 * len(lines) and _wraps(texts) >= _FEWEST_WRAPS)
    return is_prose or (step > 2 and _are_evenly_apart(numbers, lines, step))


def _are_evenly_apart(numbers: list[Word], lines: list[list[Word]], step: int) -> bool:
    """As 5, 10 and 15 beside every fifth line. No list is numbered so."""
    first, last = numbers[0].box, numbers[-1].box
    boxes = [line[0].box for line in lines]
    spanned = sum(level(box, first) or level(box, last) or first.top < box.top < last.top for box in boxes)
    return spanned == step * (len(numbers) - 1) + 1


def _wraps(lines: list[str]) -> int:
    """How many go on with the sentence of a full line above. Lists of names may leave few that do."""
    return sum(
        len(above) >= _FULL_LINE and above[-1] not in ".;:" and below[0].islower() for above, below in pairwise(lines)
    )


def _has_number(line: Box, numbers: list[Word], tops: list[float]) -> bool:
    at = bisect_left(tops, line.top)
    return any(level(number.box, line) for number in numbers[max(0, at - 1) : at + 1])


def without_stamps(fragments: list[Fragment]) -> tuple[list[Fragment], list[Fragment]]:
    """The page's text, and the lines of its stamps, which may stand level with that text."""
    stamps: dict[int, Fragment] = {}
    for opening in (fragment for fragment in fragments if opens_stamp(fragment.text)):
        lines = [opening]
        for other in sorted(fragments, key=lambda fragment: fragment.box.top):
            last = lines[-1].box
            is_next = not level(other.box, last) and 0 < other.box.top - last.top < 2 * last.height
            if is_next and abs(other.box.left - opening.box.left) < 2 * last.height:
                lines.append(other)
        stamps |= {id(line): line for line in lines[: stamp_length([line.text for line in lines])]}
    return [fragment for fragment in fragments if id(fragment) not in stamps], list(stamps.values())
