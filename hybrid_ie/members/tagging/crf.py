"""Decode a linear-chain CRF, in numpy."""

from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hybrid_ie.members.tagging.tags import Tags

Scores = NDArray[np.floating]
_LOWEST_SCORE = -200.0  # below a position's best; keeps some valid path above underflow


class Tagged(NamedTuple):
    first: int
    end: int
    label: str
    probability: float  # the marginal of exactly this span


class CRF:
    """Invalid IOB2 transitions are forbidden, whatever their scores."""

    def __init__(self, tags: Tags, transitions: ArrayLike) -> None:
        self.tags = tags
        self.transitions = np.where(tags.may_follow, transitions, -np.inf)  # (from, to)

    def decode(self, emissions: Scores) -> list[Tagged]:
        return Lattice(self, emissions).best_spans() if len(emissions) else []


class Lattice:
    """All the tag paths through one sequence's emissions, (length, tags)."""

    def __init__(self, crf: CRF, emissions: Scores) -> None:
        self._crf = crf
        self._weights = np.exp(crf.transitions)
        self._scores = np.maximum(emissions - emissions.max(axis=1, keepdims=True), _LOWEST_SCORE).astype(np.float64)
        self._scores[0, ~crf.tags.may_start] = -np.inf

    def best_spans(self) -> list[Tagged]:
        """The spans of the best path."""
        best = self._scores.copy()  # (length, tags)
        targets, sources = np.nonzero(self._crf.tags.may_follow.T)  # the valid steps, by where they lead
        steps, groups = self._crf.transitions[sources, targets], np.searchsorted(targets, range(best.shape[1]))
        for before, row in pairwise(best):
            row += np.maximum.reduceat(before[sources] + steps, groups)
        path = [int(best[-1].argmax())]
        # Most words are O, so the way back from O is found for all of them at once.
        before_outside = (best + self._crf.transitions[:, 0]).argmax(axis=1).tolist()
        for at in range(len(best) - 2, -1, -1):
            path.append(
                int((best[at] + self._crf.transitions[:, path[-1]]).argmax()) if path[-1] else before_outside[at]
            )
        return [self._tagged(*span) for span in self._crf.tags.spans(path[::-1])]

    def likeliest(self, label: str, first: int = 0, end: int | None = None) -> Tagged:
        """The label's most probable span within `first:end`, on the best path or not."""
        begin = self._crf.tags.begin(label)
        opens, grows, goes_on = (column.tolist() for column in self._chances(begin, slice(first, end)))
        best = longer = (0.0, 0, 1)  # probability, first, end
        for at in range(len(opens)):
            best = max(best, (opens[at] * (1 - grows[at]), at, at + 1), (longer[0] * (1 - goes_on[at]), *longer[1:]))
            longer = max((opens[at] * grows[at], at, at + 2), (longer[0] * goes_on[at], longer[1], at + 2))
        return Tagged(first + best[1], first + best[2], label, best[0])

    def presence(self, label: str, first: int = 0, end: int | None = None) -> Scores:
        """At each position of `first:end`, the chance that it is in a span of the label."""
        begin = self._crf.tags.begin(label)
        return self._messages[0][first:end, begin : begin + 2].sum(axis=1)

    def _tagged(self, first: int, end: int, label: str) -> Tagged:
        opens, grows, goes_on = self._chances(self._crf.tags.begin(label), slice(first, end))
        onwards = np.concatenate([grows[:1], goes_on[1:]])
        return Tagged(first, end, label, float(opens[0] * onwards[:-1].prod() * (1 - onwards[-1])))

    def _chances(self, begin: int, positions: slice) -> tuple[Scores, Scores, Scores]:
        """At each position: that it is B; that I follows if it is B; that I follows if it is I."""
        marginals, ahead = (table[positions] for table in self._messages)
        inside = begin + 1
        grows, goes_on = (
            self._weights[tag, inside] * ahead[:, inside] / (ahead @ self._weights[tag]) for tag in (begin, inside)
        )
        return marginals[:, begin], grows, goes_on

    @cached_property
    def _messages(self) -> tuple[Scores, Scores]:
        """Each position's marginals, and the weight of the rest given its successor's tag: both (length, tags)."""
        own = np.exp(self._scores)
        both = np.stack([own, own[::-1]], axis=1)[:, :, None]  # (length, 2, 1, tags): one loop runs both ways
        weights = np.stack([self._weights, self._weights.T])
        summing = np.ones_like(weights)  # on rows this short, a product is quicker than a sum
        for before, row in pairwise(both):
            row *= before @ weights
            row /= row @ summing
        ahead = np.vstack([both[-2::-1, 1, 0], np.eye(1, self._crf.tags.count)])  # no span goes on past the end
        marginals = both[:, 0, 0].copy()
        marginals[:-1] *= ahead[:-1] @ self._weights.T
        return marginals / marginals.sum(axis=1, keepdims=True), ahead
