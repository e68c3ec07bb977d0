"""Ask the index for votes."""

import calendar
import json
import re
import zlib
from collections.abc import Iterator
from datetime import date
from functools import cache, partial
from itertools import groupby
from sqlite3 import Connection

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator

from hybrid_ie.archive.names import is_in_party, is_short_for, plain, words
from hybrid_ie.core.result import Event, Meeting, Outcome, Result, Stance

_DAY_FIRST = re.compile(r"(?:(\d\d?)[-/.])?(\d\d?)[-/.](\d{4})")
_YEAR_FIRST = re.compile(r"(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?")


class VoteQuery(BaseModel):
    """Which votes are wanted. Every filter that is given must hold; words are blind to case and accents."""

    model_config = ConfigDict(extra="forbid")

    voter: str | None = Field(default=None, description="A name. A short one finds the full one.")
    party: str | None = Field(default=None, description="It also finds the party's coalitions.")
    stance: Stance | None = None
    municipality: str | None = None
    since: str | None = Field(default=None, description="A year, month or day: 2024, 2024-03 or 2024-03-15.")
    until: str | None = Field(default=None, description="Likewise, and included.")
    outcome: Outcome | None = None
    subject: str | None = Field(default=None, description="Words, or their beginnings, in any order.")
    contested: bool = Field(default=False, description="Only votes that were not unanimous.")
    needs_review: bool = False
    follow_ons: bool = Field(default=True, description='Whether decisions such as "Mais deliberou" are included.')
    document: str | None = Field(default=None, description="A document's key.")

    @field_validator("since", "until")
    @classmethod
    def _day(cls, text: str | None, info: ValidationInfo) -> str | None:
        if not text:
            return None
        if day_first := _DAY_FIRST.fullmatch(text.strip()):
            day, month, year = day_first.groups()
        elif year_first := _YEAR_FIRST.fullmatch(text.strip()):
            year, month, day = year_first.groups()
        else:
            raise ValueError("write a date as 2024, 2024-03, 2024-03-15 or 15/03/2024")
        last = info.field_name == "until"
        first = date(int(year), int(month or (12 if last else 1)), int(day or 1))
        return str(first.replace(day=calendar.monthrange(first.year, first.month)[1]) if last and not day else first)


class Selection:
    """A query as SQL. `events` is a FROM and WHERE clause, and `seats` a condition that is empty for every seat."""

    def __init__(self, connection: Connection, query: VoteQuery) -> None:
        self.connection = connection
        self.values: dict[str, object] = query.model_dump()
        subject = {f"word{number}": f" {word}" for number, word in enumerate(words(query.subject or ""))}
        self.values |= subject
        connection.create_function("is_voter", 1, cache(partial(is_short_for, query.voter or "")))
        connection.create_function("is_party", 1, cache(partial(is_in_party, query.party or "")))
        connection.create_function("is_municipality", 1, cache(lambda name: plain(name) == plain(query.municipality)))
        self.seats = _all_of(
            (query.voter, "voter IN (SELECT id FROM voters WHERE is_voter(name))"),
            (query.party, "voter IN (SELECT id FROM voters WHERE is_party(party))"),
            (query.stance, "stance = :stance"),
        )
        # CROSS JOIN keeps the documents outermost, so that rows come in order with no sorting.
        self.events = "FROM documents CROSS JOIN events ON document = documents.id WHERE " + _all_of(
            (True, "TRUE"),
            (query.municipality, "is_municipality(municipality)"),
            (query.since, "date >= :since"),
            (query.until, "date <= :until"),
            (query.document, "key = :document"),
            (query.outcome, "outcome = :outcome"),
            (query.contested, "contested"),
            (query.needs_review, "events.to_review"),
            (not query.follow_ons, "NOT follow_on"),
            (query.subject and not subject, "FALSE"),
            *((True, f"instr(words, :{name})") for name in subject),
            (self.seats, f"lineup IN (SELECT lineup FROM seats WHERE {self.seats})"),
        )

    def results(self, offset: int, limit: int | None) -> Iterator[Result]:
        positions = (
            f"(SELECT json_group_array(position) FROM seats WHERE seats.lineup = events.lineup AND {self.seats})"
        )
        rows = self.connection.execute(
            f"SELECT document, key, status, (SELECT json FROM event_details WHERE event = events.id) AS json,"
            f" {positions if self.seats else 'NULL'} AS positions {self.events}"
            " ORDER BY date, key, events.id LIMIT :limit OFFSET :offset",
            self.values | {"limit": -1 if limit is None else limit, "offset": offset},
        )
        for (document, key, status), votes in groupby(rows, lambda row: row[:3]):
            events = [_event(vote["json"], vote["positions"]) for vote in votes]
            (stored,) = self.connection.execute("SELECT meeting FROM contents WHERE document = ?", (document,))
            yield Result(id=key, text="", status=status, events=events, meeting=Meeting.model_validate_json(stored[0]))

    def count(self) -> int:
        return self.connection.execute(f"SELECT count(*) {self.events}", self.values).fetchone()[0]


def _event(stored: bytes, positions: str | None) -> Event:
    event = Event.model_validate_json(zlib.decompress(stored))
    if positions:
        event.voters = [event.voters[position] for position in sorted(json.loads(positions))]
    return event


def _all_of(*conditions: tuple[object, str]) -> str:
    return " AND ".join(condition for wanted, condition in conditions if wanted)
