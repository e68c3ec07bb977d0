"""Who was present, absent or standing in, from the frames of an opening."""

import re
from collections.abc import Sequence

from hybrid_ie.core.document import Span
from hybrid_ie.core.folding import fold
from hybrid_ie.core.frame import Frame
from hybrid_ie.core.result import Attendee, Fact, Meeting
from hybrid_ie.portuguese.name_words import COMMON_WORDS, GIVEN_NAMES, PARTICLES, SURNAMES
from hybrid_ie.portuguese.names import proper_case
from hybrid_ie.portuguese.parties import standard_party
from hybrid_ie.portuguese.stances import NOTED_ABSENT
from hybrid_ie.record.meeting.offices import Offices
from hybrid_ie.record.meeting.repeats import without_repeats
from hybrid_ie.text.passages import Passage

_FEWEST_PRESENT = 2
_IN_DOUBT = 0.5
_NOTE = 50  # characters
_LEFT_THE_PARTY = r"\b(?:(?:passou a|agora|atualmente) (?:indep|nao inscr)|desfili|desvincul)"
_SHORTEST_TITLE = 3
_LONGEST_PIECE = 3
_BETWEEN_NAMES, _KNOWN = PARTICLES | {"e"}, GIVEN_NAMES | SURNAMES
_SHORT_NAMES = _KNOWN | {"ze"}


def read_attendance(opening: Passage, frames: Sequence[Frame], meeting: Meeting) -> list[Attendee]:
    """Empty unless members are listed as present."""
    offices = Offices(opening, meeting)
    frames = offices.without_guests([frame for frame in frames if _is_a_name(frame.anchor, opening)])
    replaced = _replacements(frames)
    found = []
    for frame in frames:
        parties, stood_for = frame.linked("PARTY"), replaced.get(frame.anchor.start)
        attendee = Attendee(
            start=frame.anchor.start,
            end=frame.anchor.end,
            text=frame.anchor.text,
            name=proper_case(_unsplit(_words(frame.anchor, opening), opening.view.text)),
            status="present" if frame.anchor.label == "PRESENT" else "absent",
            role=offices.of(frame),
            party=_fact(parties[0], standard_party(_words(parties[0], opening))) if parties else None,
            replaces=_fact(stood_for, proper_case(_words(stood_for, opening))) if stood_for else None,
            confidence=_IN_DOUBT if frame.doubts else frame.score,
        )
        found.append(attendee)
    noted = _noted(NOTED_ABSENT, found, opening.view.source)
    unaligned = _noted(_LEFT_THE_PARTY, found, opening.view.source)
    attendance = without_repeats(found, opening.view.source)
    for attendee in attendance:
        if attendee.status == "present" and attendee.start in noted:
            attendee.status, attendee.confidence = "absent", min(attendee.confidence, _IN_DOUBT)
        if attendee.start in unaligned:
            attendee.party = None
    return attendance if sum(each.status == "present" for each in attendance) >= _FEWEST_PRESENT else []


def _noted(pattern: str, found: Sequence[Attendee], text: str) -> set[int]:
    """Where the names start that such a note follows. After a party and an office, the roll misses it."""
    ends = [*(attendee.start for attendee in found[1:]), len(text)]
    noted = set()
    for attendee, end in zip(found, ends, strict=False):
        words = " ".join(fold(text[attendee.end : end]).split())
        if (note := re.search(pattern, words)) and note.end() < _NOTE:
            noted.add(attendee.start)
    return noted


def _is_a_name(span: Span, opening: Passage) -> bool:
    """A scan's smudges come out as words in small letters, and a title alone or "Solene de Posse" names nobody."""
    letters = sum(map(str.isalpha, span.text))
    is_phrase = span.text[0].isupper() and fold(span.text.split()[0]) in COMMON_WORDS
    return letters > _SHORTEST_TITLE and not is_phrase and (not span.text.islower() or opening.text.islower())


def _replacements(frames: Sequence[Frame]) -> dict[int, Span]:
    """Whom each stand-in replaces, by where the stand-in is named. Unless a member linked them, they pair in order."""
    stand_ins = [frame.anchor for frame in frames if frame.anchor.kind == "stand_in"]
    replaced = [frame.anchor for frame in frames if frame.anchor.kind == "replaced"]
    pairs: dict[int, Span] = {}
    if len(stand_ins) == len(replaced):
        pairs = {stand_in.start: absent for stand_in, absent in zip(stand_ins, replaced, strict=True)}
    elif absent := replaced or [frame.anchor for frame in frames if frame.anchor.label == "ABSENT"]:
        pairs = {each.start: min(absent, key=lambda other: abs(other.start - each.start)) for each in stand_ins}
    return pairs | {frame.anchor.start: link for frame in frames for link in frame.linked("ABSENT")}


def _words(span: Span, opening: Passage) -> str:
    """The view's marks for the edge of a cell are no part of a name."""
    words = opening.view.text[slice(*opening.view.locate(span))]
    return " ".join(words.replace("|", " ").replace("#", " ").split())


def _unsplit(name: str, text: str) -> str:
    """A scan's "Si lva" is one word. A nickname's "João vaqueiro" is two."""
    words: list[str] = []
    for word in name.split():
        before = words[-1] if words else "e"
        is_piece = word.islower() and word not in _BETWEEN_NAMES and (before == "d" or before not in _BETWEEN_NAMES)
        is_short = len(word) <= _LONGEST_PIECE or (len(before) <= _LONGEST_PIECE and fold(before) not in _SHORT_NAMES)
        if is_piece and not name.islower() and (is_short or before + word in text or fold(before + word) in _KNOWN):
            words[-1] += word
        else:
            words.append(word)
    return " ".join(words)


def _fact(span: Span, value: str) -> Fact:
    return Fact(start=span.start, end=span.end, text=span.text, value=value)
