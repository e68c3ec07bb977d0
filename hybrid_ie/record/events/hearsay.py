"""Signs that a vote was only recalled, foreseen or reported, and not taken at this meeting."""

import re

from hybrid_ie.portuguese.roles import OTHER_BODIES
from hybrid_ie.record.events.minute import Minute, Vote

_RECALLED = re.compile(
    r"\b(?:recordou|lembrou|relembrou|(?:disse|referiu|afirmou|informou|explicou|considerando) que|entao$"
    r"|ja (?:tinha|havia|foi)"
    r"|em (?:19|20)\d\d\b|(?:em|na|na sua|em sua) (?:reuniao|sessao)[\w ]{0,30} (?:de|em|dia) \d|(?:ultima"
    r"|anterior) (?:reuniao|sessao),)"
)
_UNREAL = re.compile(r"\b(?:se for|seja|sejam|sera|serao|devera ser|vinha|fora|tinha sido|havia sido|uma \w+) $")
_REPORTED = re.compile(
    r"\b(?:conhecimento|nota|conta|(?:comunic|inform|particip|transmit)(?:a|e|am|ar|ou|ando|indo))"
    r"(?: [\w ]{1,40}?)?,? (?:de )?que\b"
)
_OTHER_BODY = re.compile(
    rf"^\W*(?:[oa]|est[ea]) (?:{OTHER_BODIES})\b"
    r"|\b(?:membros d|n)as? comiss|comissao.* de seus membros"
)


def may_be_hearsay(vote: Vote, minute: Minute) -> bool:
    voting = vote.voting
    # A vote that names the body after the report is its own.
    body = max([vote.start, *(mark.end for mark in vote.arguments if mark.is_body and mark.end <= voting.start)])
    elsewhere = _OTHER_BODY.finditer(minute.plain[vote.start : vote.end] if body == vote.start else "")
    ends_a_quote = "”" in minute.text[voting.end : vote.end + 1].partition("“")[0]
    return bool(
        minute.unmarked(_RECALLED, vote.start, voting.start)
        or minute.unmarked(_REPORTED, body, voting.start)
        or _UNREAL.search(minute.plain[max(vote.start, voting.start - 30) : voting.start])
        or minute.words(voting).endswith(("ere", "erar"))
        or any(not minute.mark_at(vote.start + found.start()) for found in elsewhere)
        or (ends_a_quote and "“" not in minute.text[vote.start : vote.start + 3])
    )
