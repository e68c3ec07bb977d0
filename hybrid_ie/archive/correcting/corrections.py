"""Make and take back people's corrections. They are kept apart from what was extracted."""

from collections.abc import Iterator
from sqlite3 import Connection

from pydantic import BaseModel

from hybrid_ie.archive.correcting.conflicts import conflicts
from hybrid_ie.archive.correcting.consequences import follow_through
from hybrid_ie.archive.duplicates.same_votes import sentences
from hybrid_ie.archive.holdings import accounts
from hybrid_ie.archive.holdings.reading import Reading, read_document, revision_of
from hybrid_ie.archive.holdings.stretches import shifted
from hybrid_ie.archive.records import Correction, CorrectionKind, NotInArchive, StaleReading
from hybrid_ie.archive.storage.schema import insert
from hybrid_ie.core.document import Quote
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.messages import say
from hybrid_ie.core.result import Event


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
    readings = _current(connection, document, revision)
    reading = next((each for each in reversed(readings) if each.row["start"] <= place), readings[0])
    account, start = reading.row["id"], reading.row["start"]
    correction = shifted(_propose(reading, kind, at, shifted(after, -start)), start)
    insert(connection, "corrections", {"account": account, "correction": correction.model_dump_json()})
    accounts.refresh(connection, accounts.touched_by(connection, account))


def take_back(connection: Connection, document: int, wanted: int | None, revision: str | None) -> None:
    def latest_wanted(reading: Reading) -> int:
        return max((each.id for each in reading.corrections if wanted in (None, each.id)), default=0)

    number = _to_undo(max(_current(connection, document, revision), key=latest_wanted), wanted).id
    (made_on,) = connection.execute("SELECT account FROM corrections WHERE id = ?", (number,)).fetchone()
    touched = accounts.touched_by(connection, made_on)
    connection.execute("DELETE FROM corrections WHERE id = ?", (number,))
    accounts.refresh(connection, touched)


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
    correction = Correction(kind=kind, before=before, after=after)
    correction.beside = [other for other in others if sentences(correction.vote).overlaps(other)]
    return correction


def _to_undo(reading: Reading, wanted: int | None) -> Correction:
    """The correction with this id, or else the latest."""
    correction = next((each for each in reversed(reading.corrections) if wanted in (None, each.id)), None)
    if correction is None:
        raise NotInArchive(say("nothing_to_undo"))
    later = (each for each in reading.corrections if each.id > correction.id and each.fits)
    if correction.fits and any(each.touches(correction.vote) for each in later):
        raise StaleReading(say("changed_again"))
    return correction


def _earlier_states(reading: Reading, event: Event) -> list[Event]:
    """What the vote was before each of its corrections, latest first."""
    return [each.before for each in reversed(reading.corrections) if each.fits and each.before and each.touches(event)]


def _quotes(part: object) -> Iterator[Quote]:
    if isinstance(part, Quote):
        yield part
    for inner in dict(part).values() if isinstance(part, BaseModel) else part if isinstance(part, list) else ():
        yield from _quotes(inner)
