"""Make and take back people's corrections. They are kept apart from what was extracted."""

from collections.abc import Iterator
from itertools import combinations
from sqlite3 import Connection

from pydantic import BaseModel

from hybrid_ie.archive.correcting.conflicts import conflicts
from hybrid_ie.archive.correcting.consequences import follow_through
from hybrid_ie.archive.correcting.meeting import ground_of_ballots
from hybrid_ie.archive.councils.records import MeetingChange, MeetingCorrection
from hybrid_ie.archive.duplicates.same_votes import sentences
from hybrid_ie.archive.holdings import accounts
from hybrid_ie.archive.holdings.reading import Reading, read_document, revision_of
from hybrid_ie.archive.holdings.stretches import shifted
from hybrid_ie.archive.names import name_key
from hybrid_ie.archive.records import Correction, CorrectionKind, NotInArchive, StaleReading
from hybrid_ie.archive.storage.schema import insert
from hybrid_ie.core.document import Quote
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.messages import say
from hybrid_ie.core.result import Event, Meeting


def make(
    connection: Connection,
    document: int,
    kind: CorrectionKind,
    at: int | None,
    after: Event | None,
    revision: str | None,
) -> None:
    """It is made on the account in which the vote stands."""
    place = after.voting.start if at is None and after else at or 0
    reading = _reading_at(place, _current(connection, document, revision))
    start = reading.row["start"]
    _store(connection, reading, shifted(_propose(reading, kind, at, shifted(after, -start)), start))


def make_on_meeting(
    connection: Connection, document: int, at: int, change: MeetingChange, revision: str | None
) -> None:
    reading = _reading_at(at, _current(connection, document, revision))
    if not change.model_fields_set:
        raise HybridIEError(say("nothing_to_change"))
    for one, other in combinations(change.attendance or [], 2):
        if name_key(one.name) == name_key(other.name) and (not one.party or other.party in (None, one.party)):
            raise HybridIEError(say("listed_twice", name=one.name))
    # Another model may start the meeting a little earlier or later, so the place is one well inside it.
    meeting, start = reading.result.meeting or Meeting(), reading.row["start"]
    inside = [meeting.date, *meeting.attendance[:1], *(event.voting for event in reading.result.events[:1])]
    place = start + min((quote.start for quote in inside if quote and quote.text), default=0)
    correction = MeetingCorrection(
        at=place, is_first=start == 0, change=change, changed=sorted(change.model_fields_set)
    )
    _store(connection, reading, correction)


def take_back(connection: Connection, document: int, wanted: int | None, revision: str | None) -> None:
    def latest_wanted(reading: Reading) -> int:
        made = [each.id for each in reading.corrections] + [each.id for each in reading.meeting_corrections]
        return max((number for number in made if wanted in (None, number)), default=0)

    reading = max(_current(connection, document, revision), key=latest_wanted)
    number = latest_wanted(reading)
    _check_undo(reading, number)
    (made_on,) = connection.execute("SELECT account FROM corrections WHERE id = ?", (number,)).fetchone()
    touched = accounts.touched_by(connection, made_on)
    connection.execute("DELETE FROM corrections WHERE id = ?", (number,))
    accounts.refresh(connection, touched)


def _store(connection: Connection, reading: Reading, correction: Correction | MeetingCorrection) -> None:
    account = reading.row["id"]
    insert(connection, "corrections", {"account": account, "correction": correction.model_dump_json()})
    accounts.refresh(connection, accounts.touched_by(connection, account))


def _reading_at(place: int, readings: list[Reading]) -> Reading:
    return next((each for each in reversed(readings) if each.row["start"] <= place), readings[0])


def _current(connection: Connection, document: int, revision: str | None) -> list[Reading]:
    readings = read_document(connection, document)
    if revision not in (None, revision_of(readings)):
        raise StaleReading(say("document_changed"))
    return readings


def _propose(reading: Reading, kind: CorrectionKind, at: int | None, after: Event | None) -> Correction:
    """A correction of the vote whose `voting` starts at `at` in the document, checked against its account."""
    result, start = reading.result, reading.row["start"]
    before = next((event for event in result.events if start + event.voting.start == at), None)
    if at is not None and before is None:
        raise NotInArchive(say("no_such_vote", at=str(at)))
    others = [event.voting for event in result.events if event is not before]
    after = before if kind == "confirm" else after
    if after:
        for quote in _quotes(after):
            if (
                not 0 <= quote.start < quote.end <= len(result.text)
                or quote.text != result.text[quote.start : quote.end]
            ):
                code = "words_not_in_meeting" if reading.row["stretches"] > 1 else "words_not_in_document"
                raise HybridIEError(say(code, start=start + quote.start, end=start + quote.end))
        if kind != "confirm" and any(after.voting.overlaps(other) for other in others):
            raise HybridIEError(say("already_a_vote"))
        earlier = before.checked if before else "added"
        checked = (earlier or "confirmed") if kind == "confirm" else "added" if earlier == "added" else "corrected"
        after = after.model_copy(update={"checked": checked, "review": [], "confidence": 1.0}, deep=True)
        states = [before, *_earlier_states(reading, before)] if before else []
        if kind != "confirm":
            after.review = conflicts(after, states, result.meeting_of(after))
        if before and kind == "replace":
            follow_through(before, after, states[1:])
    correction = Correction(
        kind=kind, before=before, after=after, ground=ground_of_ballots(reading.meeting_corrections)
    )
    correction.beside = [other for other in others if sentences(correction.vote).overlaps(other)]
    return correction


def _check_undo(reading: Reading, number: int) -> None:
    if not number:
        raise NotInArchive(say("nothing_to_undo"))
    correction = next((each for each in reading.corrections if each.id == number and each.fits), None)
    later = (each for each in reading.corrections if each.id > number and each.fits)
    if correction and any(each.touches(correction.vote) for each in later):
        raise StaleReading(say("changed_again"))


def _earlier_states(reading: Reading, event: Event) -> list[Event]:
    """What the vote was before each of its corrections, latest first."""
    return [each.before for each in reversed(reading.corrections) if each.fits and each.before and each.touches(event)]


def _quotes(part: object) -> Iterator[Quote]:
    if isinstance(part, Quote):
        yield part
    for inner in dict(part).values() if isinstance(part, BaseModel) else part if isinstance(part, list) else ():
        yield from _quotes(inner)
