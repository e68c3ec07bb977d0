"""The words that tell a reader what a vote was about."""

import re

from hybrid_ie.document import Quote
from hybrid_ie.events.minute import Mark, Minute, Vote

_NUMBERING = re.compile(r"(?:ponto \S+)?[\W\d]*")
_VAGUE = re.compile(
    r"(?:presente |referid[oa] )?(?P<noun>proposta|pedido|projeto|mocao|recomendacao|requerimento|apoio|voto"
    r"|documento|ata)"
    r"(?: de (?:lei|pesar|louvor|resolucao)| apresentad[oa]| solicitad[oa]| em (?:causa|apreco))?"
)
_LONGEST_HEADING = 250


def read_subject(vote: Vote, minute: Minute) -> Quote | None:
    """The subject span. The item's heading stands in where there is none, or it is only "a moção"."""
    heading = _heading(vote, minute)
    if not vote.subject:
        return minute.view.quote(*heading) if heading else None
    vague = _VAGUE.fullmatch(minute.words(vote.subject))
    if vague and heading and heading[1] < vote.subject.start and vague["noun"] in minute.plain[slice(*heading)]:
        return minute.view.quote(*heading)
    return minute.view.quote(vote.subject.start, vote.subject.end)


def is_vague(subject: Mark, minute: Minute) -> bool:
    return bool(_VAGUE.fullmatch(minute.words(subject)))


def _heading(vote: Vote, minute: Minute) -> tuple[int, int] | None:
    item = minute.item_start(vote.start)
    numbering = _NUMBERING.match(minute.plain, item, min(vote.start, item + _LONGEST_HEADING))
    start = numbering.end() if numbering else vote.start
    end = min(minute.sentence(start)[1], vote.start)
    if end - start > _LONGEST_HEADING:
        end = minute.text.rfind(" ", start, start + _LONGEST_HEADING)
    end = start + len(minute.text[start : max(start, end)].rstrip(" \n.,:;"))
    return (start, end) if end - start > 3 else None
