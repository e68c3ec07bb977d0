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
_ONLY_A_NUMBER = re.compile(r"(?:proposta|projeto|requerimento|mocao|recomendacao)[a-z ]{0,30} n\W*[oº]?\W*\d[\w./-]*")
_LONGEST_HEADING = 250


def read_subject(vote: Vote, minute: Minute) -> Quote | None:
    """The subject span, made to say something where it does not.

    The item's heading stands in for none, or for a bare "a moção". "Proposta n.º 12" takes in the title after it.
    """
    heading = _heading(vote, minute)
    if not vote.subject:
        return minute.view.quote(*heading) if heading else None
    vague = _VAGUE.fullmatch(minute.words(vote.subject))
    if vague and heading and heading[1] < vote.subject.start and vague["noun"] in minute.plain[slice(*heading)]:
        return minute.view.quote(*heading)
    start, end = vote.subject.start, vote.subject.end
    sentence_end = minute.sentence(start)[1]
    if _ONLY_A_NUMBER.fullmatch(minute.plain, start, end) and sentence_end < vote.start:
        end = max(end, _shortened(start, sentence_end, minute))
    return minute.view.quote(start, end)


def is_vague(subject: Mark, minute: Minute) -> bool:
    return bool(_VAGUE.fullmatch(minute.words(subject)))


def _heading(vote: Vote, minute: Minute) -> tuple[int, int] | None:
    item = minute.item_start(vote.start)
    numbering = _NUMBERING.match(minute.plain, item, min(vote.start, item + _LONGEST_HEADING))
    start = numbering.end() if numbering else vote.start
    end = _shortened(start, min(minute.sentence(start)[1], vote.start), minute)
    return (start, end) if end - start > 3 else None


def _shortened(start: int, end: int, minute: Minute) -> int:
    if end - start > _LONGEST_HEADING:
        end = minute.text.rfind(" ", start, start + _LONGEST_HEADING)
    return start + len(minute.text[start : max(start, end)].rstrip(" \n.,:;"))
