"""Where a corrected vote contradicts itself. A minute may do so too, so this is a doubt and no refusal."""

from collections import Counter
from collections.abc import Iterable, Iterator

from hybrid_ie.archive.queries.contested import has_fallen
from hybrid_ie.core.result import Event, Meeting, Review, Voter


def conflicts(after: Event, states: list[Event], meeting: Meeting) -> list[Review]:
    """Those that it brings, or that were flagged and are still there. `states` is its past, latest first."""
    before = states[0] if states else None
    accepted = {found for found in _conflicts(before, meeting) if found[0] not in before.review} if before else set()
    reasons = [found[0] for found in _conflicts(after, meeting) if found not in accepted]
    compared = states if before and Review.TALLY_MISMATCH in before.review else states[:1]
    if any(_leaves_tally(state, after) for state in compared):
        reasons.append(Review.TALLY_MISMATCH)
    return list(dict.fromkeys(reasons))


def _conflicts(event: Event, meeting: Meeting) -> Iterator[tuple[Review, str]]:
    """Each with the side or person that it is about."""
    named = _named(event.voters)
    if event.counting == "unanimity":
        winner = "against" if has_fallen(event) else "favor"
        counted = (side for side, count in event.counts.items() if count)
        yield from ((Review.NOT_UNANIMOUS, side) for side in {*named, *counted} - {winner})
    yield from ((Review.TALLY_MISMATCH, side) for side, count in event.counts.items() if named[side] > count)
    if _belies_outcome(event, named):
        yield Review.OUTCOME_MISMATCH, event.outcome
    voting = {voter.person for voter in event.voters if voter.stance != "absent"}
    absent = {member.name for member in meeting.attendance if member.status == "absent"}
    yield from ((Review.ATTENDANCE_MISMATCH, name) for name in absent & voting)


def _belies_outcome(event: Event, named: Counter[str]) -> bool:
    if event.carried is False:
        is_ahead = "against" in event.counts and event.counts.get("favor", 0) > event.counts["against"]
        return event.outcome == "approved" or is_ahead
    # Names alone say little of the winning side, which a minute seldom lists whole.
    if not event.carried or "favor" not in event.counts:
        return False
    lead = event.counts["favor"] - event.counts.get("against", named["against"])
    return lead < 0 or (lead == 0 and not event.casting_vote)


def _leaves_tally(before: Event, after: Event) -> bool:
    """Whether a side that was named whole is now short of its count, or a voter moved to a side that has none."""
    kept = {side: count for side, count in after.counts.items() if before.counts.get(side) == count}
    was, now = (_named(voter for voter in event.voters if not voter.inferred) for event in (before, after))
    if any(now[side] < count == was[side] for side, count in kept.items()):
        return True
    left, joined = _named(before.voters) - _named(after.voters), now - was
    return bool(left.keys() & kept.keys() and joined.keys() - after.counts.keys())


def _named(voters: Iterable[Voter]) -> Counter[str]:
    """The least number of votes that each side's names stand for."""
    sides: Counter[str] = Counter()
    for voter in voters:
        if voter.stance != "absent" and not (voter.expanded or voter.casting):
            sides[voter.stance] += voter.count or 1
    return sides
