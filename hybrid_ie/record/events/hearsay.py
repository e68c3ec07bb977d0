"""Signs that a vote was only recalled, foreseen or reported, and not taken at this meeting."""

import re

from hybrid_ie.record.events.minute import Minute, Vote

_RECALLED = re.compile(
    r"\b(?:recordou|lembrou|relembrou|(?:disse|referiu|afirmou|informou|explicou|considerando) que|entao$"
    r"|ja (?:tinha|havia|foi)"
    r"|em (?:19|20)\d\d\b|(?:em|na|na sua|em sua) (?:reuniao|sessao)[\w ]{0,30} (?:de|em|dia) \d|(?:ultima"
    r"|anterior) (?:reuniao|sessao),)"
)
_UNREAL = re.compile(r"\b(?:se for|seja|sejam|sera|serao|devera ser|vinha|fora|tinha sido|havia sido|uma \w+) $")
_ELSEWHERE = re.compile(
    r",? (?:por \w+,? )?(?:pel[oa] (?:lei|decreto|despacho|governo)|(?:em|na) (?:reuniao|sessao) de \d"
    r"|(?:em|pela|na) (?:assembleia|comissao)\b|em (?:19|20)\d\d)"
)
_REPORTED = re.compile(
    r"\b(?:conhecimento|nota|conta|(?:comunic|inform|particip|transmit)(?:a|e|am|ar|ou|ando|indo))"
    r"(?: [\w ]{1,40}?)?,? (?:de )?que\b"
)
_OTHER_BODY = re.compile(r"\W*(?:[oa]|est[ea]) (?:juri|comissao|conselho|direcao|governo|tribunal|assembleia geral)\b")


def may_be_hearsay(vote: Vote, minute: Minute) -> bool:
    return _may_be_recalled(vote, minute) or _may_be_another_bodys(vote, minute)


def _may_be_another_bodys(vote: Vote, minute: Minute) -> bool:
    """A vote that is reported to this body. One that names the body after the report is its own."""
    start = max([vote.start, *(mark.end for mark in vote.arguments if mark.is_body and mark.end <= vote.voting.start)])
    if any(not minute.mark_at(found.start()) for found in _REPORTED.finditer(minute.plain, start, vote.voting.start)):
        return True
    return start == vote.start and bool(_OTHER_BODY.match(minute.plain, start, vote.voting.start))


def _may_be_recalled(vote: Vote, minute: Minute) -> bool:
    if any(
        not minute.mark_at(found.start()) for found in _RECALLED.finditer(minute.plain, vote.start, vote.voting.start)
    ):
        return True
    if _UNREAL.search(minute.plain[max(vote.start, vote.voting.start - 30) : vote.voting.start]):
        return True
    if _ELSEWHERE.match(minute.plain, vote.voting.end, vote.end) or minute.words(vote.voting).endswith(("ere", "erar")):
        return True
    ahead = minute.text[vote.voting.end : vote.end + 1]
    return "”" in ahead.partition("“")[0] and "“" not in minute.text[vote.start : vote.voting.start][:3]
