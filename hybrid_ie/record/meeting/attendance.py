"""Who was present, absent or standing in."""

import re
from itertools import pairwise

from hybrid_ie.core.result import Attendee, Fact, Meeting
from hybrid_ie.portuguese.names import fits, name_words, proper_case
from hybrid_ie.portuguese.roles import CAMARA, COUNCILLOR, MEMBER, PRESIDENT
from hybrid_ie.portuguese.sentences import sentence_starts
from hybrid_ie.record.meeting.cues import Kind
from hybrid_ie.record.meeting.lists import ListReader
from hybrid_ie.record.meeting.mention import Mention
from hybrid_ie.record.meeting.opening import Opening
from hybrid_ie.record.meeting.repeats import office, without_repeats
from hybrid_ie.record.meeting.tokens import Token, looks_like_person

_FEWEST_PRESENT = 2
_MOST_SENTENCES_BETWEEN = 6
_MOST_SENTENCES_IN_A_ROLL = 3
_DEBATE = re.compile(r"antes da ordem|\b(?:usou da palavra|interveio|intervencao d|disse que|referiu)")
_NARRATES = re.compile(r"\W*(?:[oa]|pel[oa]) (?:exm\S+ )?(?:sr|senhor|presidente|vice|vereador|deputad)[^:]*$")
_BUSINESS = re.compile(r"\W*(?:[ivx\d]+\W+)?(?:periodo da )?(?:ordem d[oe] (?:dia|trabalhos)|expediente|ponto \w)")
_VOTE = re.compile(r"\b(?:(?P<decided>deliber(?:ou|ad)|por (?:unanimidade|maioria))|vot(?:ou|aram|os|acao)\b|absten)")
_EARLIER_MEETING = re.compile(
    r"(?:falt|ausen|nao est)\w+[^,.]{0,30}(?:(?:reuniao|sessao) anterior|ultima (?:reuniao|sessao))"
)
_CALLS_THE_ROLL = re.compile(r"presentes|presenca|compareceram|sob |presidiu")
_SECRETARIES = ("secretari", "coadjuv")


def read_attendance(opening: Opening, meeting: Meeting, titled: bool) -> list[Attendee]:
    """Empty unless members are listed as present. A text with no title must say so in so many words."""
    found = _found(opening, meeting)
    councillors = [each for each, _ in found if each.role and each.role.value == COUNCILLOR]
    if len(councillors) > 1 and not meeting.brazilian:
        # After the vereadores, a name with no role is an official's or a guest's.
        found = [(each, cue) for each, cue in found if each.start <= councillors[-1].start or _has_standing(each)]
    attendance = without_repeats(found)
    is_roll = titled or any(_CALLS_THE_ROLL.match(cue.value) for _, cue in found)
    return attendance if is_roll and sum(each.status == "present" for each in attendance) >= _FEWEST_PRESENT else []


def _found(opening: Opening, meeting: Meeting) -> list[tuple[Attendee, Token]]:
    """Each member, with the cue that gave their status, until the meeting's business starts."""
    reader, idle = ListReader(opening, meeting.value("body"), meeting.brazilian), 0
    found: list[tuple[Attendee, Token]] = []
    closed = False  # once the debate starts, a name beside "presente" is no longer the roll
    for start, end in pairwise([*sentence_starts(opening.text), len(opening.text)]):
        plain, has_roll = opening.plain[start:end], len(found) >= _FEWEST_PRESENT
        if has_roll and (_BUSINESS.match(plain) or idle > _MOST_SENTENCES_BETWEEN):
            break
        closed |= has_roll and (idle > _MOST_SENTENCES_IN_A_ROLL or bool(_DEBATE.search(plain)))
        late = closed or (has_roll and bool(_NARRATES.match(plain)))
        vote = None if "justific" in plain else _VOTE.search(plain)
        mentions = [] if _EARLIER_MEETING.search(plain) else reader.read(start, start + vote.start() if vote else end)
        idle += any(map(str.isalpha, plain))
        for mention in mentions:
            if mention.cue and _is_member(mention, meeting):
                attendee = _attendee(mention, mention.cue, opening, meeting)
                if not late or _adds_to_roll(attendee, [earlier for earlier, _ in found], closed):
                    found.append((attendee, mention.cue))
                    idle = 0
        # A stamp above the opening may say when these minutes were approved.
        if vote and vote["decided"] and (found or not re.search(r"\bac?ta\b", plain)):
            break
    return found


def _adds_to_roll(attendee: Attendee, roll: list[Attendee], closed: bool) -> bool:
    """Whether a name in the talk after the roll is a member's absence, a stand-in, or a member who was left out."""
    known = any(fits(name_words(attendee.name), name_words(earlier.name)) for earlier in roll)
    if attendee.status == "absent":
        return known or bool(attendee.role or attendee.party) or not closed
    if known or attendee.replaces:
        return bool(attendee.replaces or office(attendee))
    is_taken = office(attendee) == PRESIDENT and any(office(earlier) == PRESIDENT for earlier in roll)
    return bool(attendee.role) and not closed and not is_taken


def _has_standing(attendee: Attendee) -> bool:
    return bool(attendee.role or attendee.party or attendee.replaces) or attendee.status == "absent"


def _is_member(mention: Mention, meeting: Meeting) -> bool:
    body, cue = meeting.value("body"), mention.cue
    # Brazilian names are too varied for a word list to know.
    if mention.outsider or not cue or not (mention.party or meeting.brazilian or looks_like_person(mention.name.value)):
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
