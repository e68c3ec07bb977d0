"""The pipeline's last step: say who each voter is, and complete each vote's ballots."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain

from hybrid_ie.core.document import Span
from hybrid_ie.core.messages import say
from hybrid_ie.core.result import Event, Meeting, Result, Review
from hybrid_ie.portuguese.sentences import sentence_starts
from hybrid_ie.record.ballots.completion import complete_ballots, outnumbers_the_seats
from hybrid_ie.record.ballots.gaps import Gap
from hybrid_ie.record.ballots.majorities import apply_special_majority
from hybrid_ie.record.ballots.other_votes import is_of_another_body
from hybrid_ie.record.ballots.sheet import Sheet
from hybrid_ie.record.people.council import Council
from hybrid_ie.record.people.resolution import Stated, resolve
from hybrid_ie.record.people.room import Room
from hybrid_ie.record.people.roster import Roster
from hybrid_ie.text.passages import Passage

_BESIDE = 400  # characters


def add_people(result: Result, passages: Sequence[Passage], roster: Roster | None) -> None:
    """Takes the result's meetings as given. `passages` are all of the document's. Stated voters stay as written."""
    if not passages:
        return
    spans = sorted(result.spans, key=lambda span: span.start)
    for number, meeting in enumerate(result.meetings or [Meeting()]):
        council = Council(meeting, roster, passages[0].view)
        if events := [event for event in result.events if event.meeting == number]:
            result.warnings += [each for each in _roster_warnings(council, roster) if each not in result.warnings]
            _add_ballots(events, council, [passage.start for passage in passages], spans)
        council.note_the_roster()


def _roster_warnings(council: Council, roster: Roster | None) -> Iterator[str]:
    if roster and not council.in_office:
        yield say("roster_not_in_office")
    if council.in_office and (unknown := council.off_the_roster):
        yield say("not_on_roster", names=", ".join(unknown))


def _add_ballots(events: list[Event], council: Council, items: list[int], spans: list[Span]) -> None:
    view = council.view
    votes = [view.locate(event.voting)[0] for event in events]
    room = Room(council, items, votes)
    records = [view.locate(event.evidence or event.voting) for event in events]
    edges = sorted([0, *items, *chain(*records), len(view.text)])
    for event, at, record in zip(events, votes, records, strict=True):
        stated = [resolve(voter, council, room, at) for voter in event.voters]
        _check(event, stated, council, room)
        apply_special_majority(event, council)
        evidence = event.evidence or event.voting
        first, last = (bisect_left(spans, edge, key=lambda span: span.start) for edge in (evidence.start, evidence.end))
        sheet = Sheet(event, stated, council, room.seats)
        complete_ballots(sheet, room, spans[first:last], _around(view.text, *record, edges))
    _check_the_roll(events)


def _check_the_roll(events: list[Event]) -> None:
    """A tally that does not fit the room shows a misread list or a missed departure, which a unanimity would hide."""
    if any(Gap.TALLY_DIFFERS in event.incomplete and event.kind != "election" for event in events):
        for event in events:
            if not event.counts.get("favor") and any(voter.inferred for voter in event.voters):
                _flag(event, Review.ATTENDANCE_MISMATCH)


def _check(event: Event, stated: list[Stated], council: Council, room: Room) -> None:
    for each in stated:
        if each.doubt:
            _flag(event, each.doubt)
    stances = {(each.person, each.voter.stance) for each in stated if each.person}
    if len(stances) > len({person for person, _ in stances}):
        _flag(event, Review.AMBIGUOUS_PERSON)
    if council.listed and is_of_another_body(event, council):
        _flag(event, Review.POSSIBLY_NO_VOTE)
    if council.has_quorum and outnumbers_the_seats(event, room.most_votes):
        is_too_many = outnumbers_the_seats(event, room.most_votes + council.unlisted)
        _flag(event, Review.TALLY_MISMATCH if is_too_many else Review.ATTENDANCE_MISMATCH)


def _around(text: str, start: int, end: int, edges: list[int]) -> tuple[int, int]:
    """From the sentence before a vote to the second after it, within its item and short of any other vote."""
    # Its own start and end are edges too.
    first = max(start - _BESIDE, edges[bisect_right(edges, start) - 2])
    last = min(end + _BESIDE, edges[bisect_left(edges, end) + 1])
    before = sentence_starts(text[first:start].rstrip())[-1]
    third = [at for at in sentence_starts(text[end:last]) if at > 1][1:2]
    return first + before, end + third[0] if third else last


def _flag(event: Event, reason: Review) -> None:
    if reason not in event.review:
        event.review.append(reason)
