"""Who was present, absent or standing in."""

import re
from collections.abc import Iterator
from itertools import pairwise

from hybrid_ie.meeting.cues import Kind
from hybrid_ie.meeting.lists import ListReader
from hybrid_ie.meeting.names import fits, name_words, proper_case
from hybrid_ie.meeting.opening import Opening
from hybrid_ie.meeting.parties import same_party
from hybrid_ie.meeting.roles import CAMARA, COUNCILLOR, MEMBER, PRESIDENT
from hybrid_ie.meeting.sentence import Mention
from hybrid_ie.meeting.tokens import Token
from hybrid_ie.result import Attendee, Fact, Meeting
from hybrid_ie.text.sentences import sentence_starts

_FEWEST_PRESENT = 2
_MOST_SENTENCES_BETWEEN = 6
_BUSINESS = re.compile(r"\W*(?:[ivx\d]+\W+)?(?:periodo da )?(?:ordem d[oe] (?:dia|trabalhos)|expediente|ponto \w)")
_VOTE = re.compile(r"\b(?:(?P<decided>deliber(?:ou|ad)|por (?:unanimidade|maioria))|vot(?:ou|aram|os|acao)\b|absten)")
_EARLIER_MEETING = re.compile(
    r"(?:falt|ausen|nao est)\w+[^,.]{0,30}(?:(?:reuniao|sessao) anterior|ultima (?:reuniao|sessao))"
)
_CALLS_THE_ROLL = re.compile(r"presentes|presenca|compareceram|sob |presidiu")
_SECRETARIES = ("secretari", "coadjuv")


def read_attendance(opening: Opening, meeting: Meeting, titled: bool) -> list[Attendee]:
    """Empty unless members are listed as present. A text with no title must say so in so many words."""
    found = list(_found(opening, meeting))
    attendance = _without_repeats(found)
    is_roll = titled or any(_CALLS_THE_ROLL.match(cue.value) for _, cue in found)
    return attendance if is_roll and sum(each.status == "present" for each in attendance) >= _FEWEST_PRESENT else []


def _found(opening: Opening, meeting: Meeting) -> Iterator[tuple[Attendee, Token]]:
    """Each member, with the cue that gave their status, until the meeting's business starts."""
    reader, count, idle = ListReader(opening, meeting.value("body"), meeting.brazilian), 0, 0
    for start, end in pairwise([*sentence_starts(opening.text), len(opening.text)]):
        plain = opening.plain[start:end]
        if count >= _FEWEST_PRESENT and (_BUSINESS.match(plain) or idle > _MOST_SENTENCES_BETWEEN):
            return
        vote = None if "justific" in plain else _VOTE.search(plain)
        idle += 1
        for mention in (
            [] if _EARLIER_MEETING.search(plain) else reader.read(start, start + vote.start() if vote else end)
        ):
            if mention.cue and _is_member(mention, meeting):
                count, idle = count + 1, 0
                yield _attendee(mention, mention.cue, opening, meeting), mention.cue
        # A stamp above the opening may say when these minutes were approved.
        if vote and vote["decided"] and (count or not re.search(r"\bac?ta\b", plain)):
            return


def _is_member(mention: Mention, meeting: Meeting) -> bool:
    body, cue = meeting.value("body"), mention.cue
    if mention.outsider or not cue:
        return False
    if mention.role:
        return bool(mention.role.seat(body, meeting.brazilian))
    if cue.kind is Kind.CLERK:
        # An assembly's secretaries are members; a câmara's are officials.
        return body not in (CAMARA, None) and cue.value.startswith(_SECRETARIES)
    if mention.replaces:
        return _is_member(mention.replaces, meeting)
    return cue.kind is not Kind.GUEST or bool(mention.party)


def _attendee(mention: Mention, cue: Token, opening: Opening, meeting: Meeting) -> Attendee:
    def fact(token: Token | None, value: str | None) -> Fact | None:
        return opening.fact(token.start, token.end, value) if token and value else None

    seat = mention.role.seat(meeting.value("body"), meeting.brazilian) if mention.role else None
    chairs = cue.kind is Kind.CHAIR and (seat in (None, MEMBER) or (seat == COUNCILLOR and meeting.brazilian))
    replaced = mention.replaces.name if mention.replaces else None
    return Attendee(
        **dict(opening.view.quote(mention.name.start, mention.name.end)),
        name=proper_case(mention.name.value),
        status="absent" if cue.kind is Kind.ABSENT else "present",
        role=fact(cue, PRESIDENT) if chairs else fact(mention.role, seat),
        party=fact(mention.party, mention.party.value if mention.party else None),
        replaces=fact(replaced, proper_case(replaced.value) if replaced else None),
    )


def _without_repeats(found: list[tuple[Attendee, Token]]) -> list[Attendee]:
    """A person who is named again is one person. A name that is twice in one list, or in two parties, is two."""
    kept: list[tuple[Attendee, Token]] = []
    for attendee, cue in found:
        same = [earlier for earlier, earlier_cue in kept if _repeats(attendee, earlier, earlier_cue is cue)]
        if len(same) == 1:
            first = same[0]
            first.status = "absent" if attendee.status == "absent" else first.status
            first.party, first.replaces = first.party or attendee.party, first.replaces or attendee.replaces
            first.role = first.role if _office(first) or not attendee.role else attendee.role
        elif not same or attendee.status == "absent":
            kept.append((attendee, cue))
    return [attendee for attendee, _ in kept]


def _repeats(attendee: Attendee, earlier: Attendee, in_one_list: bool) -> bool:
    if attendee.party and earlier.party and not same_party(attendee.party.value, earlier.party.value):
        return False
    words, earlier_words = name_words(attendee.name), name_words(earlier.name)
    if words == earlier_words:
        return not in_one_list or _office(attendee) != _office(earlier)
    shortened = fits(words, earlier_words) or fits(earlier_words, words)
    return shortened and bool(_office(attendee)) and _office(earlier) == _office(attendee)


def _office(attendee: Attendee) -> str | None:
    """A role that few hold."""
    return attendee.role.value if attendee.role and attendee.role.value not in (COUNCILLOR, MEMBER) else None
