"""A cleaned copy of a text that maps back to it."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from copy import copy
from functools import lru_cache

from hybrid_ie.core.document import Quote
from hybrid_ie.text.blanks import blank_runs, blank_within_lines
from hybrid_ie.text.breaks import GAP, LineBreaks
from hybrid_ie.text.furniture import blank_furniture
from hybrid_ie.text.slips import mend_slips

_UNTIDY = re.compile(
    r"(?![a-zA-Z0-9à-ü ][a-zA-Z0-9à-ü]|[a-zA-Z0-9à-ü][ ,.])"  # only for speed: most places are plainly tidy
    rf"(?:(?P<gap>{GAP})|(?P<mask>\*{{4,}})|(?P<invisible>[\u00ad\u200b-\u200f\u2060\ufeff]+)"
    r"|\w[\u0300-\u036f]+|[\ufb00-\ufb06])"
)
_LINE_END = re.compile(r"[\r\n\f]")
_CELL_EDGES = " |#"  # a second tab is an empty cell


class View:
    """`text` has composed accents, single spaces, one line to a paragraph, and no fill, slips or page furniture."""

    def __init__(self, source: str, *, keep_furniture: bool = False, shorten_runs: bool = False) -> None:
        self.source = source
        # The view is a row of pieces, each either copied from the source or standing for a part of it.
        self._view_starts: list[int] = []
        self._source_starts: list[int] = []
        self._source_ends: list[int] = []
        self._copied: list[bool] = []
        self._pieces: list[str] = []
        blanked = source if keep_furniture else blank_within_lines(blank_furniture(source))
        blanked = mend_slips(blank_runs(blanked) if shorten_runs else blanked)
        breaks = LineBreaks(blanked)
        done = 0
        for untidy in _UNTIDY.finditer(blanked):
            match untidy.lastgroup:
                case "gap":
                    tidy = breaks.replacement(*untidy.span())
                case "mask":
                    tidy = "***"
                case "invisible":
                    tidy = ""
                case _:
                    tidy = unicodedata.normalize("NFKC", untidy[0])
            self._add(blanked[done : untidy.start()], done, untidy.start(), copied=True)
            self._add(tidy, *untidy.span(), copied=False)
            done = untidy.end()
        self._add(blanked[done:], done, len(source), copied=True)
        self.text = "".join(self._pieces)

    def _add(self, piece: str, start: int, end: int, *, copied: bool) -> None:
        if piece:
            self._view_starts.append(self._view_starts[-1] + len(self._pieces[-1]) if self._pieces else 0)
            self._source_starts.append(start)
            self._source_ends.append(end)
            self._copied.append(copied)
            self._pieces.append(piece)

    def with_layout(self, start: int, end: int) -> "View":
        """The same view, but in this range a space shows the line's end or the cells' edges that it stands for."""
        characters = list(self.text[start:end])
        for at in range(bisect_left(self._view_starts, start), bisect_left(self._view_starts, end)):
            if self._pieces[at] == " " and not self._copied[at]:
                gap = self.source[self._source_starts[at] : self._source_ends[at]]
                cells = min(gap.count("\t") or len(gap) > 3, len(_CELL_EDGES) - 1)
                characters[self._view_starts[at] - start] = "\n" if _LINE_END.search(gap) else _CELL_EDGES[cells]
        view = copy(self)
        view.text = "".join([self.text[:start], *characters, self.text[end:]])
        return view

    def quote(self, start: int, end: int) -> Quote:
        """The part of the source that a non-empty range of the view stands for."""
        first, last = (bisect_right(self._view_starts, offset) - 1 for offset in (start, end - 1))
        start = self._source_starts[first] + (start - self._view_starts[first] if self._copied[first] else 0)
        copied_end = self._source_starts[last] + end - self._view_starts[last]
        end = copied_end if self._copied[last] else self._source_ends[last]
        return Quote(start=start, end=end, text=self.source[start:end])

    def locate(self, quote: Quote) -> tuple[int, int]:
        """The range of the view that stands for a part of the source; empty if it was cleaned away."""
        first = bisect_right(self._source_ends, quote.start)
        last = bisect_left(self._source_starts, quote.end) - 1
        if first > last:
            start = self._view_starts[first] if first < len(self._pieces) else len(self.text)
            return start, start
        skipped = max(0, quote.start - self._source_starts[first]) if self._copied[first] else 0
        spared = max(0, self._source_ends[last] - quote.end) if self._copied[last] else 0
        return self._view_starts[first] + skipped, self._view_starts[last] + len(self._pieces[last]) - spared


@lru_cache(4096)
def tidy(text: str) -> str:
    """A quote on one line, for showing. One that is all furniture, as "3/4" seems to be, is meant as it is."""
    if text.replace(" ", "").isalpha() and unicodedata.is_normalized("NFKC", text):  # as most names are
        return " ".join(text.split())
    return " ".join((View(text).text or View(text, keep_furniture=True).text).split())
