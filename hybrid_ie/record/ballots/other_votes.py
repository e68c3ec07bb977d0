"""Votes that a minute holds but its attendance list does not speak for: another body's, or a later meeting's."""

import re

from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Event, Meeting
from hybrid_ie.portuguese.dates import find_dates
from hybrid_ie.portuguese.roles import BODY, OTHER_BODIES, body_named
from hybrid_ie.record.people.council import Council
from hybrid_ie.text.view import View, tidy

# The subject of the voting word, with at most the rest of its name and an aside after it.
_DECIDES = re.compile(
    rf"(?:^|[,:“\"«] ?|que )(?:[oa]|est[ea]) (?P<who>{OTHER_BODIES}|{BODY.pattern})"
    r"(?:(?!\b(?:foi|foram|e) )[^,]){0,40}(?:,[^,]{1,40},)? ?$"
)
_TITLE = re.compile(r"^\W*(?:minuta d[ae] )?ac?ta (?:n\b|n\w?\W|d[ae] |\d)", re.M | re.I)
_ROLL = ("presentes", "presenca", "compareceram", "presidencia d")
_OPENING = 3000


def is_of_another_body(event: Event, council: Council) -> bool:
    view = council.view
    lead = fold(view.text[view.locate(event.evidence or event.voting)[0] : view.locate(event.voting)[0]])
    if not (found := _DECIDES.search(lead)):
        return False
    named = BODY.match(found["who"])
    return not named or council.body not in (None, body_named(named))


def later_meeting(view: View, meeting: Meeting, first_vote: int) -> tuple[int, str] | None:
    """Where another meeting of the same members starts, as in a book of minutes, and its date."""
    for title in _TITLE.finditer(view.text, first_vote):
        opening = fold(view.text[title.start() : title.start() + _OPENING])
        day = next((day.isoformat() for _, _, day in find_dates(opening)), None)
        called = sum(fold(tidy(attendee.text)) in opening for attendee in meeting.attendance)
        if called > 1 and any(word in opening for word in _ROLL) and day and day != meeting.value("date"):
            return title.start(), day
    return None
