"""Which of a council's meetings a person should look at."""

from collections import defaultdict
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
        Numbered(int(number), date, meeting, kind, year or date[:4])
        for meeting, date, number, kind, _, _, _, year, *_ in rows
        if date and number and number.isdecimal()
    ]
    found = defaultdict(set)
    for meeting, doubt in contradictions(numbered, lessons.brazilian):
        found[meeting].add(doubt)
    uncertain = {number for number, roll in rolls.items() if lessons.is_uncertain(roll)}
    for meeting, date, _, _, corrected, before, dates_differ, _, roll, differs, votes in rows:
        own = found[meeting]
        if not date:
            own.add(MeetingDoubt.NO_DATE)
        if dates_differ:
            own.add(MeetingDoubt.DATES_DIFFER)
        if differs:
            own.add(MeetingDoubt.COUNCIL_DIFFERS)
        if votes and roll in rolls and not rolls[roll].listed:
            own.add(MeetingDoubt.NO_ATTENDANCE)
        if roll in uncertain:
            own.add(MeetingDoubt.UNCERTAIN_ATTENDEE)
        doubts = " ".join(sorted(each for each in own if _ANSWERS[each].isdisjoint(corrected.split()))) if own else ""
        if doubts != before:
            connection.execute("UPDATE meetings SET doubts = ? WHERE id = ?", (doubts, meeting))
