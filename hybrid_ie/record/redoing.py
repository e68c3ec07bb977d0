"""Work a meeting's ballots out again, when more is known of it than its minute was read to say."""

from collections.abc import Sequence

from hybrid_ie.core.document import Document
from hybrid_ie.core.result import Event, Meeting, Result, Review
from hybrid_ie.record.people.wording import read_wording
from hybrid_ie.record.step import add_people
from hybrid_ie.text.passages import Passage, cut_passages
from hybrid_ie.text.view import tidy

_ABOUT_PEOPLE = {Review.AMBIGUOUS_PERSON, Review.UNKNOWN_PERSON, Review.ATTENDANCE_MISMATCH}
# These have other grounds too.
_MAY_REST_ON_THE_MEETING = {Review.TALLY_MISMATCH, Review.POSSIBLY_NO_VOTE}


def redo_ballots(result: Result, meeting: Meeting) -> list[Event]:
    """The votes of a result that holds one meeting, had it been this one. The result is left as it is."""
    passages = cut_passages(Document(id=result.id, text=result.text))
    if not passages or not result.events:
        return result.events
    events = [_as_stated(event) for event in result.events]
    if any(_MAY_REST_ON_THE_MEETING.intersection(event.review) for event in events):
        unflagged = [_as_stated(event).model_copy(update={"review": []}) for event in events]
        earlier = _completed(result, result.meeting or Meeting(), unflagged, passages)
        for event, before, stored in zip(events, earlier, result.events, strict=True):
            if Review.ATTENDANCE_MISMATCH in set(before.review) - set(stored.review):
                before.review.append(Review.TALLY_MISMATCH)  # as a stored vote may have it for a short list
            event.review = [reason for reason in event.review if reason not in before.review]
    return _completed(result, meeting, events, passages)


def _completed(result: Result, meeting: Meeting, events: list[Event], passages: Sequence[Passage]) -> list[Event]:
    meeting = meeting.model_copy(deep=True)
    stated = [voter for event in result.events for voter in event.voters if voter.person and not voter.inferred]
    for attendee in meeting.attendance:  # a roster, or a person, may have known them by other names
        own = {voter.text for voter in stated if (voter.person, voter.person_id) == (attendee.name, attendee.person_id)}
        names = [read_wording(tidy(text), meeting.value("body")).names for text in sorted(own)]
        attendee.other_names += [name for each in names if len(each) == 1 for name in each]
    trial = Result(id=result.id, text=result.text, spans=result.spans, events=events, meeting=meeting)
    add_people(trial, passages, None)
    return trial.events


def _as_stated(event: Event) -> Event:
    unplaced = {"person": None, "person_id": None, "expanded": False}
    voters = [voter.model_copy(update=unplaced) for voter in event.voters if not voter.inferred]
    review = [reason for reason in event.review if reason not in _ABOUT_PEOPLE]
    return event.model_copy(update={"voters": voters, "review": review})
