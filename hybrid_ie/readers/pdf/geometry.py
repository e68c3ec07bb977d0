"""A page as words and lines in their places, whether they come from a text layer or from OCR."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Box(NamedTuple):
    """In points, with y growing down the page as it is read."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom


class Word(NamedTuple):
    text: str
    box: Box
    baseline: float
    spaced: bool  # whether the file itself holds a space after it
    visible: bool = True
    score: float = 1.0  # how sure OCR is of its least sure letter


@dataclass
class Page:
    words: list[Word] = field(default_factory=list)
    askew: str = ""  # stamps and notes that run across the page's text
    drawings: list[Box] = field(default_factory=list)
    fault: str | None = None  # it ends the codes of two messages, `file_…` and `page_…`
    by_ocr: bool = False


def around(boxes: list[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def level(one: Box, other: Box) -> bool:
    """Whether two boxes stand at much the same height."""
    shared = min(one.bottom, other.bottom) - max(one.top, other.top)
    return shared > 0.4 * min(one.height, other.height)


def lines_of(words: list[Word]) -> list[list[Word]]:
    """Runs of words that follow one another from left to right."""
    lines: list[list[Word]] = []
    for word in words:
        if lines and level(lines[-1][-1].box, word.box) and word.box.left >= lines[-1][-1].box.left:
            lines[-1].append(word)
        else:
            lines.append([word])
    return lines


def upright(corners: list[float], turns: int) -> Box:
    """The box around a PDF's x, y pairs, on a page whose text is turned clockwise by so many right angles."""
    xs, ys = corners[::2], [-y for y in corners[1::2]]
    for _ in range(turns):
        xs, ys = ys, [-x for x in xs]
    return Box(min(xs), min(ys), max(xs), max(ys))
