"""Signs that a vote was not taken by this body at this meeting: it was recalled, foreseen, or another's."""

import re
from difflib import get_close_matches

from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese.papers import PAPER_NOUN
from hybrid_ie.portuguese.roles import BODY, OF_A_PLACE, OTHER_BODIES
from hybrid_ie.portuguese.stances import MAJORITY, UNANIMITY
from hybrid_ie.portuguese.verbs import PLAIN_RESULT, RESOLVES
from hybrid_ie.record.events.minute import Minute, Vote

_RECALLED = re.compile(
    r"\b(?:recordou|lembrou|relembrou|(?:disse|referiu|afirmou|informou|explicou|considerando) que|entao$"
    r"|ja (?:tinha|havia|foi)"
    r"|em (?:19|20)\d\d\b|(?:em|na|na sua|em sua) (?:reuniao|sessao)[\w ]{0,30} (?:de|em|dia) \d|(?:ultima"
    r"|anterior) (?:reuniao|sessao),|(?:sejam?|vinha|fora|(?:tinha|havia) sido|uma \w+) $)"
)
_FORESEEN = re.compile(r"\b(?:for(?:em)?|sera|serao|devera ser|pa?ra ser(?:em)?) $")
_BY_THE_CHAIR = re.compile(r"(?:in)?deferid\w+ pel[ao] (?:mesa|(?:s\S+ )?presiden)")
_REPORTED = re.compile(
    r"\b(?:conhecimento|nota|conta|(?:comunic|inform|particip|transmit)(?:a|e|am|ar|ou|ando|indo))"
    r"(?: [\w ]{1,40}?)?,? (?:de )?que\b"
)
_OTHER_BODY = re.compile(
    rf"^\W*(?:[oa]|est[ea]) (?:{OTHER_BODIES})\b"
    r"|\b(?:membros d|n|pel)as? comiss|comissao.* de seus membros"
)
_COMMITTEE_VOTES = re.compile(r"\bvot(?:aram|am|ando)(?: \w+)? os membros das? comiss")
_TALLY_WORD = re.compile(rf"\b(?:{UNANIMITY}|{MAJORITY}|votos?\b|todos)")
_CLAUSE, _OPENING = 60, 2000  # characters
_MISSPELT = 0.75
_NO_RESULT, _MAY_BE_NO_RESULT, _CLOSING, _SURE = 0.3, 0.6, 0.95, 0.9


def is_no_vote(vote: Vote, minute: Minute) -> bool:
    """Only plain cases are dropped. A doubtful vote is kept, and goes to review."""
    if _is_a_committees(vote, minute) or _is_another_towns(vote, minute):
        return True
    if _is_counted(vote, minute):
        return False
    if _FORESEEN.search(minute.plain, max(vote.start, vote.voting.start - _CLAUSE), vote.voting.start):
        return True
    if _BY_THE_CHAIR.match(minute.plain, vote.voting.start) or PAPER_NOUN.match(minute.plain, vote.voting.start):
        return True
    return _is_closing_formula(vote, minute) or _is_stray_word(vote, minute)


def _is_closing_formula(vote: Vote, minute: Minute) -> bool:
    """As in "lida e aprovada, vai ser assinada"."""
    after = minute.plain[vote.voting.start : vote.voting.end + 2 * _CLAUSE]
    if minute.outlined(vote.voting.start).closing < _CLOSING or "minuta" in after:
        return False
    return "assin" in after or vote.frame.score < _SURE


def _is_stray_word(vote: Vote, minute: Minute) -> bool:
    """As in "saudou a mesa eleita": no verb of voting, in no sentence of result, and the member is unsure."""
    word = minute.words(vote.voting)
    if re.search(PLAIN_RESULT, word) or RESOLVES.match(word) or vote.marks("ACTION"):
        return False
    return minute.outlined(vote.voting.start).result < _NO_RESULT and vote.frame.score < _SURE


def _is_counted(vote: Vote, minute: Minute) -> bool:
    rest = minute.plain[vote.voting.end : min(vote.end, vote.voting.end + _CLAUSE)]
    return bool(vote.marks("COUNT") or vote.marks("VOTING-METHOD") or _TALLY_WORD.search(rest))


def _is_a_committees(vote: Vote, minute: Minute) -> bool:
    if "plenario" in minute.plain[vote.start : vote.end] or any(mark.is_body for mark in vote.arguments):
        return False
    return bool(_COMMITTEE_VOTES.search(minute.plain, vote.start, vote.voting.start))


def _is_another_towns(vote: Vote, minute: Minute) -> bool:
    """The body is of a place that nothing before this item names, though the minute has said whose it is."""
    body = BODY.search(minute.plain, vote.start, vote.voting.start)
    place = body and body.start() <= vote.start + len("as ") and OF_A_PLACE.match(minute.text, body.end())
    if not place or not place[1].istitle() or minute.text[place.end() : vote.voting.start].strip(" ,"):
        return False
    item, town = minute.item_start(vote.start), fold(place[1])
    opening = minute.plain[: min(item, _OPENING)]
    if minute.plain.find(town, 0, item) >= 0 or get_close_matches(town, opening.split(), 1, _MISSPELT):
        return False
    return any(OF_A_PLACE.match(minute.text, own.end()) for own in BODY.finditer(opening))


def may_be_hearsay(vote: Vote, minute: Minute) -> bool:
    voting = vote.voting
    # A vote that names the body after the report is its own.
    body = max([vote.start, *(mark.end for mark in vote.arguments if mark.is_body and mark.end <= voting.start)])
    elsewhere = _OTHER_BODY.finditer(minute.plain[vote.start : vote.end] if body == vote.start else "")
    ends_a_quote = "”" in minute.text[voting.end : vote.end + 1].partition("“")[0]
    is_plain = body > vote.start or _is_counted(vote, minute)
    is_faint = minute.outlined(voting.start).result < _MAY_BE_NO_RESULT and not is_plain
    return bool(
        is_faint
        or minute.unmarked(_RECALLED, vote.start, voting.start)
        or minute.unmarked(_REPORTED, body, voting.start)
        or minute.words(voting).endswith(("ere", "erar"))
        or any(not minute.mark_at(vote.start + found.start()) for found in elsewhere)
        or (ends_a_quote and "“" not in minute.text[vote.start : vote.start + 3])
    )
