"""Which votes are of one matter. It depends on each vote and its council alone, never on other votes."""

import re
from functools import lru_cache
from typing import NamedTuple

from hybrid_ie.archive.names import first_numeral, plain
from hybrid_ie.core.folding import fold
from hybrid_ie.core.messages import say
from hybrid_ie.core.result import Event, Meeting
from hybrid_ie.portuguese.papers import LAW_BILLS, Reference, read_reference

_ID = re.compile(r"(?:[^\s_]*_){3}(?P<number>\d+)_[\d-]*")


class Identity(NamedTuple):
    #: Its municipality, or its council's id if that is not known.
    place: str
    body: str
    kind: str
    number: str
    #: Its year. Where none is stated, a law's is its meeting's, and any other paper may be numbered within its day.
    period: str

    @property
    def id(self) -> str:
        return "_".join(self)


@lru_cache(4096)
def reference_of(name: str) -> Reference:
    """A reviewer may name a paper of any kind."""
    return read_reference(fold(name)) or Reference(name, first_numeral(name) or "0", "")


def identify(name: str, place: str | None, body: str | None, date: str | None) -> Identity:
    kind, number, year = reference_of(name)
    period = year or ((date or "")[:4] if kind in LAW_BILLS else date or "")
    return Identity(_slug(place), _slug(body), _slug(kind), number, period)


def identity_of(event: Event, meeting: Meeting) -> Identity | None:
    if not event.matter or not first_numeral(event.matter.value):
        return None
    place = meeting.value("municipality") or meeting.council_id
    return identify(event.matter.value, place, meeting.council, meeting.value("date"))


def matter_id(event: Event, meeting: Meeting) -> str | None:
    return identity.id if (identity := identity_of(event, meeting)) else None


def is_matter_id(text: str) -> bool:
    return bool(_ID.fullmatch(text))


class Wanted:
    """The matters that someone asks for: one by its id, or all that have a number and whatever else is given."""

    def __init__(self, text: str) -> None:
        as_id = _ID.fullmatch(text)
        asked = Reference("", as_id["number"], "") if as_id else read_reference(" ".join(fold(text).split()))
        if not asked:
            raise ValueError(say("bad_matter"))
        self._id, self._asked, self.number = as_id and text, asked, asked.number

    def fits(self, name: str, place: str | None, body: str | None, date: str | None) -> bool:
        found = identify(name, place, body, date)
        if self._id:
            return found.id == self._id
        kind, number, year = self._asked
        return found.number == number and _slug(kind) in ("", found.kind) and found.period.startswith(year)


@lru_cache(4096)
def _slug(text: str | None) -> str:
    """Never cut short, as the long names of two parishes may start alike."""
    return plain(text).replace(" ", "-")
