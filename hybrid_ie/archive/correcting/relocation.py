"""Find a vote again in another version of its text. Minutes repeat themselves, so only a unique match counts."""

import re
from bisect import bisect_left
from typing import TypeVar

from pydantic import BaseModel

from hybrid_ie.core.document import Quote
from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Event
from hybrid_ie.text.view import View

Part = TypeVar("Part")

_SIGN = re.compile(r"[^\s\-‐-―]")
_CONTEXT = 60


class PassageChanged(Exception):
    pass


class _Signs:
    """A text without what differs between two savings of it: spaces, dashes, case, accents and page furniture."""

    def __init__(self, source: str) -> None:
        self._view = View(source)
        self._places = [sign.start() for sign in _SIGN.finditer(self._view.text)]
        self.text = fold("".join(self._view.text[place] for place in self._places))

    def locate(self, quote: Quote) -> tuple[int, int]:
        start, end = self._view.locate(quote)
        return bisect_left(self._places, start), bisect_left(self._places, end)

    def quote(self, start: int, end: int) -> Quote:
        return self._view.quote(self._places[start], self._places[end - 1] + 1)

    def places_of(self, part: str) -> list[int]:
        """The first two."""
        first = self.text.find(part)
        return [place for place in (first, self.text.find(part, first + 1)) if place >= 0]


class Relocation:
    def __init__(self, old: str, new: str) -> None:
        self._old, self._new = _Signs(old), _Signs(new)

    def move(self, part: Part, event: Event, found: list[Event]) -> Part:
        """`part` with each quote in it moved, given that the passage of `event` reads as it did.

        `found` holds the new text's events. If the one in this place now runs on into new words, they may change it.
        """
        ranges = [self._old.locate(quote) for quote in _stated(event)]
        start, end = min(start for start, _ in ranges), max(end for _, end in ranges)
        shift = self._shift(start, end, _CONTEXT * (event.subject is None))
        for other in found:
            if start <= self._new.locate(other.voting)[0] - shift < end:
                reach = max(self._new.locate(quote)[1] for quote in _stated(other))
                if not self._old.text.startswith(self._new.text[end + shift : reach], end):
                    raise PassageChanged
        return self._moved(part, range(start, end + 1), shift)

    def _moved(self, part: Part, passage: range, shift: int) -> Part:
        if isinstance(part, list):
            return type(part)(self._moved(item, passage, shift) for item in part)
        if not isinstance(part, BaseModel):
            return part
        fields = {name: self._moved(value, passage, shift) for name, value in part}
        if isinstance(part, Quote):
            start, end = self._old.locate(part)
            if start == end:
                raise PassageChanged
            own_shift = shift if start in passage and end in passage else self._shift(start, end)
            fields |= dict(self._new.quote(start + own_shift, end + own_shift))
        return part.model_copy(update=fields)

    def _shift(self, start: int, end: int, context: int = _CONTEXT) -> int:
        """Widen the range, leftwards while it can, until it stands once in each text."""
        first = max(0, start - context)
        while places := self._new.places_of(part := self._old.text[first:end]):
            if len(places) == len(self._old.places_of(part)) == 1:
                return places[0] - first
            if part == self._old.text:
                break
            step = max(_CONTEXT, len(part) // 2)
            first, end = (max(0, first - step), end) if first else (0, end + step)
        raise PassageChanged


def _stated(event: Event) -> list[Quote]:
    quotes = [event.voting, event.subject, event.action, event.evidence]
    return [quote for quote in quotes if quote] + [voter for voter in event.voters if not voter.inferred]
