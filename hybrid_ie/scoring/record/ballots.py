"""A ballot is one member's or group's stance in one vote."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hybrid_ie.core.result import Event, Stance, Voter
from hybrid_ie.labelled.minutes import LabelledMember, LabelledVote
from hybrid_ie.scoring.record.names import group_for, voter_for


class Ballot(NamedTuple):
    voter: str  # one who is no labelled member or group starts with "?"
    stance: Stance


def cast(ballots: Iterable[Ballot]) -> set[Ballot]:
    return {ballot for ballot in ballots if ballot.stance != "absent"}


def labelled_ballots(vote: LabelledVote) -> set[Ballot]:
    return cast(Ballot(*pair) for pair in (vote.stances | vote.groups).items())


def given_ballots(event: Event, vote: LabelledVote | None, members: Sequence[LabelledMember]) -> set[Ballot]:
    """With those whom the event calls absent."""
    named = [(_who(voter, vote, members), voter.stance) for voter in event.voters]
    return {Ballot(who, stance) for who, stance in named if who and not (vote and who in vote.open)}


def misreported(given: set[Ballot], labelled: set[Ballot]) -> set[str]:
    """Those given a stance that they did not take, or called absent though they voted."""
    absent = {ballot.voter for ballot in given - cast(given)}
    return {ballot.voter for ballot in cast(given) - labelled} | (absent & {ballot.voter for ballot in labelled})


def minority_left_out(given: set[Ballot], vote: LabelledVote) -> set[str]:
    """A side that is given by its group needs no names, and one that is given by name needs no group."""
    labelled, given = labelled_ballots(vote), cast(given)
    sizes = Counter(ballot.stance for ballot in labelled)
    majority = "against" if 0 < sizes["favor"] < sizes["against"] else "favor"
    left_out = set()
    for voter, stance in labelled - given:
        other_form = vote.stances if voter in vote.groups else vote.groups
        if stance != majority and not any(Ballot(other, stance) in given for other in other_form):
            left_out.add(voter)
    return left_out


def _who(voter: Voter, vote: LabelledVote | None, members: Sequence[LabelledMember]) -> str | None:
    """None for words such as "os restantes", which name nobody but may stand for a side that the vote has."""
    name = voter.person or voter.text
    if member := voter_for(name, members):
        return member
    if vote and not voter.person:
        if group := group_for(voter.text, vote.groups):
            return group
        if not voter.inferred and voter.stance in (*vote.stances.values(), *vote.groups.values()):
            return None
    return f"?{name}"
