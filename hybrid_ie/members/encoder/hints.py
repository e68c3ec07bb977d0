"""Flags that tell each piece which of the task's hint words stand around it.

A few layers cannot carry "contra" along a list of ten names. The flags carry it, and the network
learns how far to trust them.
"""

import re

import numpy as np

from hybrid_ie.core.folding import fold
from hybrid_ie.core.task import Task
from hybrid_ie.members.encoder.pieces import Integers
from hybrid_ie.portuguese.sentences import ends_sentence, sentence_starts

_QUOTATION = re.compile(r"“[^”]*”?|«[^»]*»?")
_PLACES = 3  # in the first sentence, in the second, in quotation marks


class Hints:
    def __init__(self, task: Task) -> None:
        self._groups = [
            (
                len(group),
                re.compile(rf"\b(?:{'|'.join(f'(?P<_{at}>{words})' for at, words in enumerate(group.values()))})"),
            )
            for group in task.hints.values()
        ]
        self.count = _PLACES + sum(2 * size for size, _ in self._groups) if self._groups else 0

    def flags(self, text: str, offsets: Integers) -> Integers:
        """A bit mask for each offset. For each group, it names the nearest word before and after, in the sentence."""
        flags = np.zeros(len(offsets), dtype=np.int64)
        if not self._groups:
            return flags
        starts = sentence_starts(text)
        # A bare line break does not stop a hint, so that a list takes the word that heads it.
        stops = np.array([start for start in starts[1:] if ends_sentence(text[max(0, start - 20) : start - 1])])
        sentences = np.searchsorted(stops, offsets, side="right")
        quotations = [edge for found in _QUOTATION.finditer(text) for edge in found.span()]
        places = np.searchsorted(starts, offsets, side="right")
        for bit, holds in enumerate([places == 1, places == 2, np.searchsorted(quotations, offsets, side="right") % 2]):
            flags |= holds.astype(np.int64) << bit
        bit, plain = _PLACES, fold(text)
        for size, pattern in self._groups:
            words = np.array([(found.start(), int(str(found.lastgroup)[1:])) for found in pattern.finditer(plain)])
            if len(words):
                following = np.searchsorted(words[:, 0], offsets, side="right")
                for side, nearest in enumerate([following - 1, following]):
                    place, kind = words[nearest.clip(0, len(words) - 1)].T
                    shares = (
                        (nearest >= 0)
                        & (nearest < len(words))
                        & (np.searchsorted(stops, place, side="right") == sentences)
                    )
                    flags |= shares.astype(np.int64) << (bit + side * size + kind)
            bit += 2 * size
        return flags
