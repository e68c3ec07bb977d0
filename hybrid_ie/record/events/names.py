"""Tell which voter spans name a voter, and where each name starts and ends."""

import re
from collections.abc import Iterator
from dataclasses import replace

from hybrid_ie.record.events.minute import NEAR, Mark, Minute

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
_BARE_COLLECTIVE = re.compile(
    r"(?:(?:(?:d|pel)?[ao]s?|(?:senhor|sr|seguinte|grupo|bancada|partido|membro|eleit|deputad|vereador|representante"
    r"|municipa|parlamentar|politic)\w*\.?)(?: |$))+"
)
_OFFICE = re.compile(r"\b(?:president[ea]|secretari[oa]|tesoureir[oa]|vereadora?|deputad[oa]|vogal)\b")
_REPLACED = re.compile(r"(?:em substituicao d|no lugar d|substitui\w* )\w+ (?:(?:senhor|sr|vereador|deputad)\S* )*$")
_SHORTENED = re.compile(r"(?:\b(?:Ind|IND|Indep|INDEP)|\.[A-Z])$")
_SURE_OF_OFFICE = 0.7


def is_person(plain: str) -> bool:
    return len(plain.split()) > 1 and not _COLLECTIVE.search(plain)


def naming_marks(marks: list[Mark], minute: Minute) -> list[Mark]:
    """The voter marks that stand for voters, with a name that was cut at a line's end made whole."""
    whole: list[Mark] = []
    for mark in marks:
        if whole and _is_wrapped_name(whole[-1], mark, minute):
            whole[-1] = replace(whole[-1], end=mark.end)
        else:
            whole.append(mark)
    return [
        mark
        for at, mark in enumerate(whole, 1)
        if _can_be_voter(mark, minute) and not _introduces(mark, whole[at : at + 2], minute)
    ]


def _is_wrapped_name(first: Mark, second: Mark, minute: Minute) -> bool:
    if first.label != second.label or minute.text[first.end : second.start] != " ":
        return False
    parts = [minute.text[mark.start : mark.end] for mark in (first, second)]
    is_name = is_person(minute.plain[first.start : second.end]) and parts[1][0].isupper()
    if not is_name or all(map(_ACRONYM.fullmatch, parts)):
        return False
    # In a list with one name to a line, the line holds nothing else.
    source, start = minute.view.source, first.span.start
    shares_line = re.search(r"[^\W\d]", source[source.rfind("\n", 0, start) + 1 : start])
    return bool(shares_line) and "\n" in source[first.span.end : second.span.start]


def _can_be_voter(mark: Mark, minute: Minute) -> bool:
    """Among capitalised text, a voter is a name or says what group it is. One who was replaced cast no vote."""
    if mark.label != "VOTER-ABSENT" and _REPLACED.search(minute.plain, max(0, mark.start - 60), mark.start):
        return False
    around = minute.text[max(0, mark.start - NEAR) : mark.end]
    is_plain = minute.text[mark.start : mark.end].islower() and not around.islower()
    return not is_plain or bool(_COLLECTIVE.search(minute.plain, mark.start, mark.end))


def _introduces(mark: Mark, following: list[Mark], minute: Minute) -> bool:
    """Whether it only leads to the next voter: "dos Grupos Municipais do PS", "o Secretário, Jorge Maia"."""
    if not following:
        return False
    named, words = following[0], minute.words(mark)
    link = minute.text[mark.end : named.start]
    if _BARE_COLLECTIVE.fullmatch(words) and re.fullmatch(r"[:,]?\s\(?(?:d[aeo]s? )?", link, re.I):
        return True
    if not (_OFFICE.search(words) and is_person(minute.words(named)) and link in (" ", ", ", " (")):
        return False
    if _DETERMINER.match(minute.words(named)) or re.search(r"[A-ZÀ-Ý]\w+ [A-ZÀ-Ý]\w+$", _after_office(mark, minute)):
        return False
    # "O Presidente, Ana Reis e Rui Melo" may well be three people.
    goes_on = following[1:] and _SEPARATOR.fullmatch(minute.plain, named.end, following[1].start)
    is_list = link == ", " and goes_on and is_person(minute.words(following[1]))
    return not is_list or mark.span.confidence < _SURE_OF_OFFICE


def _after_office(mark: Mark, minute: Minute) -> str:
    """The name in "Vereador Rui Melo"; nothing for "Presidente da Junta de Vale Frio"."""
    end = max(found.end() for found in _OFFICE.finditer(minute.words(mark))) + mark.start
    return "" if _DETERMINER.match(minute.plain, end + 1, mark.end) else minute.text[end : mark.end]


def names_in(mark: Mark, minute: Minute) -> Iterator[tuple[int, int]]:
    for start, end in _split(mark, minute):
        if (bracket := minute.text.rfind(" (", start + 1, end)) > minute.text.rfind(")", start, end):
            end = bracket
        keeps_dot = minute.text.startswith(".", end) and _SHORTENED.search(minute.text[start:end])
        yield start, end + bool(keeps_dot)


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
