"""Say who the voters of a corrected vote are, so that the correction counts in the right person's record."""

from hybrid_ie.core.document import Document, Quote
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.messages import say
from hybrid_ie.core.result import Event, Result, Voter
from hybrid_ie.record.people.roster import Roster
from hybrid_ie.record.step import add_people
from hybrid_ie.text.passages import cut_passages


def identify_voters(event: Event, result: Result, roster: Roster | None) -> None:
    """Resolve the voters that are new to the document, and drop an inferred vote where one is now stated."""
    known = {(voter.start, voter.end) for other in result.events for voter in other.voters if not voter.inferred}
    attendance = result.meeting_of(event).attendance
    asked: list[tuple[Voter, Quote]] = []
    for voter in event.voters:
        namesakes = [member for member in attendance if member.name == voter.person]
        if voter.person is None and (voter.start, voter.end) not in known:
            asked.append((voter, voter))
        elif roster and voter.person_id is None and len(namesakes) == 1:
            asked.append((voter, namesakes[0]))
    for (voter, _), found in zip(asked, _resolved(asked, event, result, roster), strict=False):
        if voter.person in (None, found.person):
            voter.person, voter.person_id, voter.party = found.person, found.person_id, found.party

    stated = [voter for voter in event.voters if not voter.inferred]
    for voter in stated:
        if any(_same_person(voter, other) and voter.stance != other.stance for other in stated):
            raise HybridIEError(say("two_stances", name=voter.person or voter.text))
    event.voters = [
        voter for voter in event.voters if not (voter.inferred and any(_same_person(voter, one) for one in stated))
    ]


def _resolved(asked: list[tuple[Voter, Quote]], event: Event, result: Result, roster: Roster | None) -> list[Voter]:
    # Quotes that are not the document's are for the archive to refuse.
    quotes = [event.voting, *(quote for _, quote in asked)]
    if not asked or not all(0 <= quote.start < quote.end <= len(result.text) for quote in quotes):
        return []
    voters = [Voter(start=quote.start, end=quote.end, text=quote.text, stance=voter.stance) for voter, quote in asked]
    events = [Event(voting=event.voting, outcome="unknown", voters=voters)]
    meetings = [meeting.model_copy(deep=True) for meeting in result.meetings]
    trial = Result(id=result.id, text=result.text, events=events, meetings=meetings)
    add_people(trial, cut_passages(Document(id=result.id, text=result.text)), roster)
    return trial.events[0].voters


def _same_person(one: Voter, other: Voter) -> bool:
    return one.person is not None and (one.person, one.person_id) == (other.person, other.person_id)
