"""The parts of the words that stand for a voter: a role, parties, a name."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese.name_words import FILLERS, PARTICLES, TITLES, may_be_name
from hybrid_ie.portuguese.numbers import first_number
from hybrid_ie.portuguese.parties import party_at
from hybrid_ie.portuguese.roles import COUNCILLOR, MEMBER, Role, role_at

_WORD = re.compile(r"[Mm]\.ª|\w+")
_ONE = {"eleito", "eleita", "representante", "elemento"}
_EVERYONE = {"todos", "todas", "presentes", "restantes", "demais"}
_NEUTRAL = {
    "representantes",
    "elementos",
    "voto",
    "votos",
    "executivo",
    "politico",
    "parlamentar",
    "listas",
    "agrupamento",
}


@dataclass
class Wording:
    roles: list[Role] = field(default_factory=list)
    parties: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)  # of people, places and unknown lists
    number: int | None = None
    is_one: bool = False  # as "o eleito"
    is_the_rest: bool = False  # as "os restantes"
    is_qualified: bool = False  # it has other words, such as "alguns"

    @property
    def role(self) -> Role | None:
        """An office that few hold, if there is one."""
        offices = [role for role in self.roles if role.office not in (COUNCILLOR, MEMBER)]
        return next(iter(offices or self.roles), None)


def read_wording(text: str, body: str | None, lists: Iterable[str] = ()) -> Wording:
    """`lists` are the council's own parties, since a local list reads like a name."""
    plain, wording = fold(text), Wording()
    local = {fold(name): name for name in lists}
    at, name_start, party_end = 0, None, None
    while found := _WORD.search(text, at):
        start, word = found.start(), fold(found[0])
        is_joined = name_start is not None and not text[at:start].strip(" .-'’")
        if party := _party_at(text, plain, start, local):
            # As in "AD – Coligação PSD/CDS", which is one party.
            is_other_name = text[at:start] in (" – ", " - ", " (") and at == party_end
            wording.parties += [] if party[1] in wording.parties or is_other_name else [party[1]]
            at = party_end = party[0]
        elif role := role_at(plain, start, body):
            at = role[0]
            wording.roles.append(role[1])
        elif title := TITLES.match(plain, start):
            at = title.end()
        elif is_joined and (word in PARTICLES or word == "e"):
            at = found.end()
            continue
        elif _is_name(found[0], is_joined):
            at = found.end()
            name_start = name_start if is_joined else start
            wording.names[len(wording.names) - is_joined :] = [text[name_start:at]]
            continue
        else:
            at = found.end()
            _note(word, wording)
        name_start = None
    wording.is_one |= any(role.office and not role.plural for role in wording.roles)
    return wording


def _party_at(text: str, plain: str, start: int, local: dict[str, str]) -> tuple[int, str] | None:
    """The longest that starts here. A party that everyone knows keeps its standard name."""
    ends = ((start + len(key), name) for key, name in local.items() if plain.startswith(key, start))
    own = [(end, name) for end, name in ends if text[start].isupper() and not plain[end : end + 1].isalnum()]
    return max(filter(None, [party_at(text, plain, start), *own]), key=lambda party: party[0], default=None)


def _is_name(word: str, is_joined: bool) -> bool:
    """Within a name, small letters may be the end of a word that OCR split, and a capital an initial."""
    plain = fold(word)
    if len(word) == 1:
        return is_joined and word.isupper()
    is_known = plain in _ONE | _EVERYONE | _NEUTRAL or first_number(plain) is not None
    return (is_joined or word[0].isupper()) and may_be_name(plain) and not is_known


def _note(word: str, wording: Wording) -> None:
    if word in _ONE:
        wording.is_one = True
    elif word in _EVERYONE:
        wording.is_the_rest = True
    elif number := first_number(word):
        wording.number = number
    elif word not in FILLERS and word not in _NEUTRAL:
        wording.is_qualified = True
