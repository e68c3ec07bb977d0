"""Read an account with the corrections of its meeting: its own, and its copies', whether those are present or gone."""

import zlib
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from hashlib import sha256
from sqlite3 import Connection, Row

from hybrid_ie.archive.correcting.gaps import follow_gaps
from hybrid_ie.archive.correcting.meeting import correct_meeting, follow_meeting, ground_of_ballots
from hybrid_ie.archive.correcting.overlay import LATER_FIELDS, corrected
from hybrid_ie.archive.correcting.relocation import PassageChanged, Relocation
from hybrid_ie.archive.councils.completion import Completion, complete, with_parties
from hybrid_ie.archive.councils.records import MeetingCorrection
from hybrid_ie.archive.duplicates.same_votes import compare, wordings
from hybrid_ie.archive.holdings.stretches import shifted, stretch
from hybrid_ie.archive.records import Correction, parse_correction
from hybrid_ie.core.document import Document, Pages
from hybrid_ie.core.result import Event, Result
from hybrid_ie.text.view import View

_CORRECTIONS = """
    SELECT corrections.*, start, bond, gone NOT NULL OR rank > :rank AS yields
    FROM (SELECT :id AS other, 'own' AS bond UNION ALL SELECT other, bond FROM copies WHERE account = :id)
        CROSS JOIN corrections ON corrections.account = other CROSS JOIN held ON held.id = other
    ORDER BY corrections.id
"""


@dataclass
class Reading:
    """Its offsets count from the account's start."""

    row: Row
    result: Result
    #: Its votes before any correction.
    extracted: list[Event]
    corrections: list[Correction]
    #: With its meeting as corrected, and nothing that the archive's other minutes add.
    told: Result
    completion: Completion
    meeting_corrections: list[MeetingCorrection] = field(default_factory=list)

    @property
    def corrected(self) -> set[str]:
        """The fields of its meeting that a person has set."""
        return {name for each in self.meeting_corrections if each.fits for name in each.changed}

    @cached_property
    def view(self) -> View:
        return View(self.result.text)


def revision_of(readings: list[Reading]) -> str:
    state = [
        (
            reading.result.model_dump_json(include={"text", "events", "meeting"}),
            [each.id for each in reading.corrections],
            [each.id for each in reading.meeting_corrections],
        )
        for reading in readings
    ]
    return sha256(repr(state).encode()).hexdigest()[:16]


def held(connection: Connection, account: int) -> Row:
    return connection.execute("SELECT * FROM held WHERE id = ?", (account,)).fetchone()


def accounts_of(connection: Connection, document: int) -> list[Row]:
    return connection.execute("SELECT * FROM held WHERE document = ? ORDER BY start", (document,)).fetchall()


def extracted(connection: Connection, document: int) -> Result:
    return _parsed(_contents(connection, document))


def extracted_account(connection: Connection, row: Row) -> Result:
    stored = _contents(connection, row["document"])
    return stretch(_parsed_once(stored), row["start"]) if row["stretches"] > 1 else _parsed(stored)


def _contents(connection: Connection, document: int) -> bytes:
    return connection.execute("SELECT result FROM contents WHERE document = ?", (document,)).fetchone()[0]


def _parsed(stored: bytes) -> Result:
    return Result.model_validate_json(zlib.decompress(stored))


# A bound year is read for each of its meetings, beside its copy.
_parsed_once = lru_cache(2)(_parsed)


def read_document(connection: Connection, document: int) -> list[Reading]:
    return [read(connection, row["id"]) for row in accounts_of(connection, document)]


def read(connection: Connection, account: int) -> Reading:
    row = held(connection, account)
    result = extracted_account(connection, row)
    result.id, result.source = row["key"], row["source"]
    made = [(each, parse_correction(each["correction"])) for each in connection.execute(_CORRECTIONS, dict(row))]
    on_meeting = [_placed(each, on, row, result) for on, each in made if isinstance(each, MeetingCorrection)]
    if fitting := [each for each in on_meeting if each.fits]:
        correct_meeting(result, fitting)
    stored = connection.execute("SELECT completion FROM sittings WHERE account = ?", (account,)).fetchone()
    completion = Completion.model_validate_json((stored and stored[0]) or "{}")
    completed = complete(result, completion)
    reading = Reading(row, completed, completed.events, [], result, completion, on_meeting)
    if on_votes := [(on, each) for on, each in made if isinstance(each, Correction)]:
        _apply(connection, reading, on_votes)
        follow_meeting(completed, reading.corrections, ground_of_ballots(on_meeting))
        follow_gaps(completed, reading.corrections, reading.view)
    if completion.parties:
        completed.events = [with_parties(event, completion) for event in completed.events]
    return reading


def pages_of(connection: Connection, reading: Reading) -> Pages:
    """They count in the whole document."""
    own = reading.row
    whole = _parsed_once(_contents(connection, own["document"])) if own["stretches"] > 1 else reading.result
    return Pages(Document(id=whole.id, text=whole.text, paged=own["paged"]))


def _placed(correction: MeetingCorrection, made_on: Row, row: Row, result: Result) -> MeetingCorrection:
    """One that stands after a vote was made on a later meeting, which another model has not told from this one."""
    is_own = made_on["bond"] == "own"
    is_past_a_vote = any(row["start"] + event.voting.start < correction.at for event in result.events)
    is_the_first_meetings = correction.is_first and row["start"] == 0
    fits = not is_own or is_the_first_meetings or not is_past_a_vote
    return correction.model_copy(
        update={"id": made_on["id"], "at": correction.at if is_own else row["start"], "fits": fits}
    )


def _apply(connection: Connection, reading: Reading, made: list[tuple[Row, Correction]]) -> None:
    result, own, pages = reading.result, reading.row, pages_of(connection, reading)
    text_of = cache(lambda account: extracted_account(connection, held(connection, account)).text)
    relocation = cache(lambda text: Relocation(text, result.text))
    unfit = []
    for row, correction in made:
        correction.id = row["id"]
        unsaid = LATER_FIELDS - correction.vote.model_fields_set
        correction = shifted(correction, -row["start"])
        try:
            if (text := text_of(row["account"])) != result.text:
                correction = relocation(text).move(correction, correction.vote, reading.extracted)
        except PassageChanged:
            unfit.append((row, correction.model_copy(update={"fits": False})))
            continue
        if correction.after:
            correction.after.page = pages.at(own["start"] + correction.after.voting.start)
        result.events = corrected(result.events, correction, unsaid)
        reading.corrections.append(correction)
    view_of = cache(lambda account: View(text_of(account)))
    for row, correction in unfit:
        is_same_document = row["bond"] in ("version", "ruled")
        if row["yields"] and (is_same_document or _holds_unchecked(reading, view_of(row["account"]), correction)):
            reading.corrections.append(correction)
    reading.corrections.sort(key=lambda correction: correction.id)


def _holds_unchecked(reading: Reading, made_on: View, correction: Correction) -> bool:
    """Whether the vote stands here in other words. An excerpt need not hold each vote that was corrected."""
    wanted = [wordings(made_on, [state])[0] for state in (correction.before, correction.after) if state]
    events = reading.result.events
    unchecked = [one for one, event in zip(wordings(reading.view, events), events, strict=True) if not event.checked]
    return any(compare(one, other).is_possible for one in wanted for other in unchecked)
