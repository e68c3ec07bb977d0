"""All that a page, feed or download can reach. Each text has passed `gate`, and nothing leads back to the archive.

An `identity` is the digest of the archive's id.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from hybrid_ie.archive.queries.contested import is_contested
from hybrid_ie.core.result import Event, Meeting, Stance
from hybrid_ie.site.record.origin import Origin


@dataclass(eq=False)
class Source:
    """What one document says of one meeting."""

    file: str
    #: False if its name holds private details, which a link would give away.
    is_linkable: bool
    is_whole: bool
    meeting: Meeting
    #: Of the document's text, and of the meeting's place in it.
    fingerprint: str


@dataclass(eq=False)
class Council:
    """One body of one municipality."""

    identity: str
    municipality: str | None
    body: str | None
    address: str = ""
    #: Newest first.
    sittings: list[Sitting] = field(default_factory=list)
    people: list[Person] = field(default_factory=list)
    matters: list[Matter] = field(default_factory=list)

    @cached_property
    def votes(self) -> list[Vote]:
        return [vote for sitting in self.sittings for vote in sitting.votes]


@dataclass(eq=False)
class Sitting:
    council: Council
    date: str | None
    number: str | None
    kind: str | None
    #: Among the council's, from the newest.
    place: int
    identity: str
    doubts: list[str]
    address: str = ""
    sources: list[Source] = field(default_factory=list)
    seats: list[Seat] = field(default_factory=list)
    votes: list[Vote] = field(default_factory=list)


@dataclass(eq=False)
class Person:
    council: Council
    name: str
    #: Digests of the archive's id, and then of those that were joined into it.
    identities: list[str]
    address: str = ""
    may_be: list[Person] = field(default_factory=list)
    #: Newest first.
    seats: list[Seat] = field(default_factory=list)
    ballots: list[Ballot] = field(default_factory=list)

    @cached_property
    def parties(self) -> list[str]:
        """The latest first."""
        listed = [seat.party for seat in self.seats if seat.party]
        return list(dict.fromkeys(listed or [ballot.party for ballot in self.ballots if ballot.party]))


@dataclass(eq=False)
class Seat:
    """A member at a meeting, by its attendance list."""

    sitting: Sitting
    person: Person
    party: str | None
    is_present: bool
    chaired: bool


@dataclass(eq=False)
class Ballot:
    vote: Vote
    #: None for a group, or a name that could not be placed.
    person: Person | None
    name: str
    party: str | None
    stance: Stance
    inferred: bool
    ground: str
    reason: str | None
    casting: bool
    count: int | None
    expanded: bool


@dataclass(eq=False)
class Vote:
    sitting: Sitting
    source: Source
    #: If it is unverified, this has no voter, tally, outcome or quote.
    event: Event
    origin: Origin
    subject: str | None
    action: str | None
    quote: str | None
    address: str = ""
    #: Each that it is a vote on, with its role in that one's history.
    matters: dict[Matter, str] = field(default_factory=dict)
    ballots: list[Ballot] = field(default_factory=list)
    #: The day on which it was first published.
    since: str = ""
    notices: list[Notice] = field(default_factory=list)

    @property
    def is_verified(self) -> bool:
        return not self.event.review

    @property
    def standing(self) -> str:
        return "unverified" if not self.is_verified else "checked" if self.event.checked else "machine"

    @cached_property
    def is_divided(self) -> bool:
        return self.is_verified and is_contested(self.event)

    @cached_property
    def unknown(self) -> list[Seat]:
        """Who was there, and whose part in it is not known."""
        known = {ballot.person for ballot in self.ballots}
        return [
            seat for seat in self.sitting.seats if self.is_verified and seat.is_present and seat.person not in known
        ]

    @property
    def away(self) -> list[Seat]:
        known = {ballot.person for ballot in self.ballots}
        return [seat for seat in self.sitting.seats if not seat.is_present and seat.person not in known]


@dataclass
class Notice:
    """A change to a vote after it was published."""

    date: str
    aspects: Sequence[str]
    former_outcome: str | None
    #: Each member's stance before and after.
    ballots: list[tuple[Person, Stance | None, Stance | None]]


@dataclass(eq=False)
class Matter:
    council: Council
    identity: str
    name: str
    result: str
    doubts: list[str]
    deciding: Vote | None
    #: Oldest first.
    votes: list[Vote]
    address: str = ""
