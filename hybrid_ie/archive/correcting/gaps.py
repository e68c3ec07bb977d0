"""Keep a checked vote's `incomplete` true to the ballots that it now has."""

from hybrid_ie.archive.records import Correction
from hybrid_ie.core.result import Event, Meeting, Result
from hybrid_ie.record.ballots.gaps import Gap
from hybrid_ie.record.people.council import Council
from hybrid_ie.record.people.room import Room
from hybrid_ie.text.view import View


def follow_gaps(result: Result, made: list[Correction], view: View) -> None:
    if not any(event.checked for event in result.events):
        return
    present = _seated(result, view)
    for at, event in enumerate(result.events):
        # A vote that was confirmed as whole may lack a member whom a later model finds on the list.
        if not event.checked or (event.checked == "confirmed" and event.incomplete):
            continue
        earlier = [each.before for each in made if each.fits and each.before and each.touches(event)]
        gaps = _gaps(event, present, earlier)
        result.events[at] = event.model_copy(update={"incomplete": [gap.value for gap in Gap if gap in gaps]})


def _seated(result: Result, view: View) -> set[str]:
    """With those who came late, and without those who attend with no vote."""
    council = Council(result.meeting or Meeting(), None, view)
    votes = [view.locate(event.voting)[0] for event in result.events]
    return {person.name for person in Room(council, [0], votes).seats}


def _gaps(event: Event, present: set[str], earlier: list[Event]) -> set[str]:
    """`earlier` holds what the vote was before each of its corrections."""
    if event.secret:
        return {Gap.SECRET}
    standing = set(event.incomplete) - {Gap.SECRET, Gap.DOUBTFUL_VOTE}
    if not present or Gap.NO_ATTENDANCE in standing:
        return standing | {Gap.NO_ATTENDANCE}
    missing = present - {voter.person for voter in event.voters}
    if not missing:
        return set()
    has_lost_a_ballot = any(voter.person in missing for state in earlier for voter in state.voters)
    return standing | {Gap.NOT_LISTED} if has_lost_a_ballot or not standing else standing
