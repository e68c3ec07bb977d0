"""The papers that councils vote on. Patterns read folded text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_BILLS = {
    "Projeto de Lei Complementar": r"projec?tos? de lei complementar|plc",
    "Projeto de Lei": r"projec?tos? de lei(?: ordinaria| municipal| (?:do )?(?:executivo|legislativo))?|pl",
    "Projeto de Resolução": r"projec?tos? de resolucao",
    "Projeto de Decreto Legislativo": r"projec?tos? de decreto(?: legislativo)?|pdl",
    "Emenda à Lei Orgânica": r"(?:proposta|projec?to) de emenda a lei organica(?: municipal)?",
    "Proposta": r"propostas?(?: de deliberacao)?",
    "Moção": r"moc(?:ao|oes)(?: de \w+)?",
    "Recomendação": r"recomendacao",
}
_REQUESTS = {"Requerimento": r"requerimentos?", "Indicação": r"indicac(?:ao|oes)", "Pedido": r"pedido de \w+"}
_PAPERS = _BILLS | _REQUESTS
_PAPER = re.compile(
    rf"\b(?:{'|'.join(f'({pattern})' for pattern in _PAPERS.values())}),? ?"
    r"(?:de )?(?:n(?:umero|r|\.? ?[º°o]s?)?[.:]? ?)?"
    r"(?P<number>\d{1,3}(?:\.\d{3})+|\d+)(?:(?:/| ?/ ?|-|,? de )(?P<year>(?:19|20)\d\d|(?<=/)\d\d)\b)?"
)
_KINDS = re.compile(
    r"(?:\w+ ){0,3}?(?:(?P<minutes>ac?tas?\b)|(?P<veto>vetos?\b)|(?P<election>eleic|chapa|lista [a-z]\b)"
    r"|(?P<amendment>(?:sub)?emendas?\b(?! a lei org)|substitutivo)"
    r"|(?P<procedure>adiamento|urgencia|vistas?\b|retirada d[ao] (?:ponto|pauta|ordem)|intersticio))"
)
# A request whose approval postpones or withdraws the matter.
SETTING_ASIDE = re.compile(
    r"\b(?:adiamento(?! d[aeo]s? (?:praz|pagam|obra|inicio|data))|pedido de (?:vistas?|retirada)"
    r"|retirada d[aeo]s? (?:ordem|pauta|ponto|propost|projeto|assunto|mocao))\b"
)
# These name a kind of paper, or only point back to it.
SAYS_NOTHING = re.compile(
    r"(?:proposta|pedido|projeto|mocao|recomendacao|requerimento|documento|ponto|voto|presente|apreco|causa|epigrafe"
    r"|(?:referid|apresentad|solicitad|pretendid|requerid|mencionad|propost|respe?c?tiv|mesm)[oa])s?"
)


class Paper(NamedTuple):
    start: int
    end: int
    name: str  # "Projeto de Lei 5206/2019"
    is_bill: bool  # a request is made about a bill, and never the reverse


def find_papers(plain: str, start: int, end: int) -> Iterator[Paper]:
    for found in _PAPER.finditer(plain, start, end):
        kind = next(name for name, words in zip(_PAPERS, found.groups(), strict=False) if words)
        year = found["year"] or ""
        year = ("19" if year >= "70" else "20") + year if len(year) == 2 else year
        name = f"{kind} {found['number'].replace('.', '').lstrip('0')}/{year}".rstrip("/")
        yield Paper(*found.span(), name, kind in _BILLS)


def kind_named(subject: str) -> str | None:
    """The kind of vote that a subject's first words tell, unless it is a plain matter."""
    return found.lastgroup if (found := _KINDS.match(subject)) else None
