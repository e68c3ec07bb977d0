"""Who was at which meeting, by the attendance lists. An absence is no stance."""

from collections import defaultdict
from typing import Any, Literal

from pydantic import BaseModel, Field

from hybrid_ie.archive.people import register
from hybrid_ie.archive.queries.query import Selection
from hybrid_ie.archive.records import public_key

_LISTS = """
    FROM meetings CROSS JOIN attendees ON attendees.account = list CROSS JOIN voters ON voters.id = voter
    WHERE {0.meetings} AND {0.voters}
"""
_COUNTS = """
    SELECT person,
        count(DISTINCT CASE WHEN status = 'present' THEN meetings.id END) AS present,
        count(DISTINCT CASE WHEN status = 'absent' THEN meetings.id END) AS absent,
        sum(chaired) AS chaired, sum(uncertain) AS to_review
"""
_SOURCES = """
    SELECT listed.*, key, source AS file FROM (
        SELECT person, public_id AS meeting, date, number, attendees.*,
            instr(corrected, 'attendance') > 0 AS corrected
        {}
    ) AS listed CROSS JOIN held ON held.id = account
    ORDER BY listed.date, source, key, listed.start, position
"""


class Presence(BaseModel):
    """A name on one meeting's list."""

    meeting: str = Field(description="Its id.")
    date: str | None
    number: str | None
    status: Literal["present", "absent"]
    chaired: bool
    key: str
    file: str
    page: int | None
    start: int
    end: int
    quote: str = Field(description="The name as it stands there. Empty if a reviewer gave one that is not in the text.")
    corrected: bool = Field(description="Whether a reviewer has corrected or confirmed the list.")
    uncertain: bool = Field(description="Whether the reading of this name or its status is in doubt.")

    def cited(self) -> str:
        page = f", p. {self.page}" if self.page else ""
        return f"{self.date or 'undated'} ({self.file}{page}){'?' * self.uncertain}"


class Attendance(BaseModel):
    id: str
    name: str
    parties: list[str]
    municipality: str | None
    body: str | None
    present: int
    absent: int
    chaired: int = Field(description="Of those at which they were present.")
    to_review: int = Field(description="How many of these were read with doubt.")
    meetings: list[Presence]

    def public(self) -> "Attendance":
        """A copy with no local path."""
        meetings = [each.model_copy(update={"key": public_key(each.key)}) for each in self.meetings]
        return self.model_copy(update={"meetings": meetings})

    def record(self) -> dict[str, Any]:
        """Flat, for a table."""
        kinds = {
            "present_at": [each for each in self.meetings if each.status == "present"],
            "absent_from": [each for each in self.meetings if each.status == "absent"],
            "chaired_at": [each for each in self.meetings if each.chaired],
        }
        sources = {kind: "\n".join(each.cited() for each in own) for kind, own in kinds.items()}
        return self.model_dump(exclude={"meetings"}) | sources


def attendance(selection: Selection, sources: bool) -> list[Attendance]:
    connection, lists = selection.connection, _LISTS.format(selection)
    counts = {row["person"]: row for row in connection.execute(f"{_COUNTS} {lists} GROUP BY person", selection.values)}
    meetings = defaultdict(list)
    for row in connection.execute(_SOURCES.format(lists), selection.values) if sources else ():
        meetings[row["person"]].append(Presence.model_validate(dict(row)))
    return [
        Attendance.model_validate(dict(person) | dict(counts[person.id]) | {"meetings": meetings[person.id]})
        for person in register.people(connection)
        if person.id in counts
    ]
