"""Read an account with the corrections of its meeting: its own, and its copies', whether those are present or gone."""

import zlib
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from sqlite3 import Connection, Row

from hybrid_ie.archive.overlay import LATER_FIELDS, corrected
from hybrid_ie.archive.records import Correction
from hybrid_ie.archive.relocation import PassageChanged, Relocation
from hybrid_ie.archive.same_votes import compare, wordings
from hybrid_ie.core.document import Document, Pages
from hybrid_ie.core.result import Event, Result
from hybrid_ie.text.view import View

_CORRECTIONS = """
    SELECT corrections.*, document, bond, gone NOT NULL OR rank > :rank AS yields
    FROM (SELECT :id AS other, 'own' AS bond UNION ALL SELECT other, bond FROM copies WHERE account = :id)
        CROSS JOIN corrections ON corrections.account = other CROSS JOIN held ON held.id = other
    ORDER BY corrections.id
"""


@dataclass
class Reading:
    row: Row
    result: Result
    #: Its votes before any correction.
    extracted: list[Event]
    corrections: list[Correction]

    @cached_property
    def view(self) -> View:
        return View(self.result.text)

    @property
    def revision(self) -> str:
        state = self.result.model_dump_json(include={"text", "events"}), [each.id for each in self.corrections]
        return sha256(repr(state).encode()).hexdigest()[:16]


def held(connection: Connection, account: int) -> Row:
    return connection.execute("SELECT * FROM held WHERE id = ?", (account,)).fetchone()


def extracted(connection: Connection, document: int) -> Result:
    (stored,) = connection.execute("SELECT result FROM contents WHERE document = ?", (document,)).fetchone()
    return Result.model_validate_json(zlib.decompress(stored))


def read(connection: Connection, account: int) -> Reading:
    row = held(connection, account)
    result = extracted(connection, row["document"])
    result.id, result.source = row["key"], row["source"]
    reading = Reading(row, result, result.events, [])
    if made := connection.execute(_CORRECTIONS, dict(row)).fetchall():
        _apply(connection, reading, made)
    if unfit := sum(not correction.fits for correction in reading.corrections):
        result.warnings.append(f"{unfit} of its corrections no longer fit the text. Check those votes again.")
    return reading


def _apply(connection: Connection, reading: Reading, made: list[Row]) -> None:
    result = reading.result
    pages = Pages(Document(id=result.id, text=result.text, paged=reading.row["paged"]))
    text_of = cache(lambda document: extracted(connection, document).text)
    relocation = cache(lambda text: Relocation(text, result.text))
    unfit = []
    for row in made:
        correction = Correction.model_validate_json(row["correction"]).model_copy(update={"id": row["id"]})
        unsaid = LATER_FIELDS - correction.vote.model_fields_set
        try:
            if (text := text_of(row["document"])) != result.text:
                correction = relocation(text).move(correction, correction.vote, reading.extracted)
        except PassageChanged:
            unfit.append((row, correction.model_copy(update={"fits": False})))
            continue
        if correction.after:
            correction.after.page = pages.at(correction.after.voting.start)
        result.events = corrected(result.events, correction, unsaid)
        reading.corrections.append(correction)
    view_of = cache(lambda document: View(text_of(document)))
    for row, correction in unfit:
        is_same_document = row["bond"] in ("version", "ruled")
        if row["yields"] and (is_same_document or _holds_unchecked(reading, view_of(row["document"]), correction)):
            reading.corrections.append(correction)
    reading.corrections.sort(key=lambda correction: correction.id)


def _holds_unchecked(reading: Reading, made_on: View, correction: Correction) -> bool:
    """Whether the vote stands here in other words. An excerpt need not hold each vote that was corrected."""
    wanted = [wordings(made_on, [state])[0] for state in (correction.before, correction.after) if state]
    events = reading.result.events
    unchecked = [one for one, event in zip(wordings(reading.view, events), events, strict=True) if not event.checked]
    return any(compare(one, other).is_possible for one in wanted for other in unchecked)
