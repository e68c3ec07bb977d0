"""Find the words for each member's office. The tagger says which office it is; the lexicon, how that is written."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from hybrid_ie.core.folding import fold
from hybrid_ie.core.frame import Frame
from hybrid_ie.core.result import Fact, Meeting
from hybrid_ie.portuguese.names import proper_case
from hybrid_ie.portuguese.roles import (
    ACTING_PRESIDENT,
    ASSEMBLY,
    COUNCILLOR,
    MEMBER,
    PARISH_ASSEMBLY,
    PARISH_PRESIDENT,
    PRESIDENT,
    SECRETARY,
    role_at,
)
from hybrid_ie.text.passages import Passage

_SEATS = {
    "chair": (PRESIDENT, ACTING_PRESIDENT),
    "vice": ("Vice-Presidente",),
    "secretary": (SECRETARY, "Tesoureiro"),
    "parish": (PARISH_PRESIDENT,),
}
_PLAIN_SEATS = (COUNCILLOR, MEMBER, "Vogal")
_WORD_START = re.compile(r"\b\w")
_PRESIDES = re.compile(r"\bpresid(?:encia|id[oa]|iu|indo)")
_PARISH = re.compile(r" (?:d[aeoAEO]s? )?[A-ZÀ-Ý][\w.-]*(?: (?:(?:d[aeo]s?|e) )?[A-ZÀ-Ý][\w-]*){0,5}")
_NEAR = 120  # characters
_BESIDE = 25
_LISTED = 30


class _Mention(NamedTuple):
    start: int
    end: int
    seat: str
    is_plural: bool
    is_of_another_body: bool = False


class Offices:
    def __init__(self, opening: Passage, meeting: Meeting) -> None:
        self._view, self._plain = opening.view, fold(opening.view.text[: opening.end]).replace("\n", " ")
        self._body, self._brazilian = meeting.value("body"), meeting.brazilian
        self._mentions: list[_Mention] = []
        for word in _WORD_START.finditer(self._plain, opening.start):
            if not self._mentions or word.start() >= self._mentions[-1].end:
                self._mentions += self._mention_at(word.start())
        self._starts = [mention.start for mention in self._mentions]

    def without_guests(self, frames: Sequence[Frame]) -> list[Frame]:
        """An executive attends its assembly without a seat: those listed straight after one of its offices."""
        members, guest_end = [], -_LISTED
        for frame in frames:
            start, end = self._view.locate(frame.anchor)
            at = bisect_left(self._starts, start)
            office = self._mentions[at - 1] if at else None
            is_foreign = self._body in (ASSEMBLY, PARISH_ASSEMBLY) and office and office.is_of_another_body
            if office and is_foreign and start - max(office.end, guest_end) < _LISTED and frame.anchor.kind != "parish":
                guest_end = end
            else:
                members.append(frame)
        return members

    def of(self, frame: Frame) -> Fact | None:
        start, end = self._view.locate(frame.anchor)
        told = [mention for link in frame.linked("ROLE") for mention in self._mention_at(self._view.locate(link)[0])]
        at = bisect_left(self._starts, start)
        near = sorted(self._mentions[max(0, at - 4) : at + 3], key=lambda m: max(m.start - end + 3, start - m.end))
        if seats := _SEATS.get(frame.anchor.kind or ""):
            fitting = [m for m in near if m.seat in seats and max(m.start - end, start - m.end) < _NEAR]
            presides = _PRESIDES.search(self._plain, max(0, start - _NEAR), end) if seats[0] == PRESIDENT else None
            told = fitting or [_Mention(*(presides.span() if presides else (start, end)), seats[0], False)]
        beside = [m for m in near if m.seat in _PLAIN_SEATS and max(m.start - end, start - m.end) < _BESIDE]
        heading = [m for m in self._mentions[:at] if m.is_plural][-1:]
        mention = next(iter([*told, *beside, *(m for m in heading if m.seat in _PLAIN_SEATS)]), None)
        return self._fact(mention, start) if mention else None

    def _mention_at(self, start: int) -> list[_Mention]:
        end, role = role_at(self._plain, start, self._body) or (start, None)
        seat = role.seat(self._body, self._brazilian) if role else None
        return [_Mention(start, end, seat or "", role.plural, bool(role.office and not seat))] if role else []

    def _fact(self, mention: _Mention, name_start: int) -> Fact:
        end, value = mention.end, mention.seat
        limit = name_start - 1 if name_start > end else len(self._plain)
        if value == PARISH_PRESIDENT and (parish := _PARISH.match(self._view.text, end, limit)):
            end, value = parish.end(), f"{value} {proper_case(parish[0])}"
        return Fact(**dict(self._view.quote(mention.start, end)), value=value)
