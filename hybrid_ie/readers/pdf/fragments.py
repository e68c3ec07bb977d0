"""Join a page's words into fragments: the parts of a line that no column gap or ruled line divides."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from hybrid_ie.readers.pdf.geometry import Box, Page, Word, around, lines_of

_RULE_WIDTH = 4
_MARKER = re.compile(r"\W|\(?(\d+(\.\d+)*|[a-zA-Z]|[ivxIVX]+)[.)º]+|\d+(\.\d+)+")


@dataclass
class Fragment:
    words: list[Word]
    box: Box
    cell: Box | None = None  # the ruled cell that it stands in

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def height(self) -> float:
        return self.box.bottom - self.box.top

    @property
    def extent(self) -> Box:
        return self.cell or self.box


def page_fragments(page: Page) -> list[Fragment]:
    """In the order that the file draws them, which follows columns and cells, but with footers moved to the foot."""
    rules = _Rules(page.drawings)
    margin = sorted(word.box.right for word in page.words)[-1 - len(page.words) // 100] if page.words else 0
    return _top_down([fragment for line in lines_of(page.words) for fragment in _split(line, rules, margin)])


class _Rules:
    def __init__(self, drawings: list[Box]) -> None:
        self._upright = [box for box in drawings if box.right - box.left < _RULE_WIDTH < box.bottom - box.top]
        self._flat = [box for box in drawings if box.bottom - box.top < _RULE_WIDTH < box.right - box.left]

    def crossing(self, line: Box) -> list[float]:
        """Where the rules of a table cross a line. The two sides of a frame, even a double one, are no table."""
        middle = (line.top + line.bottom) / 2
        xs = sorted((rule.left + rule.right) / 2 for rule in self._upright if rule.top < middle < rule.bottom)
        return xs if sum(right - left > 2 * _RULE_WIDTH for left, right in pairwise(xs)) > 1 else []

    def cell(self, box: Box, xs: list[float]) -> Box | None:
        x, y = (box.left + box.right) / 2, (box.top + box.bottom) / 2
        if not xs or not xs[0] < x < xs[-1]:
            return None
        left, right = max(at for at in xs if at <= x), min(at for at in xs if at > x)
        ys = [rule.top for rule in self._flat if rule.left < left + _RULE_WIDTH and rule.right > right - _RULE_WIDTH]
        top, bottom = max((at for at in ys if at < y), default=-1e9), min((at for at in ys if at > y), default=1e9)
        return Box(left, top, right, bottom)


def _split(line: list[Word], rules: _Rules, margin: float) -> Iterator[Fragment]:
    whole = around([word.box for word in line])
    xs, height = rules.crossing(whole), min(word.box.bottom - word.box.top for word in line)
    gaps = [after.box.left - before.box.right for before, after in pairwise(line)]
    # A justified line may have wide gaps too, but all alike, and it ends at the margin.
    running = all(word.spaced for word in line[:-1]) or sum(word.text.islower() for word in line) > len(line) / 2
    cell = rules.cell(line[0].box, xs)
    fills = abs(whole.right - cell.right) < height if cell else running and whole.right > margin - height
    justified = gaps and fills
    widest = max(0.9 * height, 2.5 * min(gaps) if justified else 0)
    start = 0
    for end, (word, following) in enumerate(pairwise([*line, None]), 1):
        if word and following:
            ruled = any(word.box.right - 1 < x < following.box.left + 1 for x in xs)
            listed = end == 1 and _MARKER.fullmatch(word.text)
            if not ruled and (gaps[end - 1] <= widest or listed):
                continue
        box = around([word.box for word in line[start:end]])
        yield Fragment(line[start:end], box, rules.cell(box, xs))
        start = end


def _top_down(fragments: list[Fragment]) -> list[Fragment]:
    """Sort the bands of the page, keeping the file's order within each."""
    runs: list[list[int]] = []
    for at, fragment in enumerate(fragments):
        if runs and 0 < fragment.box.top - fragments[at - 1].box.top < 3 * fragment.height:
            runs[-1].append(at)
        else:
            runs.append([at])
    bands: list[list[int]] = []
    foot = float("-inf")
    for run in sorted(runs, key=lambda run: fragments[run[0]].box.top):
        if fragments[run[0]].box.top >= foot:
            bands.append([])
        bands[-1] += run
        foot = max(foot, fragments[run[-1]].box.bottom)
    return [fragments[at] for band in bands for at in sorted(band)]
