"""What else changes when a person corrects a vote: what was derived goes with its ground, and comes back with it."""

from hybrid_ie.archive.queries.contested import has_fallen
from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Event, Voter
from hybrid_ie.portuguese.verbs import TELLS_OUTCOME


def follow_through(before: Event, after: Event, earlier: list[Event]) -> None:
    """`earlier` holds what the vote was before that, latest first."""
    if after.outcome != before.outcome:
        after.outcome_inferred = False
        _settle_carried(before, after, earlier)
    after.voters = [voter for voter in after.voters if _stands(voter, before, after)]
    returning = _returning(before, after, earlier)
    after.voters += returning
    for group in _stated(after):
        returns = any(voter.ground and group.overlaps(voter.ground) for voter in returning)
        has_people = any(voter.inferred for voter in after.voters if voter.stance == group.stance)
        group.expanded = has_people and (group.expanded or (returns and group.person is None))


def _settle_carried(before: Event, after: Event, earlier: list[Event]) -> None:
    restored = next((state for state in earlier if state.outcome == after.outcome), None)
    if restored and after.carried in (None, before.carried):
        after.carried = restored.carried
    elif after.carried == before.carried and not (after.carried and _action_tells_outcome(after)):
        after.carried = after.outcome == "approved" or None  # it was read together with the wrong outcome


def _returning(before: Event, after: Event, earlier: list[Event]) -> list[Voter]:
    """The inferred voters whose ground is back. One that a person took out while it held stays out."""
    returning: list[Voter] = []
    for voter in (voter for state in earlier for voter in state.voters if voter.ground):
        first = next(state for state in reversed(earlier) if voter in state.voters)
        last = next(state for state in (before, *earlier) if _stands(voter, first, state))
        is_listed = any(_is_same(voter, other) for other in (*after.voters, *returning))
        if last is not before and voter in last.voters and not is_listed and _stands(voter, first, after):
            returning.append(voter)
    return returning


def _stands(voter: Voter, read: Event, now: Event) -> bool:
    """Whether a vote inferred for `read` holds for `now`. Any ground but a group or unanimity needs the same facts."""
    if not voter.ground or _is_grounded(voter, now):
        return True
    return voter in read.voters and not _is_grounded(voter, read) and _facts(read) == _facts(now)


def _is_grounded(voter: Voter, event: Event) -> bool:
    group = next((group for group in _stated(event) if voter.ground and group.overlaps(voter.ground)), None)
    if group:
        return group.stance == voter.stance
    if event.counting != "unanimity" or event.secret:
        return False
    return voter.stance == "absent" or has_fallen(event) == (voter.stance == "against")


def _facts(event: Event) -> tuple[object, ...]:
    sides = {(voter.start, voter.stance) for voter in _stated(event)}
    return has_fallen(event), event.secret, event.counting, event.counts, sides


def _stated(event: Event) -> list[Voter]:
    return [voter for voter in event.voters if not voter.inferred]


def _is_same(one: Voter, other: Voter) -> bool:
    is_namesake = one.person is not None and (one.person, one.person_id) == (other.person, other.person_id)
    return is_namesake or one.overlaps(other)


def _action_tells_outcome(event: Event) -> bool:
    """As "indeferir", which is a rejection when it carries."""
    verb = TELLS_OUTCOME.match(fold(event.action.text)) if event.action else None
    return bool(verb and verb.lastgroup == event.outcome and verb[0].endswith("r"))
