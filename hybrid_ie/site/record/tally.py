"""One vote in numbers, for its bar and its table of parties."""

from collections import Counter, defaultdict
from typing import NamedTuple

from hybrid_ie.core.result import CountKey, Stance
from hybrid_ie.site.record.model import Ballot, Vote

_SIDES: tuple[Stance | CountKey, ...] = ("favor", "against", "abstention", "blank", "absent")


class Side(NamedTuple):
    stance: str
    ballots: list[Ballot]
    stated: int
    inferred: int
    #: A group of unknown size is on it.
    may_be_more: bool

    @property
    def size(self) -> int:
        return self.stated + self.inferred


class Tally(NamedTuple):
    sides: list[Side]
    #: Members who were there, and whom no side's number covers.
    unknown: int


def tally(vote: Vote) -> Tally:
    sides = [side for stance in _SIDES if (side := _side(vote, stance)).ballots or side.size]
    unnamed = sum(
        max(0, side.size - sum(ballot.person is not None for ballot in side.ballots))
        for side in sides
        if side.stance != "absent"
    )
    return Tally(sides, max(0, len(vote.unknown) - unnamed))


def _side(vote: Vote, stance: Stance | CountKey) -> Side:
    ballots = [ballot for ballot in vote.ballots if ballot.stance == stance]
    if stance != "absent" and stance in vote.event.counts:
        return Side(stance, ballots, vote.event.counts[stance], 0, may_be_more=False)
    counted = [ballot for ballot in ballots if not ballot.expanded]
    inferred = sum(ballot.inferred for ballot in counted)
    stated = sum(1 if ballot.person else ballot.count or 0 for ballot in counted if not ballot.inferred)
    return Side(stance, ballots, stated, inferred, any(not (ballot.person or ballot.count) for ballot in counted))


def by_party(vote: Vote) -> dict[str | None, Counter[str]]:
    """Each party's members by stance, or as "unknown". The largest comes first."""
    parties: defaultdict[str | None, Counter[str]] = defaultdict(Counter)
    for ballot in vote.ballots:
        if ballot.person:
            parties[ballot.party][ballot.stance] += 1
    for seat in vote.unknown:
        parties[seat.party]["unknown"] += 1
    return dict(sorted(parties.items(), key=lambda each: (each[0] is None, -each[1].total(), each[0])))
