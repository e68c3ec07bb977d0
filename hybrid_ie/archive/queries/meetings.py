"""List an archive's meetings."""

from collections.abc import Mapping
from sqlite3 import Connection

from hybrid_ie.archive.councils.records import MeetingSummary

_LISTED = """(
    SELECT count(DISTINCT person) FROM attendees CROSS JOIN voters ON voters.id = voter
        CROSS JOIN people ON people.id = person
    WHERE account = list AND attendees.status = '{}'
)"""
_MEETINGS = f"""
    SELECT public_id AS id, council, meetings.municipality, meetings.body, meetings.date, meetings.number,
        meetings.kind, key, source, start AS at, corrected, doubts,
        (SELECT sum(counted) FROM accounts WHERE meeting = meetings.id) AS votes,
        {_LISTED.format("present")} AS present, {_LISTED.format("absent")} AS absent
    FROM meetings CROSS JOIN held ON held.id = best
"""


def find_meetings(connection: Connection, condition: str, values: Mapping[str, object]) -> list[MeetingSummary]:
    order = "meetings.date, length(meetings.number), meetings.number, public_id"
    rows = connection.execute(f"{_MEETINGS} WHERE {condition} ORDER BY {order}", dict(values))
    lists = ("corrected", "doubts")
    return [MeetingSummary.model_validate(dict(row) | {name: row[name].split() for name in lists}) for row in rows]
