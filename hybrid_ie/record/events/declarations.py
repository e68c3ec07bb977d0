"""Read the stances that members state in declarations of vote, after the vote itself."""

import re
from collections.abc import Iterator
from typing import NamedTuple, cast

from hybrid_ie.core.result import Stance
from hybrid_ie.portuguese.parties import party_at
from hybrid_ie.portuguese.stances import AGAINST, FAVOR
from hybrid_ie.record.events.minute import NEAR, Minute, Vote
from hybrid_ie.record.people.wording import read_wording

_DECLARES = re.compile(r"declaracao de voto|\b(?:declar|justific|esclarec)(?:ou|eu|aram|eram)\b")
_OWN_STANCE = re.compile(
    r"(?<!nao )(?<!nao nos )(?<!nao me )\b"
    r"(?:(?:vot(?:ei|amos)|(?<=que )vot(?:ou|aram)|(?<![a-z] )voto|(?:meu|nosso) voto(?: e| foi)?) "
    rf"(?:(?P<favor>{FAVOR})|(?P<against>{AGAINST}))"
    r"|(?P<abstention>abstive(?:mo-nos|-me)|abste(?:mo-nos|nho-me)|(?:minha|nossa) abstencao|(?<=que se )abst[ei]v))"
)
_AUTHOR = re.compile(
    r"\W*(?:[OA]s?|(?i:declaração de voto (?:d|pel)[aeo]s?)) (?P<who>[^:–\n,(]{2,90}?)"
    r"(?: \([^)]*\))?(?: ?[:–\n]|,? (?:apresent|fez|fizeram|profer|declar|justific|esclarec|dit|entreg))"
)
_HEARD_WITHIN = 250  # a declaration opens with its author's stance, and may go on to speak of other votes


class Declaration(NamedTuple):
    stance: Stance
    author: tuple[int, int] | None


def read_declarations(vote: Vote, minute: Minute) -> Iterator[Declaration]:
    limit = minute.afterword_end(vote, 3 * NEAR)
    if minute.text.endswith(":\n", 0, limit):
        limit += NEAR  # the quoted text was taken for a new item
    found = list(_DECLARES.finditer(minute.plain, vote.voting.end, limit))
    for at, declares in enumerate(found, 1):
        end = min(found[at].start() if at < len(found) else limit, declares.end() + _HEARD_WITHIN)
        if said := _OWN_STANCE.search(minute.plain, declares.end(), end):
            opening = _AUTHOR.match(minute.text, minute.sentence(declares.start())[0], said.start())
            yield Declaration(cast(Stance, said.lastgroup), _name(*opening.span("who"), minute) if opening else None)


def _name(start: int, end: int, minute: Minute) -> tuple[int, int] | None:
    """The person, or else the party, without titles."""
    for name in read_wording(minute.text[start:end], None).names[:1]:
        return (at := minute.text.index(name, start)), at + len(name)
    words = (at + 1 for at in range(start - 1, end) if minute.text[at] == " ")
    return next(((at, party[0]) for at in words if (party := party_at(minute.text, minute.plain, at))), None)
