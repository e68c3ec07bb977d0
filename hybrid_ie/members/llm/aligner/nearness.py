"""What it costs to read a match as part of the event at an anchor."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from math import log1p

from hybrid_ie.members.llm.aligner.claims import Claim, Match
from hybrid_ie.portuguese.sentences import sentence_starts

_OTHER_SENTENCE = 2.0
_UNUSUAL_SIDE = 1.0
_OVERLAP = 50.0
# Per unit of score forgiven. A description is taken where it was copied from; a name where the event is.
_MISMATCH = {True: 200.0, False: 30.0}


def mismatch(claim: Claim, match: Match) -> float:
    return _MISMATCH[claim.loose] * (1 - match.score)


def around(matches: Sequence[Match], offset: int, count: int) -> Sequence[Match]:
    """Up to `count` matches on each side, so that a quote that stands thousands of times costs no more."""
    at = bisect_left(matches, (offset,))
    return matches[max(0, at - count) : at + count]


class Nearness:
    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _sentence_starts(self) -> list[int]:
        # What follows in brackets belongs to the sentence before.
        return [start for start in sentence_starts(self._text) if not self._text.startswith("(", start)]

    def sentence(self, match: Match) -> int:
        return bisect_right(self._sentence_starts, match.start)

    def cost(self, claim: Claim, match: Match, anchor: Match) -> float:
        gap = max(match.start - anchor.end, anchor.start - match.end)
        if gap < 0:
            return _OVERLAP
        apart = self.sentence(match) != self.sentence(anchor)
        # What is described follows its verb, or else stands in an earlier sentence, such as a heading.
        unusual = claim.loose and apart == (match.start > anchor.start)
        return mismatch(claim, match) + log1p(gap / 10) + _OTHER_SENTENCE * apart + _UNUSUAL_SIDE * unusual
