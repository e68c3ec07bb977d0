"""A small network that says of each word whether it is part of a person's name or of a home address."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

import numpy as np

from hybrid_ie.core.bag_network import BagNetwork, chances, layers
from hybrid_ie.core.locations import BUNDLED
from hybrid_ie.privacy.vocabulary import Token, Vocabulary, features
from hybrid_ie.privacy.words import Words

FOLDER = BUNDLED / "privacy"
_NETWORK, _VOCABULARY = "network.npz", "words.json.gz"
#: A PERSON is a CITIZEN or an OFFICIAL only where the words around say so. A THING is a firm, place or body.
OUTPUTS = ("PERSON", "CITIZEN", "OFFICIAL", "ADDRESS", "THING")
PERSON, CITIZEN, OFFICIAL, ADDRESS, THING = range(len(OUTPUTS))
_AT_A_TIME, _REACH = 1000, 32  # words; the network sees no further
_MOST_KEPT = 50_000
_EDGE: Token = ("\n", "", False)


class Finder:
    def __init__(self, network: BagNetwork, vocabulary: Vocabulary) -> None:
        self.network, self.vocabulary = network, vocabulary
        self._pooled: dict[Token, np.ndarray] = {}

    def write(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.network.write(folder / _NETWORK)
        self.vocabulary.write(folder / _VOCABULARY)

    def chances(self, words: Words) -> np.ndarray:
        """(words, outputs)."""
        distinct: dict[Token, int] = {}
        rows = [distinct.setdefault(token, len(distinct)) for token in (_EDGE, *self.vocabulary.tokens(words), _EDGE)]
        pooled = self._vectors(distinct)
        parts = []
        for first in range(0, len(rows), _AT_A_TIME):
            start = max(first - _REACH, 0)
            scores = layers(pooled[rows[start : first + _AT_A_TIME + _REACH]], self.network.weights)
            parts.append(scores[first - start :][:_AT_A_TIME])
        return chances(np.vstack(parts)[1:-1])

    def _vectors(self, tokens: Collection[Token]) -> np.ndarray:
        """(tokens, 2 * width). They are kept, since a council's minutes use much the same words."""
        if len(self._pooled) > _MOST_KEPT:
            self._pooled = {}
        kept = self._pooled  # another thread may put a new one in its place
        if new := [token for token in tokens if token not in kept]:
            kept.update(zip(new, self.network.pooled(list(map(features, new))), strict=True))
        return np.array([kept[token] for token in tokens])


@cache
def bundled_finder() -> Finder:
    return Finder(BagNetwork.read(FOLDER / _NETWORK), Vocabulary.read(FOLDER / _VOCABULARY))
