"""Which votes are of one matter. It depends on each vote and its council alone, never on other votes."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from hybrid_ie.archive.names import first_numeral, plain
from hybrid_ie.core.folding import fold
from hybrid_ie.core.messages import say
from hybrid_ie.core.result import Event, Meeting
from hybrid_ie.portuguese.paper_lists import listed_with
from hybrid_ie.portuguese.papers import LAW_BILLS, Reference, read_reference
from hybrid_ie.text.view import tidy

_ID = re.compile(r"(?:[^\s_]*_){3}\d+_[\d-]*")
#: In the index, the number of a vote on several papers.
SEVERAL = "*"


class CouncilName(NamedTuple):
    place: str
    body: str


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
    return Identity(*council_name(place, body), _slug(kind), number, period)


def identify_all(names: str, place: str | None, body: str | None, date: str | None) -> list[Identity]:
    """As the index holds them, one name to a line."""
    return [identify(name, place, body, date) for name in names.splitlines()]


def council_name(place: str | None, body: str | None) -> CouncilName:
    return CouncilName(_slug(place), _slug(body))


def papers_of(event: Event) -> list[str]:
    """The name of each paper that it is a vote on. One vote may take several."""
    if not event.matter or not first_numeral(event.matter.value):
        return []
    return listed_with(event.matter.value, fold(tidy(_what_was_voted(event))))


def _what_was_voted(event: Event) -> str:
    """After "foram aprovados", the subject that was read may be only the first of several."""
    subject, evidence, voting = event.subject, event.evidence, event.voting
    if not subject:
        return ""
    if not (evidence and evidence.start <= subject.start < evidence.end and voting.text.lower().endswith("s")):
        return subject.text
    # Cut by words, since offsets do not hold in a quote whose private details are hidden.
    rest = evidence.text.partition(subject.text)[2]
    return subject.text + (rest.partition(voting.text)[0] if subject.end <= voting.start else rest)


def identities_of(event: Event, meeting: Meeting) -> dict[Identity, str]:
    """Each with its name."""
    place = meeting.value("municipality") or meeting.council_id
    return {identify(name, place, meeting.council, meeting.value("date")): name for name in papers_of(event)}


def matter_id(event: Event, meeting: Meeting) -> str | None:
    """The first, if the vote is on several."""
    return next((identity.id for identity in identities_of(event, meeting)), None)


def is_matter_id(text: str) -> bool:
    return bool(_ID.fullmatch(text))


class Wanted:
    """The matters that someone asks for: one by its id, or all that have a number and whatever else is given."""

    def __init__(self, text: str, names_now: Callable[[CouncilName], set[CouncilName]] = lambda name: {name}) -> None:
        self._ids: set[Identity] | None = None
        asked = read_reference(" ".join(fold(text).split()))
        if is_matter_id(text):
            place, body, kind, number, period = text.split("_")
            self._ids = {Identity(*name, kind, number, period) for name in names_now(CouncilName(place, body))}
            asked = Reference("", number, "")
        if not asked:
            raise ValueError(say("bad_matter"))
        self._asked, self.number = asked, asked.number

    def __contains__(self, found: Identity) -> bool:
        if self._ids is not None:
            return found in self._ids
        kind, number, year = self._asked
        return found.number == number and _slug(kind) in ("", found.kind) and found.period.startswith(year)


@lru_cache(4096)
def _slug(text: str | None) -> str:
    """Never cut short, as the long names of two parishes may start alike."""
    return plain(text).replace(" ", "-")
