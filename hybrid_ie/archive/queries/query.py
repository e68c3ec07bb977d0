"""Ask the index for votes."""

import calendar
import re
from collections.abc import Iterator
from datetime import date
from functools import cache, partial
from sqlite3 import Connection

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator

from hybrid_ie.archive.councils.renaming import names_now
from hybrid_ie.archive.matters.naming import SEVERAL, Identity, Wanted, identify_all
from hybrid_ie.archive.names import is_in_party, words
from hybrid_ie.archive.queries.answers import answers
from hybrid_ie.archive.queries.matching import municipality_test, voter_test
from hybrid_ie.core.messages import say
from hybrid_ie.core.result import Outcome, Result, Stance, VoteKind

_DAY_FIRST = re.compile(r"(?:(\d\d?)[-/.])?(\d\d?)[-/.](\d{4})")
_YEAR_FIRST = re.compile(r"(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?")
_TABLES = (
    "meetings CROSS JOIN accounts ON meeting = meetings.id CROSS JOIN documents ON documents.id = document"
    " CROSS JOIN events INDEXED BY events_by_account ON account = accounts.id"
)
#: What `identify_all` takes.
MATTER_COLUMNS = "matter, coalesce(meetings.municipality, meetings.council), meetings.body, meetings.date"
_OF_NUMBER = f"matter_number IN (:matter_number, '{SEVERAL}')"
_OF_MATTER = (
    f"accounts.id IN (SELECT account FROM events WHERE {_OF_NUMBER}) AND {_OF_NUMBER} AND is_matter({MATTER_COLUMNS})"
)
_FACTS = ("public_id", "council", "municipality", "body", "date", "number")
_BY_NAME = "SELECT id FROM voters WHERE is_voter(name) OR person IN (SELECT person FROM spellings WHERE is_voter(name))"
_BY_ID = "SELECT id FROM voters WHERE person = coalesce((SELECT person FROM person_ids WHERE id = :person), :person)"
_IN_DOCUMENT = (
    "meetings.id IN (SELECT meeting FROM held WHERE (key = :document OR public_key = :document) AND gone IS NULL)"
)


class VoteQuery(BaseModel):
    """Which votes are wanted. Every filter that is given must hold; words are blind to case and accents."""

    model_config = ConfigDict(extra="forbid")

    voter: str | None = Field(default=None, description="A name. A short one, or its beginning, finds the full one.")
    party: str | None = Field(default=None, description="It also finds the party's coalitions.")
    stance: Stance | None = None
    municipality: str | None = None
    since: str | None = Field(default=None, description="A year, month or day: 2024, 2024-03 or 2024-03-15.")
    until: str | None = Field(default=None, description="Likewise, and included.")
    outcome: Outcome | None = None
    subject: str | None = Field(default=None, description="Words, or their beginnings, in any order.")
    matter: str | None = Field(default=None, description="A paper: 5.206, 5206/19, PL 5206/2019, or a matter's id.")
    kind: VoteKind | None = None
    routine: bool = Field(default=True, description="Whether approvals of minutes, and procedure, are included.")
    contested: bool = Field(default=False, description="Only votes in which someone took another side.")
    needs_review: bool = False
    follow_ons: bool = Field(default=True, description='Whether decisions such as "Mais deliberou" are included.')
    document: str | None = Field(default=None, description="A document's key.")
    person: str | None = Field(default=None, description="The id of a person, or of any row of the totals.")
    meeting: str | None = Field(default=None, description="A meeting's id.")
    council: str | None = Field(default=None, description="A council's id, as a person or a meeting has it.")

    @field_validator("matter")
    @classmethod
    def _paper(cls, text: str | None) -> str | None:
        if text:
            Wanted(text)
        return text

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
            raise ValueError(say("bad_date"))
        last = info.field_name == "until"
        try:
            first = date(int(year), int(month or (12 if last else 1)), int(day or 1))
        except ValueError:
            raise ValueError(say("no_such_date", date=text)) from None
        return str(first.replace(day=calendar.monthrange(first.year, first.month)[1]) if last and not day else first)


EVERY_VOTE = VoteQuery()


class Selection:
    """A query as SQL. `events` is a FROM and WHERE clause, and `seats` a condition that is empty for every seat.

    `voters` and `meetings` are conditions on those alone, and `events_of_anyone` leaves out those on seats.
    """

    def __init__(self, connection: Connection, query: VoteQuery) -> None:
        self.connection = connection
        self.values: dict[str, object] = query.model_dump()
        subject = {f"word{number}": f" {word}" for number, word in enumerate(words(query.subject or ""))}
        self.values |= subject
        connection.create_function("is_voter", 1, voter_test(connection, query.voter))
        connection.create_function("is_party", 1, cache(partial(is_in_party, query.party or "")))
        self.is_municipality = municipality_test(connection, query.municipality)
        connection.create_function("is_municipality", 1, self.is_municipality)
        self.matters = Wanted(query.matter, partial(names_now, connection)) if query.matter else None
        if self.matters:
            self.values["matter_number"] = self.matters.number
            connection.create_function("is_matter", 4, lambda *columns: bool(self.matters_in(*columns)))
        people = (
            (query.voter, f"voter IN ({_BY_NAME})"),
            (query.person, f"voter IN ({_BY_ID})"),
            (query.party, "voter IN (SELECT id FROM voters WHERE is_party(party))"),
        )
        self.voters = _all_of(*people) or "TRUE"
        self.seats = _all_of(*people, (query.stance, "stance = :stance"))
        meetings = (
            (query.municipality, "is_municipality(meetings.municipality)"),
            (query.council, "meetings.council = :council"),
            (query.meeting, "meetings.public_id = :meeting"),
            (query.since, "meetings.date >= :since"),
            (query.until, "meetings.date <= :until"),
        )
        self.meetings = _all_of(*meetings, (query.document, _IN_DOCUMENT)) or "TRUE"
        # CROSS JOIN keeps the meetings outermost, so that rows come by date with little sorting.
        self.events_of_anyone = f"FROM {_TABLES} WHERE " + _all_of(
            (True, "counted"),
            *meetings,
            (query.document, ":document IN (key, public_key)"),
            (query.outcome, "outcome = :outcome"),
            (query.matter, _OF_MATTER),
            (query.kind, "events.kind = :kind"),
            (not query.routine, "events.kind NOT IN ('minutes', 'procedure')"),
            (query.contested, "contested"),
            (query.needs_review, "events.to_review"),
            (not query.follow_ons, "NOT follow_on"),
            (query.subject and not subject, "FALSE"),
            *((True, f"instr(events.words, :{name})") for name in subject),
        )
        seated = f"lineup IN (SELECT lineup FROM seats WHERE {self.seats})"
        self.events = _all_of((True, self.events_of_anyone), (self.seats, seated))

    def results(self, offset: int, limit: int | None) -> Iterator[Result]:
        positions = f"(SELECT json_group_array(position) FROM seats WHERE seats.lineup = found.lineup AND {self.seats})"
        facts = ", ".join(f"meetings.{name}" for name in _FACTS)
        self.connection.execute(
            "CREATE TEMP TABLE found AS SELECT events.id AS event, lineup, account, key, source, status,"
            f" {facts} {self.events} ORDER BY meetings.date, source, key, events.start LIMIT :limit OFFSET :offset",
            self.values | {"limit": -1 if limit is None else limit, "offset": offset},
        )
        self.connection.execute(
            f"CREATE TEMP TABLE answer AS SELECT found.*, json, {positions if self.seats else 'NULL'} AS positions"
            " FROM found CROSS JOIN event_details USING (event) ORDER BY found.rowid",
            self.values,
        )
        yield from answers(self.connection)

    def matters_in(self, names: str, place: str | None, body: str | None, date: str | None) -> list[Identity]:
        """Those that are asked for, among a vote's."""
        return [each for each in identify_all(names, place, body, date) if not self.matters or each in self.matters]

    def count(self) -> int:
        return self.connection.execute(f"SELECT count(*) {self.events}", self.values).fetchone()[0]


def _all_of(*conditions: tuple[object, str]) -> str:
    return " AND ".join(condition for wanted, condition in conditions if wanted)
