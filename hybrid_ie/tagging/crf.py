"""Decode a linear-chain CRF, in numpy."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hybrid_ie.tagging.tags import Tags

Scores = NDArray[np.floating]
_LOWEST_SCORE = -200.0  # below a position's best; keeps some valid path above underflow


class Tagged(NamedTuple):
    first: int
    end: int
    label: str
    probability: float


class CRF:
    """Invalid IOB2 transitions are forbidden, whatever their scores."""

    def __init__(self, tags: Tags, transitions: ArrayLike) -> None:
        self.tags = tags
        self._transitions = np.where(tags.may_follow, transitions, -np.inf)  # (from, to)
        self._weights = np.exp(self._transitions)

    def decode(self, emissions: Scores) -> list[Tagged]:
        """The spans of the best path through (length, tags), each with the marginal of exactly that span."""
        if not len(emissions):
            return []
        scores = np.maximum(emissions - emissions.max(axis=1, keepdims=True), _LOWEST_SCORE).astype(np.float64)
        scores[0, ~self.tags.may_start] = -np.inf
        path = self._best_path(scores)
        spans = self.tags.spans(path)
        if not spans:
            return []
        potentials = np.exp(scores)
        forward, backward = self._messages(potentials)
        # Given its tag, a position's successor does not depend on what came before.
        ahead = potentials * backward  # (length, tags)

        def step(at: int, source: int, target: int) -> float:
            return self._weights[source, target] * ahead[at, target] / (self._weights[source] @ ahead[at])

        tagged = []
        for first, end, label in spans:
            probability = (
                forward[first, path[first]] * backward[first, path[first]] / (forward[first] @ backward[first])
            )
            for at in range(first + 1, end):
                probability *= step(at, path[at - 1], path[at])
            if end < len(path):
                probability *= 1 - step(end, path[end - 1], path[first] + 1)
            tagged.append(Tagged(first, end, label, float(probability)))
        return tagged

    def _best_path(self, scores: Scores) -> list[int]:
        best = scores.copy()  # (length, tags)
        for at in range(1, len(scores)):
            best[at] += (best[at - 1, :, None] + self._transitions).max(axis=0)
        path = [int(best[-1].argmax())]
        for row in best[-2::-1]:
            path.append(int((row + self._transitions[:, path[-1]]).argmax()))
        return path[::-1]

    def _messages(self, potentials: Scores) -> tuple[Scores, Scores]:
        """Forward and backward messages, (length, tags), each row known up to a factor."""
        forward, backward = potentials.copy(), np.ones_like(potentials)
        for at in range(1, len(potentials)):
            forward[at] *= forward[at - 1] @ self._weights
            forward[at] /= forward[at].sum()
            backward[-at - 1] = self._weights @ (potentials[-at] * backward[-at])
            backward[-at - 1] /= backward[-at - 1].sum()
        return forward, backward
