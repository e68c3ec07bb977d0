"""Turn voter spans into one voter for each person or group."""

import re
from collections.abc import Iterator

from hybrid_ie.document import Quote
from hybrid_ie.events.minute import NEAR, Mark, Minute, Vote
from hybrid_ie.events.stances import STANCES, is_groundless, stated_stance
from hybrid_ie.events.tally import CASTING
from hybrid_ie.result import Voter
from hybrid_ie.text.numbers import NUMBER, first_number

_DETERMINER = re.compile(r"(?:d|pel)?[ao]s? (?=\S)|de (?=\S)")
_SEPARATOR = re.compile(r"[,;] (?:e )?| [e/] ")
_COLLECTIVE = re.compile(
    r"\b(?:vereador|deputad|eleit|membro|vogal|vogais|president|secretari|tesoureir|grupo|bancada|partido"
    r"|movimento|coligac"
    r"|lista|uniao|junta|freguesia|bloco|iniciativa|independente|restantes|demais|todos|oposicao|cidadaos"
    r"|socialista|democrata|comunista|centrista|liberais|maioria|presentes|executivo|vereacao|edis|pares|inscrit)"
)
_ACRONYM = re.compile(r"[A-Z][A-Z./-]{1,7}")
_PARTY = re.compile(r"(?:partido|bloco|chega|livre|iniciativa liberal)\b")
_PLURAL_TITLE = re.compile(
    r"(?:(?:senhor[ae]s|sra?s\.) )?(?:vereador[ae]s|deputad[oa]s|vers\.) (?!d[aeo]|eleit|munic|indep|nao)"
)
_SURE_OF_STANCE = 0.9
_COUNT_BEFORE = re.compile(rf"({NUMBER})(?: ?\([\w ]+\))?(?: votos?)?(?: [-–])? ?(?:d[aeo]s? )?$")
_COUNT_AFTER = re.compile(rf"(?: ?(?:\(|[-–:] ?)| )({NUMBER})(?: votos?)?(?=[),;.\n]| e |$)")
_REASON = re.compile(
    r"\b(?:(?:por|apos) (?:se |nao |o |a )*\w+[aei]r(?:em)?\b|por (?:doenca|motivo|impedimento|razoes|conflito)"
    r"|em virtude|devido|uma vez que"
    r"|dado que|visto|porque|ao abrigo|nos termos d\w+ (?!propost|informa)|(?:(?:declar|consider)\w+-se "
    r"|se \w+ )?impedid|(?:invoc|aleg)\w+"
    r"|em (?:gozo|ferias))"
)


def is_person(plain: str) -> bool:
    return len(plain.split()) > 1 and not _COLLECTIVE.search(plain)


def read_voters(vote: Vote, minute: Minute) -> list[Voter]:
    voters = []
    for mark in vote.marks("VOTER"):
        if is_groundless(mark, minute) or not _can_be_voter(mark, minute) or _is_title(mark, minute):
            continue
        # Where the words plainly overrule an unsure member they are followed, and the event goes to review.
        stated = stated_stance(mark, minute) if mark.span.confidence < _SURE_OF_STANCE else None
        stance = stated or STANCES[mark.label]
        for start, end in _split(mark, minute):
            if (bracket := minute.text.rfind(" (", start + 1, end)) > minute.text.rfind(")", start, end):
                end = bracket
            voter = Voter(**dict(minute.view.quote(start, end)), stance=stance)
            if not is_person(minute.plain[start:end]):
                voter.count = _own_count(start, end, minute)
            voter.reason = _reason(mark, minute) if stance == "absent" else None
            voter.casting = stance in ("favor", "against") and _casts(mark, minute)
            voters.append(voter)
    return voters


def _can_be_voter(mark: Mark, minute: Minute) -> bool:
    """Among capitalised text, a voter is a name or says what group it is."""
    around = minute.text[max(0, mark.start - NEAR) : mark.end]
    is_plain = minute.text[mark.start : mark.end].islower() and not around.islower()
    return not is_plain or bool(_COLLECTIVE.search(minute.plain, mark.start, mark.end))


def _is_title(mark: Mark, minute: Minute) -> bool:
    """Whether it is the office in "o Secretário, Jorge Maia", which a member was unsure of as a voter of its own."""
    named = minute.mark_at(mark.end + 2) if minute.text.startswith(", ", mark.end) else None
    is_office = mark.span.confidence < 0.7 and _COLLECTIVE.search(minute.plain, mark.start, mark.end)
    return bool(is_office and named and named.is_voter and is_person(minute.words(named)))


def _split(mark: Mark, minute: Minute) -> Iterator[tuple[int, int]]:
    """Parts "Ana Reis e Rui Melo" and "PS e PSD", but not "Rui Costa e Silva" or "Nós, Cidadãos"."""

    def bare(start: int, end: int) -> int:
        determiner = _DETERMINER.match(minute.plain, start, end)
        return determiner.end() if determiner else start

    def stands_alone(start: int, end: int) -> bool:
        words = minute.text[bare(start, end) : end]
        named = is_person(minute.plain[start:end]) and sum(word[0].isupper() for word in words.split()) > 1
        is_acronym = bool(_ACRONYM.fullmatch(words)) and (len(words) < 6 or not words.isalpha())
        return named or is_acronym or bool(_PARTY.match(minute.plain, bare(start, end), end))

    start = bare(mark.start, mark.end)
    separators = list(_SEPARATOR.finditer(minute.plain, start, mark.end))
    if separators and (title := _PLURAL_TITLE.match(minute.plain, start, separators[0].start())):
        start = title.end()
    for at, separator in enumerate(separators):
        end = separators[at + 1].start() if at + 1 < len(separators) else mark.end
        if stands_alone(start, separator.start()) and stands_alone(separator.end(), end):
            yield start, separator.start()
            start = bare(separator.end(), end)
    yield start, mark.end


def _own_count(start: int, end: int, minute: Minute) -> int | None:
    before = _COUNT_BEFORE.search(minute.plain[max(0, start - 40) : start])
    after = _COUNT_AFTER.match(minute.plain, end)
    found = (
        after if after and "(" in after[0] else before or after or re.match(rf"({NUMBER}) ", minute.plain[start:end])
    )
    return first_number(found[1]) if found else None


def _reason(mark: Mark, minute: Minute) -> Quote | None:
    """It is looked for up to the next voter who has a clause of their own."""
    start, end = minute.sentence(mark.start)
    reach = mark.end
    for other in minute.voters_between(mark.end, end):
        if _REASON.search(minute.plain, reach, other.start):
            end = max(reach, minute.text.rfind(",", reach, other.start))
            break
        reach = other.end
    found = _REASON.search(minute.plain, mark.end, end)
    if not found and (found := _REASON.search(minute.plain, start, mark.start)):
        if minute.voters_between(start, found.start()):
            return None
        end = comma if (comma := minute.text.find(",", found.end(), mark.start)) >= 0 else found.end()
    if not found:
        return None
    return minute.view.quote(found.start(), found.start() + len(minute.text[found.start() : end].rstrip(" .;,")))


def _casts(mark: Mark, minute: Minute) -> bool:
    start, end = minute.sentence(mark.start)
    if not (casting := CASTING.search(minute.plain, start, end)):
        return False
    left, right = sorted([casting.span(), (mark.start, mark.end)])
    # In "pelo voto de Minerva, com votos contrários de…", those named only voted.
    apart = re.search(r"\bvot|abst", minute.plain[left[1] : right[0]]) or minute.marks_between(left[1], right[0])
    return not apart and "presid" in minute.plain[max(start, mark.start - 40) : mark.end + 20]
