"""The quoted passages of a document, with their private details hidden, as a text of its own."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from hybrid_ie.core.document import Quote
from hybrid_ie.privacy.details import STAND_INS
from hybrid_ie.privacy.screen import Screen

_CUT = "\n[…]\n"


class Excerpt:
    def __init__(self, screen: Screen, quotes: Iterable[Quote]) -> None:
        self._source = screen.text
        # It is a row of pieces, each either copied from the source or standing in for a part of it.
        self._pieces: list[str] = []
        self._starts = [0]
        self._source_starts = [0]
        self._copied: list[bool] = []
        for start, end in _passages(quotes, self._source):
            if start > self._source_starts[-1]:
                self._add(start, _CUT)
            for detail in screen.hidden_in(start, end):
                self._add(detail.start)
                self._add(detail.end, STAND_INS[detail.label])
            self._add(end)
        self.text = "".join(self._pieces)

    def _add(self, end: int, stand_in: str | None = None) -> None:
        """The source up to `end`, or what stands in for it. Form feeds stay, so that pages count as they did."""
        if left := self._source[self._source_starts[-1] : end]:
            piece = left if stand_in is None else stand_in + "\f" * left.count("\f")
            self._pieces.append(piece)
            self._starts.append(self._starts[-1] + len(piece))
            self._source_starts.append(end)
            self._copied.append(stand_in is None)

    def start(self, offset: int) -> int:
        piece = bisect_right(self._source_starts, offset) - 1
        is_copied = piece < len(self._pieces) and self._copied[piece]
        return self._starts[piece] + (offset - self._source_starts[piece] if is_copied else 0)

    def end(self, offset: int) -> int:
        after = min(bisect_left(self._source_starts, offset), len(self._pieces))
        is_copied = after and self._copied[after - 1]
        return self._starts[after] - (max(self._source_starts[after] - offset, 0) if is_copied else 0)


def _passages(quotes: Iterable[Quote], text: str) -> list[tuple[int, int]]:
    """Quotes that overlap, or have only a mark or a space between them, are one passage."""
    passages: list[tuple[int, int]] = []
    for start, end in sorted({(quote.start, quote.end) for quote in quotes if quote.text}):
        if passages and not any(map(str.isalnum, text[passages[-1][1] : start])):
            passages[-1] = (passages[-1][0], max(end, passages[-1][1]))
        else:
            passages.append((start, end))
    return passages
