"""Meetings whose date, number or council is in doubt, and attendance lists that are."""

from sqlite3 import Row

from hybrid_ie.archive.checking.records import Check, Found
from hybrid_ie.archive.checking.votes import HARM
from hybrid_ie.archive.councils.records import MeetingDoubt
from hybrid_ie.archive.queries.query import Selection
from hybrid_ie.core.messages import Coded

_OF_THE_LIST = {MeetingDoubt.NO_ATTENDANCE, MeetingDoubt.UNCERTAIN_ATTENDEE}
_FACT_PRIORITY = 3
_LIST_CHANCE = 0.4
_LIST_HARM = 2  # to the record of absences; each vote that is inferred from the list adds half its own
_DOUBTFUL = f"""
    SELECT doubts, meetings.municipality, meetings.body, meetings.date, key, source, start AS at, (
        SELECT total({HARM}) FROM accounts CROSS JOIN events ON account = accounts.id WHERE meeting = meetings.id
    ) AS at_stake
    FROM meetings CROSS JOIN held ON held.id = best WHERE doubts != '' AND
"""


def meeting_checks(selection: Selection) -> Found:
    checks = []
    for row in selection.connection.execute(_DOUBTFUL + selection.meetings, selection.values):
        doubts = row["doubts"].split()
        if of_facts := [doubt for doubt in doubts if doubt not in _OF_THE_LIST]:
            checks.append(_check(row, "meeting", of_facts, _FACT_PRIORITY))
        if of_list := [doubt for doubt in doubts if doubt in _OF_THE_LIST]:
            checks.append(_check(row, "attendance", of_list, _LIST_CHANCE * (_LIST_HARM + row["at_stake"] / 2)))
    return Found(len(checks), checks)


def _check(row: Row, kind: str, doubts: list[str], priority: float) -> Check:
    reasons = [Coded(code=doubt) for doubt in doubts]
    return Check.model_validate(dict(row) | {"kind": kind, "reasons": reasons, "priority": round(priority, 2)})
