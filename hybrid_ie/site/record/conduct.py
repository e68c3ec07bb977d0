"""What the verified votes say of one member, and how much of a council's record is known."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from hybrid_ie.portuguese.parties import INDEPENDENT, same_party
from hybrid_ie.site.record.model import Ballot, Council, Person, Sitting, Vote


class Part(NamedTuple):
    """A vote, and one member's ballot in it if that is known."""

    vote: Vote
    ballot: Ballot | None


class Line(NamedTuple):
    stance: str
    #: The stated votes alone would not make it the party's line.
    inferred: bool


@dataclass
class Likeness:
    shared: int = 0
    same: int = 0
    inferred: int = 0


class Conduct:
    def __init__(self, person: Person) -> None:
        self.person = person
        self.present = sum(seat.is_present for seat in person.seats)
        self.absent = len(person.seats) - self.present
        self.chaired = sum(seat.chaired for seat in person.seats)
        self.stated = Counter(ballot.stance for ballot in person.ballots if not ballot.inferred)
        self.inferred = Counter(ballot.stance for ballot in person.ballots if ballot.inferred)
        sittings = {seat.sitting for seat in person.seats} | {ballot.vote.sitting for ballot in person.ballots}
        self.sittings = sorted(sittings, key=lambda sitting: sitting.place)
        self.checked = sum(ballot.vote.standing == "checked" for ballot in person.ballots)
        self.parts = _parts(person, self.sittings)
        self.unknown = sum(part.ballot is None for part in self.parts)
        self.divided = [part for part in self.parts if part.vote.is_divided]
        cast = [part.ballot for part in self.divided if part.ballot and part.ballot.stance != "absent"]
        lines = [(ballot, line) for ballot in cast if (line := party_line(ballot))]
        self.with_a_line = len(lines)
        self.departures = [(ballot, line) for ballot, line in lines if ballot.stance != line.stance]
        self.likenesses = _likenesses(cast)


def party_line(ballot: Ballot) -> Line | None:
    """The stance of more than half of the party's members who were there. An unknown vote could be on either side."""
    if ballot.party in (None, INDEPENDENT):
        return None
    vote = ballot.vote
    members = [each for each in vote.ballots if each.person and same_party(each.party, ballot.party)]
    stances = Counter(each.stance for each in members if each.stance != "absent")
    there = stances.total() + sum(same_party(seat.party, ballot.party) for seat in vote.unknown)
    stance, count = stances.most_common(1)[0]
    stated = sum(each.stance == stance and not each.inferred for each in members)
    needed = max(2, there // 2 + 1)
    return Line(stance, inferred=stated < needed) if count >= needed else None


def _parts(person: Person, sittings: list[Sitting]) -> list[Part]:
    ballots = {ballot.vote: ballot for ballot in person.ballots}
    attended = {seat.sitting for seat in person.seats if seat.is_present}
    return [
        Part(vote, ballots.get(vote))
        for sitting in sittings
        for vote in sitting.votes
        if vote in ballots or (vote.is_verified and sitting in attended)
    ]


def _likenesses(cast: list[Ballot]) -> list[tuple[Person, Likeness]]:
    found: defaultdict[Person, Likeness] = defaultdict(Likeness)
    for own in cast:
        for other in own.vote.ballots:
            if other.person and other.person is not own.person and other.stance != "absent":
                likeness = found[other.person]
                likeness.shared += 1
                likeness.same += other.stance == own.stance
                likeness.inferred += other.inferred or own.inferred
    return sorted(found.items(), key=lambda each: (-each[1].same / each[1].shared, -each[1].shared, each[0].name))


class Coverage:
    def __init__(self, council: Council) -> None:
        self.standings = Counter(vote.standing for vote in council.votes)
        self.ballots = Counter(
            "inferred" if ballot.inferred else "stated" for person in council.people for ballot in person.ballots
        )
        self.ballots["unknown"] = sum(len(vote.unknown) for vote in council.votes)
        self.divided = [vote for vote in council.votes if vote.is_divided]
        self.without_attendance = sum(not sitting.seats for sitting in council.sittings)
