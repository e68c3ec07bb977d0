"""The papers that councils vote on. Patterns read folded text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

# Each kind has its own run of numbers. These draft a law, and are numbered by the year wherever they are voted on.
LAW_BILLS = {
    "Projeto de Lei Complementar": r"projec?tos? de lei complementar|plc",
    "Projeto de Lei do Legislativo": r"projec?tos? de lei (?:do )?legislativo|pll",
    "Projeto de Lei": r"projec?tos? de lei(?: ordinaria| municipal| (?:do )?executivo)?|pl",
    "Projeto de Resolução": r"projec?tos? de resolucao",
    "Projeto de Decreto Legislativo": r"projec?tos? de decreto(?:[ -]legislativo)?|pdl",
    "Emenda à Lei Orgânica": r"(?:(?:proposta|projec?to) de )?emenda a lei organica(?: municipal)?",
}
_BILLS = LAW_BILLS | {
    "Proposta": r"propostas?(?: de deliberacao)?",
    "Moção": r"moc(?:ao|oes)(?: de \w+)?",
    "Recomendação": r"recomendacao",
}
_REQUESTS = {
    "Requerimento": r"requerimentos?",
    "Indicação": r"indicac(?:ao|oes)",
    "Pedido de Informação": r"pedidos? de informac(?:ao|oes)",
    "Pedido de Providência": r"pedidos? de providencias?",
    "Pedido": r"pedido de \w+",
}
_PAPERS = _BILLS | _REQUESTS
_ANY_KIND = "|".join(f"({pattern})" for pattern in _PAPERS.values())
NUMBERED = (
    r",? ?(?:de )?(?:n(?:umero|r|\.? ?[º°o]s?)?[.:]? ?)?"
    r"(?P<number>\d{1,3}(?:\.\d{3})+|\d+)(?:(?:/| ?/ ?|-|,? de )(?P<year>(?:19|20)\d\d|(?<=/)\d\d)\b)?"
)
_PAPER = re.compile(rf"\b(?:{_ANY_KIND}){NUMBERED}")
_ASKED_FOR = re.compile(rf"(?:{_ANY_KIND})? ?{NUMBERED}")
# A bill that was numbered earlier: "o Projeto de lei com a emenda nº 1".
_BILL_AGAIN = re.compile(
    rf"\b(?P<paper>{'|'.join(_BILLS.values())}|projec?to)"
    r"(?: (?:emendad[oa]|com (?:\w+ ){0,2}emendas?\b[^:]*))?\s*(?::|$)"
)
OPINION = re.compile(r"(?:[oa]s? )?parecer")
_ROUND = r"(?:turno|votacao|discussao|apreciacao)"
_FIRST_ROUND = re.compile(rf"\b(?:(?:primeir[oa]|1\W?[ªºao°]) {_ROUND}|na generalidade)")
_LAST_ROUND = re.compile(rf"\b(?:segund[oa]|2\W?[ªºao°]) {_ROUND}|final global|especialidade")
PARTIAL_VETO = re.compile(r"\bveto parcial|parcialmente")
_KINDS = re.compile(
    r"(?:\w+ ){0,4}?(?:(?P<minutes>ac?tas?\b)|(?P<veto>vetos?\b)|(?P<election>eleic|chapa|lista [a-z]\b)"
    r"|(?P<amendment>(?:sub)?emendas?\b(?! a lei org)|substitutivo)"
    r"|(?P<procedure>adiamento|urgencia|vistas?\b|retirada d[ao] (?:ponto|pauta|ordem)|pedido de retirada|intersticio))"
)
# A request whose approval postpones or withdraws the matter.
SETTING_ASIDE = re.compile(
    r"\b(?:adiamento(?! d[aeo]s? (?:praz|pagam|obra|inicio|data))|pedido de (?:vistas?|retirada)"
    r"|retirada d[aeo]s? (?:ordem|pauta|ponto|propost|projeto|assunto|mocao))\b"
)
# The papers that are told apart within one item. The group that matches names the paper.
PAPER_NOUN = re.compile(
    r"\b(?:(?P<bill>projec?tos?|processos?|redacao final)|(?P<minutes>ac?tas?|minuta d\w+ (?:presente )?ac?ta)"
    r"|(?P<opinion>parecer(?:es)?)|(?P<amendment>(?:sub)?emendas?(?! a lei org)|substitutivos?)|(?P<veto>vetos?)"
    r"|(?P<request>requerimentos?)|(?P<delay>pedido de (?:retirada|vistas?|adiamento))"
    r"|(?P<motion>moc(?:ao|oes))|(?P<suggestion>indicac(?:ao|oes)))\b"
)
# These name a kind of paper, or only point back to it.
SAYS_NOTHING = re.compile(
    rf"{PAPER_NOUN.pattern}|(?:proposta|pedido|recomendacao|documento|ponto|voto|presente|apreco|causa|epigrafe"
    r"|redacao|final|minuta|(?:referid|apresentad|solicitad|pretendid|requerid|mencionad|propost|respe?c?tiv|mesm)[oa])s?"
)


class Reference(NamedTuple):
    """A paper by its kind, number and year. What is not stated is empty."""

    kind: str
    number: str
    year: str

    def __str__(self) -> str:
        return f"{self.kind} {self.number}/{self.year}".strip(" /")


class Paper(NamedTuple):
    start: int
    end: int
    name: str  # "Projeto de Lei 5206/2019"
    kind: str

    @property
    def is_bill(self) -> bool:
        """A request is made about a bill, and never the reverse."""
        return self.kind in _BILLS


def find_papers(plain: str, start: int, end: int) -> Iterator[Paper]:
    for found in _PAPER.finditer(plain, start, end):
        reference = _reference(found)
        yield Paper(*found.span(), str(reference), reference.kind)


def read_reference(plain: str) -> Reference | None:
    """All of the text as one paper, with or without its kind: "5.206", "pl 5206/19"."""
    return _reference(found) if (found := _ASKED_FOR.fullmatch(plain.strip())) else None


def _reference(found: re.Match[str]) -> Reference:
    kind = next((name for name, words in zip(_PAPERS, found.groups(), strict=False) if words), "")
    year = found["year"] or ""
    year = ("19" if year >= "70" else "20") + year if len(year) == 2 else year
    return Reference(kind, found["number"].replace(".", "").lstrip("0") or "0", year)


def is_named_again(bill: Paper, words: str) -> bool:
    """Whether the words end by naming this kind of bill, with no number."""
    again = _BILL_AGAIN.search(words)
    if not again:
        return False
    is_any_law = again["paper"] in ("projeto", "projecto", "projeto de lei")
    return bill.kind in LAW_BILLS if is_any_law else bool(re.fullmatch(_BILLS[bill.kind], again["paper"]))


def is_first_round(plain: str) -> bool:
    """Whether the words tell of a first reading, and not of the last as well."""
    return bool(_FIRST_ROUND.search(plain)) and not _LAST_ROUND.search(plain)


def kind_named(subject: str) -> str | None:
    """The kind of vote that a subject's first words tell, unless it is a plain matter."""
    return found.lastgroup if (found := _KINDS.match(subject)) else None
