"""Every place where one quote may stand."""

import re
from bisect import bisect_left
from functools import cached_property

from rapidfuzz.distance import Indel

from hybrid_ie.members.llm.aligner.claims import Claim, Match
from hybrid_ie.members.llm.aligner.fuzzy import reworded_runs
from hybrid_ie.members.llm.aligner.rewording import is_tail
from hybrid_ie.members.llm.aligner.words import Words

EXACT, BLIND, FUZZY = 1.0, 0.95, 0.8

_ELLIPSIS = re.compile(r"[\[(]?(?:…|\.\s?\.\s?\.)[\])]?")
_LONGEST_ELISION = 600
_LESS_ALIKE = 0.05
_SAME_MARKS = str.maketrans("“”„«»‘’'–—‐", '""""""""---')


class Matcher:
    def __init__(self, text: str) -> None:
        self._text = text
        self._found: dict[tuple[str, bool], list[Match]] = {}

    @cached_property
    def _words(self) -> Words:
        return Words(self._text)

    def find(self, claim: Claim) -> list[Match]:
        """In text order, on word edges. Only a loose quote, and only as a last resort, is matched fuzzily."""
        key = claim.text.strip(), claim.loose
        if key not in self._found:
            self._found[key] = sorted(self._ranked(key[0], self._search(*key)))
        return self._found[key]

    def _ranked(self, quote: str, matches: list[Match]) -> list[Match]:
        """Of several inexact matches, one far more alike in case and accents is likely what was copied."""
        if len(matches) < 2 or any(match.score == EXACT for match in matches):
            return matches
        distances = [Indel.distance(quote, self._text[start:end]) for start, end, _ in matches]
        least = min(distances)
        return [
            match if distance <= 2 * least else match._replace(score=match.score - _LESS_ALIKE)
            for match, distance in zip(matches, distances, strict=True)
        ]

    def _search(self, text: str, loose: bool) -> list[Match]:
        quote = Words(text)
        if not quote.keys:
            return []
        if runs := self._words.runs_of(quote):
            matches = (self._match(quote, *run, BLIND) for run in runs)
            return [match for match in matches if loose or not is_tail(self._text, match.start)]
        if not loose:
            return []
        if runs := self._elided_runs(text):
            return [self._match(quote, *run, FUZZY) for run in runs]
        reworded = reworded_runs(quote, self._words)
        return [self._match(quote, first, stop, FUZZY * likeness) for first, stop, likeness in reworded]

    def _match(self, quote: Words, first: int, stop: int, score: float) -> Match:
        start, end = self._words.place(first, stop)
        exact_start = start - len(quote.opening)
        if exact_start >= 0 and self._text.startswith(quote.text, exact_start):
            return Match(exact_start, exact_start + len(quote.text), EXACT)
        if quote.opening:
            start -= _shared_marks(quote.opening[::-1], self._text[max(0, start - 8) : start][::-1])
        if quote.closing:
            end += _shared_marks(quote.closing, self._text[end : end + 8])
        return Match(start, end, score)

    def _elided_runs(self, text: str) -> list[tuple[int, int]]:
        """The parts around each ellipsis, in order and within one paragraph."""
        words = self._words
        parts = [part for piece in _ELLIPSIS.split(text) if (part := Words(piece)).keys]
        if len(parts) < 2:
            return []
        runs = words.runs_of(parts[0])
        for part in parts[1:]:
            following = words.runs_of(part)
            # Of several starts for one end, the last is kept: the shortest reading.
            firsts = {}
            for first, stop in runs:
                if (at := bisect_left(following, (stop + 1,))) < len(following):
                    elided_start, elided_end = words.place(stop, following[at][0])
                    if (
                        elided_end - elided_start <= _LONGEST_ELISION
                        and "\n" not in words.text[elided_start:elided_end]
                    ):
                        firsts[following[at][1]] = first
            runs = [(first, stop) for stop, first in firsts.items()]
        return runs


def _shared_marks(quoted: str, written: str) -> int:
    """How much of `written` repeats the punctuation at the edge of a quote."""
    marks = list("".join(_ELLIPSIS.sub("", quoted).translate(_SAME_MARKS).split()))
    length = 0
    for at, char in enumerate(written.translate(_SAME_MARKS), 1):
        if marks and char == marks[0]:
            length = at
            marks.pop(0)
        elif char != " ":
            break
    return length
