"""What lies around a task's cue words, and each item's heading."""

import re
from bisect import bisect_right
from itertools import accumulate

from hybrid_ie.core.folding import fold
from hybrid_ie.core.task import Selection
from hybrid_ie.text.passages import Passage

_WORD = re.compile(r"(\S+)")
_SHORTEST_OMISSION = 10


def around_cues(passage: Passage, selection: Selection) -> tuple[tuple[int, int], ...]:
    cue = re.compile(rf"\b(?:{'|'.join(selection.cues)})")
    text = passage.view.text[passage.start : passage.end]
    cues = [passage.start + found.start() for found in cue.finditer(fold(text))]
    if not cues:
        return ()
    parts = _WORD.split(text)  # a gap, then a word and a gap in turn
    edges = list(accumulate(map(len, parts), initial=passage.start))
    words, starts, ends = parts[1::2], edges[1::2][:-1], edges[2::2]
    # Names do not use up the margin after a cue, so that a roll call is kept to its end.
    ordinary = [
        at for at, word in enumerate(words) if not word.istitle() and (word.isalpha() or any(map(str.isalpha, word)))
    ]
    ranges = [[0, min(selection.heading, len(words))]]
    for at in (bisect_right(starts, offset) - 1 for offset in cues):
        reach = bisect_right(ordinary, at) + selection.margin
        last = ordinary[reach] if reach < len(ordinary) else len(words)
        if at - selection.margin <= ranges[-1][1] + _SHORTEST_OMISSION:
            ranges[-1][1] = max(ranges[-1][1], last)
        else:
            ranges.append([at - selection.margin, last])
    return tuple((starts[first], ends[last - 1]) for first, last in ranges if first < last)
