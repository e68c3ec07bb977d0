"""The words that get tags, in blocks small enough to embed at once."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from hybrid_ie.members.crf.features import WORD
from hybrid_ie.portuguese.sentences import sentence_starts

_BLOCK_WORDS = 2000


@dataclass(frozen=True)
class Words:
    text: str

    @cached_property
    def places(self) -> list[tuple[int, int]]:
        return [word.span() for word in WORD.finditer(self.text)]

    @cached_property
    def written(self) -> list[str]:
        return [self.text[start:end] for start, end in self.places]

    def runs(self, longest: int) -> Iterator[slice]:
        """Runs of at most so many words, cut between sentences wherever that can be done."""
        edges = [bisect_left(self.places, (start, 0)) for start in [*sentence_starts(self.text), len(self.text)]]
        first = 0
        while first < len(self.places):
            edge = edges[bisect_right(edges, first + longest) - 1]
            end = edge if edge > first else first + longest
            yield slice(first, end)
            first = end

    def blocks(self) -> list["Words"]:
        """Together they hold each word once, in order."""
        runs = self.runs(_BLOCK_WORDS)
        return [Words(self.text[self.places[run.start][0] : self.places[run.stop - 1][1]]) for run in runs]
