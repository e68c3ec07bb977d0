"""Judge what a result says of its meeting. Each function gives its counts and its faults."""

import re

from hybrid_ie.core.result import Meeting
from hybrid_ie.labelled.minutes import LabelledMinute
from hybrid_ie.scoring.record.figures import Matches
from hybrid_ie.scoring.record.names import member_for


def judge_attendance(minute: LabelledMinute, meeting: Meeting) -> tuple[Matches, list[str]]:
    names = [attendee.name for attendee in meeting.attendance if attendee.status == "present"]
    given = {member_for(name, minute.members) or f"?{name}" for name in names}
    given -= {member.name for member in minute.members if member.status == "unclear"}
    present = {member.name for member in minute.members if member.status == "present"}
    faults = [f"attendance lacks {name}" for name in sorted(present - given)]
    faults += [f"attendance adds {name}" for name in sorted(given - present)]
    return Matches(gold=len(present), given=len(given), right=len(present & given)), faults


def judge_facts(minute: LabelledMinute, meeting: Meeting) -> tuple[Matches, list[str]]:
    labelled = {fact: value for fact, value in (("date", minute.date), ("number", minute.number)) if value}
    given = {fact: meeting.value(fact) or "" for fact in labelled}
    wrong = [fact for fact in labelled if _standard(fact, given[fact]) != _standard(fact, labelled[fact])]
    matches = Matches(gold=len(labelled), given=sum(map(bool, given.values())), right=len(labelled) - len(wrong))
    return matches, [f"{fact} {given[fact]!r} for {labelled[fact]!r}" for fact in wrong]


def _standard(fact: str, value: str) -> str:
    """The number "04-A/2021" is 4."""
    return "".join(re.findall(r"\d", value.partition("/")[0])).lstrip("0") if fact == "number" else value
