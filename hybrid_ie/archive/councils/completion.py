"""What the other minutes of its council add to one, and how that is laid over it."""

from collections.abc import Mapping

from pydantic import BaseModel

from hybrid_ie.core.result import Attendee, Event, Fact, Meeting, Result
from hybrid_ie.portuguese.names import name_words
from hybrid_ie.record.people.council import SURE_OF_SEAT, UNSURE_OF_SEAT
from hybrid_ie.record.redoing import redo_ballots


class Completion(BaseModel):
    """By the names that the minute has."""

    #: Of those whom it gives none.
    parties: dict[str, str] = {}
    #: What a vote calls someone who is on the list under another name.
    other_names: dict[str, list[str]] = {}
    #: The names and parties of those on the list who seem to be guests.
    strays: list[tuple[str, str]] = []
    #: Two members whose names ran together.
    parts: dict[str, tuple[str, str]] = {}
    #: For a minute with no list, the names and roster ids of those who sat just before and just after.
    presumed: list[tuple[str, str]] = []

    def is_stray(self, attendee: Attendee) -> bool:
        return (attendee.name, attendee.party.value if attendee.party else "") in self.strays

    def stored(self) -> str:
        """As JSON, and empty if there is nothing to add."""
        return self.model_dump_json(exclude_defaults=True).removeprefix("{}")


def complete(told: Result, completion: Completion) -> Result:
    """A copy, whose ballots follow from the completed list."""
    result = told.model_copy()
    if told.meeting and told.meeting.attendance:
        listed = [part for each in told.meeting.attendance for part in _parted(each, completion)]
        meeting = told.meeting.model_copy(update={"attendance": [_completed(each, completion) for each in listed]})
        names_a_group = any(voter.party and not voter.person for event in told.events for voter in event.voters)
        has_a_guest = any(completion.is_stray(each) and each.confidence >= SURE_OF_SEAT for each in listed)
        if completion.other_names or completion.parts or has_a_guest or (completion.parties and names_a_group):
            result.events = ballots_for(told, meeting)
        result.set_meetings([meeting])
    return result


def ballots_for(result: Result, meeting: Meeting) -> list[Event]:
    """Someone whom the text does not list has no name to quote, so their inferred vote quotes its ground."""
    events = redo_ballots(result, meeting)
    for voter in (voter for event in events for voter in event.voters):
        if voter.ground and not voter.text:
            voter.start, voter.end, voter.text = voter.ground.start, voter.ground.end, voter.ground.text
    return events


def with_parties(event: Event, completion: Completion) -> Event:
    voters = [
        voter.model_copy(update={"party": voter.party or completion.parties.get(voter.person or "")})
        for voter in event.voters
    ]
    return event.model_copy(update={"voters": voters})


def with_facts(meeting: Meeting, facts: Mapping[str, str | None]) -> Meeting:
    """A copy with the archive's municipality, body, date and number, where they are not its own."""
    body, _, parish = (facts["body"] or "").partition(", ")
    values = {name: facts.get(name) for name in ("municipality", "date", "number")} | {"body": body, "parish": parish}
    changed = {name: Fact.unquoted(value) for name, value in values.items() if value and value != meeting.value(name)}
    return meeting.model_copy(update=changed)


def _parted(attendee: Attendee, completion: Completion) -> list[Attendee]:
    """A note of absence may be the second one's alone, so the first is then left out."""
    if attendee.name not in completion.parts:
        return [attendee]
    first, second = completion.parts[attendee.name]
    words = attendee.text.split(" ")
    cut = next((at for at in range(len(words)) if name_words(" ".join(words[:at])) == name_words(first)), None)
    parts = [attendee.model_copy(update={"name": name}) for name in (first, second)]
    if cut:
        parts[0].text, parts[1].text = " ".join(words[:cut]), " ".join(words[cut:])
        parts[0].end, parts[1].start = attendee.start + len(parts[0].text), attendee.end - len(parts[1].text)
    return parts if attendee.status == "present" else parts[1:]


def _completed(attendee: Attendee, completion: Completion) -> Attendee:
    party = completion.parties.get(attendee.name)
    known = {
        "party": attendee.party or (Fact.unquoted(party) if party else None),
        "other_names": [*attendee.other_names, *completion.other_names.get(attendee.name, [])],
        "confidence": min(attendee.confidence, UNSURE_OF_SEAT)
        if completion.is_stray(attendee)
        else attendee.confidence,
    }
    return attendee.model_copy(update=known)
