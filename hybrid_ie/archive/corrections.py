"""People's corrections. They are kept apart from what was extracted, and laid over it on reading."""

from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from itertools import product
from sqlite3 import Connection

from pydantic import BaseModel

from hybrid_ie.archive.consequences import follow_through
from hybrid_ie.archive.names import is_short_for
from hybrid_ie.archive.records import Correction, CorrectionKind, NotInArchive
from hybrid_ie.archive.relocation import PassageChanged, Relocation
from hybrid_ie.core.document import Document, Pages, Quote
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.result import Event, Result


def propose(result: Result, kind: CorrectionKind, at: int | None, after: Event | None) -> Correction:
    """A correction of the vote whose `voting` starts at `at`, checked against the document."""
    before = next((event for event in result.events if event.voting.start == at), None)
    if at is not None and before is None:
        raise NotInArchive(f"no vote starts at offset {at}. Load the document again.")
    others = [event.voting for event in result.events if event is not before]
    after = before if kind == "confirm" else after
    if after:
        for quote in _quotes(after):
            if (
                not 0 <= quote.start < quote.end <= len(result.text)
                or quote.text != result.text[quote.start : quote.end]
            ):
                raise HybridIEError(f"the words given for offsets {quote.start} to {quote.end} are not the document's")
        if kind != "confirm" and any(after.voting.overlaps(other) for other in others):
            raise HybridIEError("those words already record a vote. Correct that one.")
        earlier = before.checked if before else "added"
        checked = (earlier or "confirmed") if kind == "confirm" else "added" if earlier == "added" else "corrected"
        after = after.model_copy(update={"checked": checked, "review": [], "confidence": 1.0})
        if before and kind == "replace":
            follow_through(before, after)
    correction = Correction(kind=kind, before=before, after=after)
    correction.beside = [other for other in others if _sentences(correction).overlaps(other)]
    return correction


def save(connection: Connection, result: Result, correction: Correction) -> None:
    digest = _digest(result.text)
    connection.execute("INSERT OR IGNORE INTO corrected_texts VALUES (?, ?)", (digest, result.text))
    connection.execute(
        "INSERT INTO corrections (key, text, correction) VALUES (?, ?, ?)",
        (result.id, digest, correction.model_dump_json()),
    )


def forget_unused_texts(connection: Connection) -> None:
    connection.execute("DELETE FROM corrected_texts WHERE digest NOT IN (SELECT text FROM corrections)")


def apply(connection: Connection, result: Result, *, paged: bool) -> list[Correction]:
    """Change `result` by its own corrections and those of the copies that it stands for, and return them."""
    rows = connection.execute(
        "SELECT * FROM corrections WHERE key IN (SELECT ?1 UNION SELECT key FROM documents WHERE duplicate_of = ?1)"
        " ORDER BY id",
        (result.id,),
    ).fetchall()
    if not rows:
        return []

    @cache
    def relocation(digest: str) -> Relocation:
        (old,) = connection.execute("SELECT text FROM corrected_texts WHERE digest = ?", (digest,)).fetchone()
        return Relocation(old, result.text)

    present, extracted = _digest(result.text), result.events
    pages = Pages(Document(id=result.id, text=result.text, paged=paged))
    corrections = []
    for row in rows:
        correction = Correction.model_validate_json(row["correction"]).model_copy(update={"id": row["id"]})
        try:
            if row["text"] != present:
                correction = relocation(row["text"]).move(correction, _vote(correction), extracted)
            if correction.after:
                correction.after.page = pages.at(correction.after.voting.start)
            result.events = _corrected(result.events, correction)
        except PassageChanged:
            correction.fits = False
        corrections.append(correction)
    if unfit := sum(not correction.fits for correction in corrections):
        result.warnings.append(f"{unfit} of its corrections no longer fit the text. Check those votes again.")
    return corrections


def _corrected(events: list[Event], correction: Correction) -> list[Event]:
    verbs = [event.voting for event in (correction.before, correction.after) if event]
    replaced = [event for event in events if any(event.voting.overlaps(verb) for verb in verbs)]
    # Another model may mark another word of the same sentences. That is still this vote, not a second one.
    replaced = (
        replaced
        or [
            event
            for event in events
            if _sentences(correction).overlaps(event.voting)
            and not any(event.voting.overlaps(other) for other in correction.beside)
        ][:1]
    )
    if correction.after:
        _follow_roster(correction.after, replaced)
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


def _vote(correction: Correction) -> Event:
    vote = correction.after or correction.before
    assert vote
    return vote


def _sentences(correction: Correction) -> Quote:
    return _vote(correction).evidence or _vote(correction).voting


def _quotes(part: object) -> Iterator[Quote]:
    if isinstance(part, Quote):
        yield part
    for inner in dict(part).values() if isinstance(part, BaseModel) else part if isinstance(part, list) else ():
        yield from _quotes(inner)


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()
