"""Votes that a minute holds but its attendance list does not speak for: another body's, or a later meeting's."""

import re

from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Meeting
from hybrid_ie.portuguese.dates import find_dates
from hybrid_ie.portuguese.roles import BODY, body_named
from hybrid_ie.text.view import View, tidy

_DECIDES = re.compile(
    rf"(?:^|(?<=[,:“\"«] )|(?<=[“\"«])|(?<=que ))(?:[oa]|est[ea]) (?:(?P<panel>juri|conselho|comissao)|{BODY.pattern})"
)
_OWN = re.compile(r"\b(?:[oa]|est[ea]) (?:executivo|assembleia|orgao|plenario)\b")
_NEAR_THE_VERB = 40
_TITLE = re.compile(r"^\W*(?:minuta d[ae] )?ac?ta (?:n\b|n\w?\W|d[ae] |\d)", re.M | re.I)
_ROLL = re.compile(r"presentes|presen[cç]as?\b|compareceram|presid[eê]ncia d", re.I)
_OPENING = 3000


def is_of_another_body(lead: str, body: str | None) -> bool:
    """`lead` is the folded start of a vote's sentence, up to its verb: "o juri, reunido ontem, "."""
    last = max(_DECIDES.finditer(lead), key=lambda found: found.start(), default=None)
    if not last or _OWN.search(lead, last.end()) or not _governs(lead[last.end() :]):
        return False
    named = BODY.search(lead, last.start())
    return bool(last["panel"] or (body and named and body_named(named) != body))


def _governs(between: str) -> bool:
    """Whether only the rest of a name, or an aside, stands between a body and the verb."""
    return len(between) <= _NEAR_THE_VERB and between.count(",") != 1 and not re.search(r"\b(?:foi|foram|e) ", between)


def later_meeting(view: View, meeting: Meeting, first_vote: int) -> tuple[int, str] | None:
    """Where another meeting of the same members starts, as in a book of minutes, and its date."""
    for title in _TITLE.finditer(view.text, first_vote):
        opening = fold(view.text[title.start() : title.start() + _OPENING])
        day = next((day.isoformat() for _, _, day in find_dates(opening)), None)
        called = sum(fold(tidy(attendee.text)) in opening for attendee in meeting.attendance)
        if called > 1 and _ROLL.search(opening) and day and day != meeting.value("date"):
            return title.start(), day
    return None
