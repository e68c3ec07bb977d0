"""Turn voter spans into one voter for each person or group."""

import re
from collections.abc import Iterator

from hybrid_ie.document import Quote
from hybrid_ie.events.minute import Mark, Minute, Vote
from hybrid_ie.events.tally import CASTING
from hybrid_ie.result import Stance, Voter
from hybrid_ie.text.numbers import NUMBER, first_number

STANCES: dict[str, Stance] = {
    "VOTER-FAVOR": "favor",
    "VOTER-AGAINST": "against",
    "VOTER-ABSTENTION": "abstention",
    "VOTER-ABSENT": "absent",
}
STANCE_WORD = re.compile(
    r"\b(?:(?P<absent>nao (?:particip|vot|tom\w+ parte|est\w+ presente|se encontr)|ausen|imped|falt|saiu|sairam"
    r"|abandon|retir\w+-se|escus)"
    r"|(?P<favor>(?:a )?favor\b|favorave|sim\b)|(?P<against>contra(?:ri[oa]s?|riamente)?\b|desfavorave|vencid"
    r"|discord|oposicao d|nao\b(?! \w))"
    r"|(?P<abstention>abst(?:en|ev|iv|id|em)))"
)
_SURE_WITHOUT_WORDS = 0.8
_BODY = re.compile(
    r"(?:(?:pel|d)?(?:[ao]|est[ae]) )?(?:(?:exm|digm)\S* )?"
    r"(?:camara|executivo|assembleia|junta|orgao|plenario|edilidade|vereacao|colegiado|coletivo|casa|mesa|c\.?m\b)"
)
_DETERMINER = re.compile(r"(?:d|pel)?[ao]s? (?=\S)|de (?=\S)")
_SEPARATOR = re.compile(r"[,;] (?:e )?| [e/] ")
_COLLECTIVE = re.compile(
    r"\b(?:vereador|deputad|eleit|membro|vogal|vogais|president|secretari|tesoureir|grupo|bancada|partido"
    r"|movimento|coligac"
    r"|lista|uniao|junta|freguesia|bloco|iniciativa|independente|restantes|demais|todos|oposicao|cidadaos)"
)
_ACRONYM = re.compile(r"(?:[Dd][AOao] )?[A-Z][A-Z./-]{1,7}")
_COUNT_BEFORE = re.compile(rf"({NUMBER})(?: ?\([\w ]+\))?(?: votos?)?(?: [-–])? ?(?:d[aeo]s? )?$")
_COUNT_AFTER = re.compile(rf" ?(?:\(|[-–:] ?)({NUMBER})(?: votos?)?(?=[),;.\n]| e |$)")
_REASON = re.compile(
    r"\b(?:(?:por|apos) (?:se |nao |o |a )*\w+[aei]r(?:em)?\b|por (?:motivo|impedimento|razoes|conflito)"
    r"|em virtude|devido|uma vez que"
    r"|dado que|visto|porque|ao abrigo|nos termos|(?:(?:declar|consider)\w+-se |se \w+ )?impedid|(?:invoc|aleg)\w+"
    r"|em (?:gozo|ferias))"
)


def is_body(mark: Mark, minute: Minute) -> bool:
    return mark.label.startswith("VOTER") and bool(_BODY.match(minute.words(mark)))


def is_groundless(mark: Mark, minute: Minute) -> bool:
    """Whether a member was unsure of a voter for whom the text has no stance word. To report it would be a guess."""
    if mark.span.confidence >= _SURE_WITHOUT_WORDS:
        return False
    start, end = minute.sentence(mark.start)
    is_list_line = end - start < 60 and minute.text[end - 1] != "."
    return not is_list_line and not STANCE_WORD.search(minute.plain, start, end)


def is_person(plain: str) -> bool:
    return len(plain.split()) > 1 and not _COLLECTIVE.search(plain)


def read_voters(vote: Vote, minute: Minute) -> list[Voter]:
    voters = []
    for mark in vote.marks("VOTER"):
        if is_body(mark, minute) or is_groundless(mark, minute):
            continue
        stance = STANCES[mark.label]
        for start, end in _split(mark, minute):
            if determiner := _DETERMINER.match(minute.plain, start, end):
                start = determiner.end()
            voter = Voter(**dict(minute.view.quote(start, end)), stance=stance)
            if not is_person(minute.plain[start:end]):
                voter.count = _own_count(start, end, minute)
            voter.reason = _reason(start, minute) if stance == "absent" else None
            voter.casting = stance in ("favor", "against") and _casts(mark, minute)
            voters.append(voter)
    return voters


def _split(mark: Mark, minute: Minute) -> Iterator[tuple[int, int]]:
    """ "Ana Reis e Rui Melo" are two, and so are "PS e PSD"; "Rui Costa e Silva" and "Nós, Cidadãos" are one."""

    def stands_alone(start: int, end: int) -> bool:
        words = minute.text[start:end]
        named = is_person(minute.plain[start:end]) and sum(word[0].isupper() for word in words.split()) > 1
        return named or bool(_ACRONYM.fullmatch(words) and not words.isalpha()) or (words.isupper() and len(words) < 6)

    start = mark.start
    separators = list(_SEPARATOR.finditer(minute.plain, mark.start, mark.end))
    for at, separator in enumerate(separators):
        end = separators[at + 1].start() if at + 1 < len(separators) else mark.end
        if stands_alone(start, separator.start()) and stands_alone(separator.end(), end):
            yield start, separator.start()
            start = separator.end()
    yield start, mark.end


def _own_count(start: int, end: int, minute: Minute) -> int | None:
    before = _COUNT_BEFORE.search(minute.plain[max(0, start - 40) : start])
    found = _COUNT_AFTER.match(minute.plain, end) or before or re.match(rf"({NUMBER}) ", minute.plain[start:end])
    return first_number(found[1]) if found else None


def _reason(offset: int, minute: Minute) -> Quote | None:
    start, end = minute.sentence(offset)
    found = _REASON.search(minute.plain, offset, end) or _REASON.search(minute.plain, start, offset)
    if not found:
        return None
    if found.start() < offset:
        end = comma if (comma := minute.text.find(",", found.end(), offset)) >= 0 else found.end()
    return minute.view.quote(found.start(), found.start() + len(minute.text[found.start() : end].rstrip(" .;,")))


def _casts(mark: Mark, minute: Minute) -> bool:
    start, end = minute.sentence(mark.start)
    if not (casting := CASTING.search(minute.plain, start, end)):
        return False
    left, right = sorted([casting.span(), (mark.start, mark.end)])
    # In "pelo voto de Minerva, com votos contrários de…", those named only voted.
    apart = re.search(r"\bvot|abst", minute.plain[left[1] : right[0]]) or minute.marks_between(left[1], right[0])
    return not apart and "presid" in minute.plain[max(start, mark.start - 40) : mark.end + 20]
