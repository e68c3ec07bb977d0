"""Which of a council's meetings a person should look at."""

from collections.abc import Mapping
from sqlite3 import Connection

from hybrid_ie.archive.councils.lessons import Lessons
from hybrid_ie.archive.councils.numbering import Numbered, contradictions
from hybrid_ie.archive.councils.records import MeetingDoubt
from hybrid_ie.archive.people.evidence import Roll

#: To set or confirm one of these fields answers the doubt.
_ANSWERS = {
    MeetingDoubt.NO_DATE: {"date"},
    MeetingDoubt.DATES_DIFFER: {"date"},
    MeetingDoubt.DATE_OUT_OF_ORDER: {"date"},
    MeetingDoubt.NUMBER_REPEATED: {"number"},
    MeetingDoubt.COUNCIL_DIFFERS: {"municipality", "parish"},
    MeetingDoubt.NO_ATTENDANCE: {"attendance"},
    MeetingDoubt.UNCERTAIN_ATTENDEE: {"attendance"},
}
_MEETINGS = """
    SELECT meetings.id, meetings.date, meetings.number, meetings.kind, meetings.corrected, doubts,
        own.dates_differ OR EXISTS (
            SELECT 1 FROM accounts AS copy CROSS JOIN sittings AS its ON its.account = copy.id
            WHERE copy.meeting = meetings.id AND its.counts AND its.date != meetings.date
        ),
        own.year, listed.roll, differs, votes
    FROM meetings CROSS JOIN sittings AS own ON own.account = best CROSS JOIN accounts ON accounts.id = best
        CROSS JOIN sittings AS listed ON listed.account = list CROSS JOIN councils ON councils.id = council
    WHERE council = ?
"""


def doubt_meetings(connection: Connection, council: str, rolls: Mapping[int, Roll], lessons: Lessons) -> None:
    rows = connection.execute(_MEETINGS, (council,)).fetchall()
    numbered = [
        Numbered(int(row["number"]), row["date"], row["id"], row["kind"], row["year"] or row["date"][:4])
        for row in rows
        if row["date"] and row["number"] and row["number"].isdecimal()
    ]
    found = set(contradictions(numbered, lessons.brazilian))
    uncertain = {number for number, roll in rolls.items() if lessons.is_uncertain(roll)}
    for meeting, date, _, _, corrected, before, dates_differ, _, roll, differs, votes in rows:
        holds = {
            MeetingDoubt.NO_DATE: not date,
            MeetingDoubt.DATES_DIFFER: dates_differ,
            MeetingDoubt.DATE_OUT_OF_ORDER: (meeting, MeetingDoubt.DATE_OUT_OF_ORDER) in found,
            MeetingDoubt.NUMBER_REPEATED: (meeting, MeetingDoubt.NUMBER_REPEATED) in found,
            MeetingDoubt.COUNCIL_DIFFERS: differs,
            MeetingDoubt.NO_ATTENDANCE: votes and roll in rolls and not rolls[roll].listed,
            MeetingDoubt.UNCERTAIN_ATTENDEE: roll in uncertain,
        }
        doubts = [doubt for doubt, is_so in holds.items() if is_so and _ANSWERS[doubt].isdisjoint(corrected.split())]
        if " ".join(doubts) != before:
            connection.execute("UPDATE meetings SET doubts = ? WHERE id = ?", (" ".join(doubts), meeting))
