"""A text as bare words, so that case, accents, spacing and punctuation do not count."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate

# A number keeps its separators, and asterisks mask a name. Ordinal marks are written in too many ways to count.
_WORD = re.compile(r"(\d+(?:[.,]\d+)*|[^\W\d_ºª]+(?:[\u0300-\u036f]+[^\W\d_ºª]*)*|\*+)")


@lru_cache(maxsize=1 << 16)
def word_key(word: str) -> str:
    """Unlike `fold`, it need not keep offsets, so it also undoes ligatures and separate accents."""
    if word[0] == "*":
        return "*"
    if word[0].isdigit():
        # Closed, so that "1 2" is not "12".
        return f"{word}|"
    return "".join(char for char in unicodedata.normalize("NFKD", word.casefold()) if not unicodedata.combining(char))


def _occurrences(text: str, part: str) -> Iterator[int]:
    at = text.find(part)
    while at >= 0:
        yield at
        at = text.find(part, at + 1)


class Words:
    def __init__(self, text: str) -> None:
        self.text = text
        self._pieces = _WORD.split(text)
        self.written: list[str] = self._pieces[1::2]
        self.keys = list(map(word_key, self.written))
        self.joined = "".join(self.keys)

    @property
    def opening(self) -> str:
        """The punctuation before the first word."""
        return self._pieces[0]

    @property
    def closing(self) -> str:
        return self._pieces[-1]

    def runs_of(self, quote: "Words") -> list[tuple[int, int]]:
        """Ranges of whole words that spell the quote, however it is spaced."""
        word_at, length = self._word_at, len(quote.joined)
        found = _occurrences(self.joined, quote.joined) if length else ()
        return [(word_at[at], word_at[at + length]) for at in found if at in word_at and at + length in word_at]

    def place(self, first: int, stop: int) -> tuple[int, int]:
        """The offsets of a range of words."""
        return self._edges[2 * first], self._edges[2 * stop - 1]

    @cached_property
    def positions(self) -> dict[str, list[int]]:
        positions = defaultdict(list)
        for at, key in enumerate(self.keys):
            positions[key].append(at)
        return dict(positions)

    @cached_property
    def _edges(self) -> list[int]:
        return list(accumulate(map(len, self._pieces)))

    @cached_property
    def _word_at(self) -> dict[int, int]:
        return dict(zip(accumulate(map(len, self.keys), initial=0), range(len(self.keys) + 1), strict=True))
