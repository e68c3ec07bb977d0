"""IOB2 tags for a task's labels: 0 is O, and label k has B at 2k+1 and I at 2k+2."""

from collections.abc import Collection, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]


class Tags:
    def __init__(self, labels: Iterable[str]) -> None:
        self.labels = list(labels)
        self.count = 2 * len(self.labels) + 1
        tags = np.arange(self.count)
        self.may_start: Mask = (tags == 0) | (tags % 2 == 1)  # (tags,)
        label_of = (tags + 1) // 2
        self.may_follow: Mask = self.may_start | (label_of[:, None] == label_of)  # (from, to)

    def begin(self, label: str) -> int:
        return 2 * self.labels.index(label) + 1

    def allowed(self, length: int, spans: Iterable[tuple[int, int, str]], annotated: Collection[str]) -> Mask:
        """The tags that agree with the gold, (length, tags). Outside its spans, a label it omits may still be."""
        allowed = np.tile(np.repeat([True, *(label not in annotated for label in self.labels)], 2)[1:], (length, 1))
        taken = np.zeros(length, dtype=bool)
        for first, end, label in sorted(spans, key=lambda span: span[1] - span[0]):
            if first < end and not taken[first:end].any():
                taken[first:end], allowed[first:end] = True, False
                allowed[first, self.begin(label)] = allowed[first + 1 : end, self.begin(label) + 1] = True
        return allowed

    def spans(self, path: Sequence[int]) -> list[tuple[int, int, str]]:
        """The (first, end, label) of each span on a valid path."""
        spans: list[tuple[int, int, str]] = []
        for at, tag in enumerate(path):
            if tag % 2:
                spans.append((at, at + 1, self.labels[tag // 2]))
            elif tag:
                spans[-1] = (spans[-1][0], at + 1, spans[-1][2])
        return spans
