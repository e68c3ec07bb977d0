"""Read the stances that members state in declarations of vote, after the vote itself."""

import re
from collections.abc import Iterator
from typing import NamedTuple, cast

from hybrid_ie.core.result import Stance
from hybrid_ie.record.events.minute import NEAR, Minute, Vote

_DECLARES = re.compile(r"declaracao de voto|\b(?:declar|justific|esclarec)(?:ou|eu|aram|eram)\b")
_OWN_STANCE = re.compile(
    r"(?<!nao )(?<!nao nos )(?<!nao me )\b"
    r"(?:(?:vot(?:ei|amos)|(?<=que )vot(?:ou|aram)|(?<![a-z] )voto|(?:meu|nosso) voto(?: e| foi)?) "
    r"(?:(?P<favor>a favor|favorave)|(?P<against>contra|desfavorave|vencid))"
    r"|(?P<abstention>abstive(?:mo-nos|-me)|abste(?:mo-nos|nho-me)|(?:minha|nossa) abstencao|(?<=que se )abst[ei]v))"
)
_TITLES = (
    r"(?i:(?:senhora?|sra?\.|vereador(?:a|es)?|deputad[oa]s?|membros?|eleit[oa]s?|grupo|bancada|municipal|parlamentar"
    r"|dra?\.|d[aeo]|pel[ao]) )*+"
)
_NAME = r"(?P<name>[A-ZÀ-Ý][\w./-]*(?:(?: d[aeo]s?)? [A-ZÀ-Ý][\w./-]*){0,6})"
_DECLARER = re.compile(
    rf"\W*(?:[OA]s?|(?i:declaração de voto (?:d|pel)[aeo]s?)) {_TITLES}{_NAME}"
    r"(?: \([^)]*\))?(?: ?[:–\n]|,? (?:apresent|fez|fizeram|profer|declar|justific|esclarec|dit|entreg))"
)
_HEARD_WITHIN = 250  # a declaration opens with its author's stance, and may go on to speak of other votes


class Declaration(NamedTuple):
    stance: Stance
    author: tuple[int, int] | None


def read_declarations(vote: Vote, minute: Minute) -> Iterator[Declaration]:
    limit = minute.afterword_end(vote, 3 * NEAR)
    found = list(_DECLARES.finditer(minute.plain, vote.voting.end, limit))
    for at, declares in enumerate(found, 1):
        end = min(found[at].start() if at < len(found) else limit, declares.end() + _HEARD_WITHIN)
        if said := _OWN_STANCE.search(minute.plain, declares.end(), end):
            author = _DECLARER.match(minute.text, minute.sentence(declares.start())[0], said.start())
            yield Declaration(cast(Stance, said.lastgroup), author.span("name") if author else None)
