"""Lay a person's word on a meeting over what was read. Its ballots follow, in the votes that they checked too."""

import re

from hybrid_ie.archive.councils.completion import ballots_for
from hybrid_ie.archive.councils.records import MeetingCorrection, Seat
from hybrid_ie.archive.names import name_key
from hybrid_ie.archive.records import Correction
from hybrid_ie.core.result import Attendee, Event, Fact, Meeting, Result
from hybrid_ie.portuguese.names import fits
from hybrid_ie.portuguese.parties import standard_party

_BEAR_ON_BALLOTS = {"attendance", "body"}


def correct_meeting(result: Result, made: list[MeetingCorrection]) -> None:
    """`made` is oldest first."""
    meeting = (result.meeting or Meeting()).model_copy()
    for name, change in {name: each.change for each in made for name in each.changed}.items():
        if name == "attendance":
            meeting.attendance = _attendance(change.attendance or [], meeting.attendance, result.text)
        else:
            setattr(meeting, name, _fact(getattr(meeting, name), getattr(change, name)))
    if ground_of_ballots(made):
        result.events = ballots_for(result, meeting)
    result.set_meetings([meeting])


def ground_of_ballots(made: list[MeetingCorrection]) -> list[int]:
    """The ids of those on which inferred votes rest."""
    return [each.id for each in made if each.fits and _BEAR_ON_BALLOTS.intersection(each.changed)]


def follow_meeting(result: Result, made: list[Correction], ground: list[int]) -> None:
    """Infer again in each vote that was checked while the meeting stood otherwise. Whoever was taken out stays out."""
    history = {
        event.voting.start: [each for each in made if each.fits and each.touches(event)] for event in result.events
    }
    stale = [event for event in result.events if (own := history[event.voting.start]) and own[-1].ground != ground]
    if not stale:
        return
    redone = {event.voting.start: event for event in ballots_for(result, result.meeting or Meeting())}
    for event in stale:
        fresh = redone[event.voting.start]
        stated = [voter.model_copy() for voter in event.voters if not voter.inferred]
        for voter, again in zip(stated, fresh.voters, strict=False):
            voter.expanded = again.expanded
            if voter.person is None:
                voter.person, voter.person_id, voter.party = again.person, again.person_id, again.party
        settled = _taken_out(history[event.voting.start]) | {voter.person for voter in stated}
        voters = stated + [voter for voter in fresh.voters if voter.inferred and voter.person not in settled]
        followed = event.model_copy(update={"voters": voters, "incomplete": fresh.incomplete})
        result.events[result.events.index(event)] = followed


def _taken_out(history: list[Correction]) -> set[str | None]:
    """Those whose inferred vote a person removed while others kept theirs, or while its ground stayed."""
    out: set[str | None] = set()
    for each in history:
        if each.before and each.after and _tells_the_same(each.before, each.after):
            out |= {voter.person for voter in each.before.voters if voter.inferred}
        out -= {voter.person for voter in each.vote.voters}
    return out


def _tells_the_same(before: Event, after: Event) -> bool:
    is_same = all(getattr(before, name) == getattr(after, name) for name in ("outcome", "counting", "counts", "secret"))
    return is_same or any(voter.inferred for voter in after.voters)


def _fact(read: Fact | None, given: object) -> Fact | None:
    if given is None:
        return None
    return read if read and read.value == str(given) else Fact.unquoted(str(given))


def _attendance(seats: list[Seat], listed: list[Attendee], text: str) -> list[Attendee]:
    """A name keeps its place in the text: that of the list, if it is there in full or in short, or else its first."""
    unused = list(listed)
    places: dict[int, Attendee] = {}
    for is_same in (tuple.__eq__, lambda one, other: fits(one, other) or fits(other, one)):
        for at, seat in enumerate(seats):
            found = [each for each in unused if at not in places and is_same(name_key(seat.name), name_key(each.name))]
            if found:
                unused.remove(places.setdefault(at, found[0]))
    return [_attendee(seat, places.get(at) or _found(seat, text)) for at, seat in enumerate(seats)]


def _found(seat: Seat, text: str) -> Attendee:
    named = re.search(r"\b{}\b".format(r"\s+".join(map(re.escape, seat.name.split()))), text, re.I)
    start, end = named.span() if named else (0, 0)
    return Attendee(start=start, end=end, text=text[start:end], name=seat.name, status=seat.status)


def _attendee(seat: Seat, read: Attendee) -> Attendee:
    given = {
        **{"name": seat.name, "status": seat.status, "confidence": 1.0},
        "party": _fact(read.party, seat.party and standard_party(seat.party)),
        "role": _fact(read.role, seat.role),
        "replaces": _fact(read.replaces, seat.replaces),
    }
    return read.model_copy(update=given)
