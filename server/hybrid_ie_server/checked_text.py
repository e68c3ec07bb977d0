"""The parts of a minute that a person's checks vouch for: each checked vote in its item, and no unchecked vote."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Any

from hybrid_ie.core.document import Document, Quote
from hybrid_ie.core.result import Event, Result
from hybrid_ie.text.passages import cut_passages

_BREAK = "\n\n"


@dataclass
class Excerpt:
    """Ranges of a text, in order. There are several only where one vote's words stand far apart."""

    source: str
    ranges: list[tuple[int, int]]

    @property
    def start(self) -> int:
        return self.ranges[0][0]

    @property
    def text(self) -> str:
        return _BREAK.join(self.source[start:end] for start, end in self.ranges)

    def holds(self, quote: Quote) -> bool:
        return any(start <= quote.start < quote.end <= end for start, end in self.ranges)

    def place(self, quote: Quote) -> dict[str, Any]:
        """Where a quote that it holds stands in `text`."""
        earlier = [(start, end) for start, end in self.ranges if end <= quote.start]
        shift = sum(end - start + len(_BREAK) for start, end in earlier) - self.ranges[len(earlier)][0]
        return {"start": quote.start + shift, "end": quote.end + shift, "text": quote.text}


def checked_excerpts(result: Result, removed: list[Event]) -> Iterator[Excerpt]:
    checked = [event for event in result.events if event.is_settled]
    unchecked = [event for event in result.events if not event.is_settled]
    items = [passage.place for passage in cut_passages(Document(id=result.id, text=result.text))]
    lessons = [[*_words(event), *_sentences(event)] for event in checked] + [[event.voting] for event in removed]
    kept = bytearray(len(result.text))
    mark = partial(_mark, kept)

    # From the widest to the narrowest, since two votes may share an item, a sentence or a subject.
    mark((item for item in items if any(item.overlaps(quote) for quotes in lessons for quote in quotes)), 1)
    mark((quote for event in unchecked for quote in _sentences(event)), 0)
    mark((quote for event in checked for quote in _sentences(event)), 1)
    mark((quote for event in unchecked for quote in _words(event)), 0)
    mark((quote for event in checked for quote in _words(event)), 1)
    mark((event.voting for event in removed if not any(event.voting.overlaps(one.voting) for one in unchecked)), 1)

    reaches = [(min(quote.start for quote in quotes), max(quote.end for quote in quotes)) for quotes in lessons]
    # An excerpt ends where an item does or a hole starts, unless a vote reaches across.
    cuts = {item.start for item in items if not any(start < item.start < end for start, end in reaches)}
    ranges: list[tuple[int, int]] = []
    for start, end in _runs(kept, cuts):
        if ranges and not any(first < ranges[-1][1] and start < last for first, last in reaches):
            yield Excerpt(result.text, ranges)
            ranges = []
        ranges.append((start, end))
    if ranges:
        yield Excerpt(result.text, ranges)


def without_votes(result: Result, start: int, end: int, wanted: Iterable[Quote]) -> Excerpt:
    """A stretch of the text less its votes, which would be taught as none. The `wanted` words stay."""
    kept = bytearray(start) + b"\x01" * (end - start) + bytearray(len(result.text) - end)
    _mark(kept, (event.evidence or event.voting for event in result.events), 0)
    _mark(kept, wanted, 1)
    return Excerpt(result.text, list(_runs(kept, set())))


def _mark(kept: bytearray, quotes: Iterable[Quote], value: int) -> None:
    for quote in quotes:
        kept[quote.start : quote.end] = bytes([value]) * (quote.end - quote.start)


def _runs(kept: bytearray, cuts: set[int]) -> Iterator[tuple[int, int]]:
    for run in re.finditer(b"\x01+", kept):
        edges = [run.start(), *sorted(cut for cut in cuts if run.start() < cut < run.end()), run.end()]
        yield from pairwise(edges)


def _sentences(event: Event) -> list[Quote]:
    return [event.evidence] if event.evidence else []


def _words(event: Event) -> list[Quote]:
    stated = [voter for voter in event.voters if not voter.inferred]
    parts = (event.voting, event.subject, event.action, event.matter, event.body, *stated)
    return [quote for quote in parts if quote and quote.text]
