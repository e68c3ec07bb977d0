"""Lay a correction over the votes of a text, whichever model read them."""

from itertools import product

from hybrid_ie.archive.duplicates.same_votes import sentences
from hybrid_ie.archive.names import is_short_for
from hybrid_ie.archive.records import Correction
from hybrid_ie.core.result import Event

#: A correction made before votes had these says nothing of them.
LATER_FIELDS = {"kind", "matter"}


def corrected(events: list[Event], correction: Correction, unsaid: set[str]) -> list[Event]:
    replaced = [event for event in events if correction.touches(event)]
    # Another model may mark another word of the same sentences. That is still this vote, not a second one.
    replaced = (
        replaced
        or [
            event
            for event in events
            if sentences(correction.vote).overlaps(event.voting)
            and not any(event.voting.overlaps(other) for other in correction.beside)
        ][:1]
    )
    if correction.after:
        _follow_roster(correction.after, replaced)
        for name in unsaid if replaced else ():
            setattr(correction.after, name, getattr(replaced[0], name))
    kept = [event for event in events if event not in replaced]
    return sorted([*kept, correction.after] if correction.after else kept, key=lambda event: event.voting.start)


def _follow_roster(corrected: Event, extracted: list[Event]) -> None:
    """A roster that came after the correction may spell a name more fully. The person's totals must not split."""
    for voter, fresh in product(corrected.voters, (voter for event in extracted for voter in event.voters)):
        if (
            voter.person
            and voter.person_id is None
            and voter.overlaps(fresh)
            and is_short_for(voter.person, fresh.person)
        ):
            voter.person, voter.person_id, voter.party = fresh.person, fresh.person_id, voter.party or fresh.party
