"""Parties, coalitions and local lists, and one spelling for each."""

import re

from hybrid_ie.core.folding import fold

_NAMES = {
    "PS": r"partido socialista(?! brasileiro)|socialistas?",
    "PSD": r"partido social[ -]democrata|socia(?:l|is)[ -]democratas?",
    "CDS-PP": r"(?:cds ?[-–] ?)?partido popular(?! monarquico| socialista)|centro democratico social",
    "CDU": r"coligacao democratica unitaria",
    "PCP": r"partido comunista portugues",
    "PEV": r"(?:partido ecologista )?[“\"«]?os verdes[”\"»]?",
    "BE": r"bloco de esquerda|bloco$",
    "CHEGA": r"(?:partido )?chega\b!?",
    "IL": r"(?:partido )?iniciativa liberal",
    "PAN": r"(?:partido )?pessoas\W{1,3}animais\W{1,3}(?:e )?natureza",
    "LIVRE": r"(?:partido )?livre",
    "JPP": r"juntos pelo povo",
    "AD": r"alianca democratica",
    "Nós, Cidadãos!": r"nos,? cidadaos\b!?",
    "PT": r"partido dos trabalhadores",
    "PL": r"partido liberal",
    "PP": r"(?:partido )?progressistas?",
    "PSB": r"partido socialista brasileiro",
    "PDT": r"partido democratico trabalhista",
    "MDB": r"movimento democratico brasileiro",
    "União Brasil": r"uniao brasil",
    "Republicanos": r"republicanos",
    "Podemos": r"podemos",
    "Cidadania": r"cidadania",
    "Solidariedade": r"solidariedade",
    "Independente": r"independentes?|nao inscrit[oa]s?|sem partido",
}
INDEPENDENT = "Independente"
_INITIALS = (
    "PPD PSDB PSD PSOL PSB PSC PSL PS CDS CDU PCdoB PCP PEV BE CHEGA CH IL PAN LIVRE JPP AD PPM MPT NC IND "
    "PTB PT PMDB MDB PDT PPS PP PL PV PRB PRD DEM UNIÃO"
)
_SAME = {
    "PPD": "PSD",
    "CDS": "CDS-PP",
    "CH": "CHEGA",
    "NC": "Nós, Cidadãos!",
    "IND": INDEPENDENT,
    "UNIÃO": "União Brasil",
}
_INITIAL = "|".join(
    initials if len(initials) > 3 else rf"{initials}|{re.escape('.'.join(initials))}\.?"
    for initials in _INITIALS.split()
)
_COALITION = re.compile(rf"(?:{_INITIAL})(?!\w)(?:(?: ?[/+–-] ?|\.)(?:{_INITIAL})(?!\w))*")
_NAMED = re.compile("(?:" + "|".join(f"({pattern})" for pattern in _NAMES.values()) + r")(?!\w)")
_KIND = r"(?:coligacao|movimento(?: independente)?|lista|partido|grupo de cidadaos(?: eleitores)?|candidatura)"
_LOCAL = re.compile(rf"{_KIND} |(?=(?:unidos|juntos) p[eoa])")
_LOCAL_NAME = re.compile(
    r"[“\"«][^”\"»\n]{2,60}[”\"»]|[A-ZÀ-Ý][\w+]*(?: (?:(?:d[aeo]s?|por|pel[ao]s?|com|para|em) )?(?!(?:E|COM|Sr"
    r"|Dr)a?s?\b)[A-ZÀ-Ý][\w+]*){0,5}"
)


def party_at(text: str, plain: str, start: int) -> tuple[int, str] | None:
    """The end and the standard name of a party that is written at `start`."""
    named = _NAMED.match(plain, start)
    # "livre" and "podemos" are parties only with a capital.
    if named and named.lastindex and (not text[start : named.end()].islower() or "socia" in named[0]):
        return named.end(), list(_NAMES)[named.lastindex - 1]
    if coalition := _COALITION.match(text, start):
        parts = [part.replace(".", "") for part in re.findall(rf"(?:{_INITIAL})(?!\w)", coalition[0])]
        parts = [_SAME.get(part, part) for part in parts if part != "PP" or "CDS" not in parts]
        is_cdu = "CDU" in parts or set(parts) == {"PCP", "PEV"}
        return coalition.end(), "CDU" if is_cdu else "/".join(dict.fromkeys(parts))
    if kind := _LOCAL.match(plain, start):
        return (party_at(text, plain, kind.end()) if kind[0] else None) or local_list_at(text, kind.end())
    return None


def local_list_at(text: str, start: int) -> tuple[int, str] | None:
    """The same, where the wording has said that a party comes next, whatever its name."""
    name = _LOCAL_NAME.match(text, start)
    return (name.end(), name[0].strip('“”"«» ')) if name else None


def standard_party(written: str) -> str:
    """For a field that holds a party and nothing else."""
    for spelling in (written, written.upper()):
        known = party_at(spelling, fold(spelling), 0)
        if known and re.match(r"\W*$| ?[(–-]", spelling[known[0] :]) and (spelling == written or known[1].isupper()):
            return known[1]
    return written.strip('“”"«» ')


def same_party(one: str | None, other: str | None) -> bool:
    """A coalition is not the same as one of its parties."""
    return bool(one and other) and _parts(one or "") == _parts(other or "")


def share_party(one: str, other: str) -> bool:
    return INDEPENDENT in (one, other) or bool(_parts(one) & _parts(other))


def _parts(party: str) -> set[str]:
    return {re.sub(r"\W", "", part) for part in fold(party).split("/")}
