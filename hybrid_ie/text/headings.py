"""Find where agenda items start.

A wrong cut parts a vote from its heading, so an item that is still undecided is closed only by a
heading at least as plain as its own.
"""

import re
from dataclasses import dataclass
from enum import IntEnum

from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese.numbers import NUMBER
from hybrid_ie.portuguese.sentences import sentence_starts

_ORDINAL = r"(?:primeir|segund|terceir|quart|quint|sext|setim|oitav|non|decim)o"
_NAMED = re.compile(
    rf"\W*(?:(?:ponto|item) (?:n\W*[o°º]?\W*|numero )?(?:\d|[ivx]+\b|{NUMBER}|unico)|{_ORDINAL} ponto\b"
    r"|\d+\W*[º°] ponto\b)"
)
_RESULT_OF_POINT = re.compile(r"\W*ponto \w+\W+(?:aprovad|rejeitad|reprovad)")
_PAPER = re.compile(
    r"\W*(?:projeto de (?:lei|resolucao|decreto)|requerimento|indicacao|mocao|veto|proposta)[\w ]{0,25} n\W*[o°º]\W*\d"
)
# Electronic minutes list their papers in one paragraph: "… Resultado: Aprovado ; 2 - Moção nº 7 de 2022, …"
_LISTED_PAPER = re.compile(r"[;:] (?=\d{1,3} - [A-Z][\w ]{3,45} n[º°] ?\d)")
_NUMBERED = re.compile(r"\(?(?:[IVX]{1,5}\.)?(\d{1,4}(?:\.\d{1,3})*)(?:\.?[º°]?\s?[-–—.)]+\s*|\s)(?=[“\"«(]?[A-ZÀ-Ý])")
_DECISION = re.compile(
    r"\b(?:deliberou|deliberad[oa]|deliberacao ?:|tomou conhecimento|tomado conhecimento|em votacao"
    r"|por (?:unanimidade|maioria))"
    r"|(?:^|\bfoi |\bsido |[:.] )(?:aprovad|rejeitad|reprovad|(?:in)?deferid|retirad)[oa]s?\b"
)
# A line that opens like this carries on the vote, however much it looks like a title.
_PART_OF_VOTE = re.compile(
    r"[\W\d]*(?:(?:(?:mais|foi|se|ainda) )*deliber(?:ou|ad|acao\b(?! d[aeo])|acao[^:]{0,30}:)|(?:aprovad|rejeitad"
    r"|reprovad|(?:in)?deferid)[oa]s?\b|votacao\b(?! d[aeo])"
    r"|vot(?:aram|ou)\b|votos? (?:a favor|contra|favor|em branco)|(?:a )?favor(?:avei\w+)?\b|contra\b|abst"
    r"|resultado|nao particip|ausente|impedid"
    r"|(?:colocad|post|submetid)[oa]s?\b|(?:por )?(?:unanimidade|maioria)|declarac\w+ de voto|(?:a|o) (?:camara"
    r"|assembleia|junta|executivo)\b"
    r"|(?:a|o)s? (?:sr|senhor|vereador|deputad|presidente|membro)|com \w+ (?:vot|abst)|considerando|proposta\W*$)"
)
_FORM_FIELD = re.compile(r"(?:requerente|proponente|processo|servico|local|valor|adjudicatario|autor\w*|relator\w*) ?:")
_PROPOSAL = re.compile(r"\bpropo(?:ndo|nho|e|sta)\b|\bpara (?:aprovacao|ratificacao|deliberacao)")
_LABELS_DECISION = re.compile(r"deliber|^decisao|^resolucao")
_OPENS_WITH_DECISION = re.compile(r"[\W\d]*(?:(?! [-–—] )[^:.]){0,200}\bdeliberou")
_SECTION = re.compile(r"\W*[A-ZÀ-Ý]+:")
_STANCE = re.compile(r"\b(?:a favor|contra|abstencao|sim|nao|ausente)\W*$")
_INFINITIVE = re.compile(r"[\W\d]*(?:nao )?\w+[aei]r\b")
_CAPITALS = re.compile(r"[^a-zà-ÿ]{12,}")
_LONGEST_TITLE = 300
_SHORTEST_PROSE = 120


class Mark(IntEnum):
    """How plainly a paragraph is marked as a heading."""

    NONE = 0
    TITLE = 1
    NUMBER = 2
    CAPITALS = 3
    NUMBER_AND_CAPITALS = 4
    NAMED = 5


@dataclass
class _Item:
    mark: Mark = Mark.NONE
    number: tuple[int, ...] = ()
    inner_number: tuple[int, ...] = ()
    has_body: bool = False
    prose: str = ""  # its latest paragraph
    announces: bool = False  # its latest line is one such as "Deliberação n.º 12:"
    proposes: bool = False
    decided: bool = False


def item_starts(text: str) -> list[int]:
    """Offsets in a view's text, the first always 0."""
    offsets = [at for at in sentence_starts(text) if at == 0 or text[at - 1] == "\n" or _runs_in(text, at)]
    offsets = sorted({*offsets, *(found.end() for found in _LISTED_PAPER.finditer(text))})
    blocks = [text[start:end].strip() for start, end in zip(offsets, [*offsets[1:], len(text)], strict=True)]
    starts, item, listing = [0], _Item(), False
    for offset, block, following in zip(offsets, blocks, [*blocks[1:], ""], strict=True):
        plain = fold(block)
        numbered = _NUMBERED.match(block)
        number = tuple(map(int, numbered[1].split("."))) if numbered else ()
        is_field = item.mark and not item.decided and _FORM_FIELD.match(plain)
        mark = Mark.NONE if is_field else _mark(block, plain, following, numbered)
        if mark in (Mark.TITLE, Mark.CAPITALS) and _is_more_prose(item, block, plain):
            mark = Mark.NONE
        # What a colon announces (recitals, a decision's clauses, a roll call) still belongs to the item.
        listing = listing and mark < Mark.NAMED and _continues_list(plain, number, item)
        if mark and not listing and _opens_item(item, mark, number):
            starts += [offset] if offset else []
            item = _Item(mark, number)
        elif mark and not item.has_body and not item.decided:
            item.mark, item.number = max(item.mark, mark), number or item.number
        elif number:
            item.inner_number = number
        item.has_body |= not mark or len(block) > _LONGEST_TITLE or (block.endswith(".") and mark < Mark.NAMED)
        is_long = len(block) > (_LONGEST_TITLE if mark and offset == starts[-1] else _SHORTEST_PROSE)
        if is_long or (not mark and block.endswith(".")):
            item.prose = block
        item.announces = block.endswith(":") and not mark and bool(_LABELS_DECISION.search(plain[-_LONGEST_TITLE:]))
        item.proposes |= bool(_PROPOSAL.search(plain))
        item.decided |= bool(_DECISION.search(plain)) and not _is_quoting(block)
        is_section = _SECTION.fullmatch(block) and not _PART_OF_VOTE.match(plain) and not _INFINITIVE.match(plain)
        listing |= block.endswith(":") and not is_section and (item.decided or "considerando" in plain[-30:])
    return starts


def _is_more_prose(item: _Item, block: str, plain: str) -> bool:
    """Whether what looks like a title is the decision, breaks into a sentence, or is prose in capitals."""
    if item.announces or item.prose.endswith(","):
        return True
    if not item.mark or item.decided:
        return False
    goes_on = item.prose[-1:].isalnum() or (item.prose.isupper() and block.endswith("."))
    return goes_on or bool(_OPENS_WITH_DECISION.match(plain))


def _runs_in(text: str, offset: int) -> bool:
    """Whether a heading starts here in the middle of a paragraph."""
    return offset > 30 and any(kind.match(fold(text[offset : offset + 60])) for kind in (_NAMED, _PAPER))


def _mark(block: str, plain: str, following: str, numbered: re.Match[str] | None) -> Mark:
    if _NAMED.match(plain):
        return Mark.NONE if _RESULT_OF_POINT.match(plain) else Mark.NAMED
    if _PART_OF_VOTE.match(plain) or (len(block) < _SHORTEST_PROSE and _STANCE.search(plain)):
        return Mark.NONE
    opening = _CAPITALS.match(block, numbered.end() if numbered else 0)
    capitals = opening is not None and sum(map(str.isupper, opening[0])) >= 8
    if numbered:
        return Mark.NUMBER_AND_CAPITALS if capitals else Mark.NUMBER
    leads_prose = block.isupper() or max(len(block), len(following)) > _SHORTEST_PROSE
    if capitals and leads_prose and not block.startswith(("“", '"', "«")):
        return Mark.CAPITALS
    if _PAPER.match(plain):
        return Mark.NUMBER
    is_title = (
        len(block) < _LONGEST_TITLE
        and block[:1].isupper()
        and not block.endswith((".", ";", ",", ":", ".”", ". ”", ".»"))
    )
    return Mark.TITLE if is_title and len(following) > _SHORTEST_PROSE else Mark.NONE


def _opens_item(item: _Item, mark: Mark, number: tuple[int, ...]) -> bool:
    if item.decided or not item.mark:
        return True
    if not item.has_body:
        return False
    if number and item.number:
        inner = _follows(item.inner_number, number) and mark <= Mark.NUMBER
        return mark > item.mark or (mark == item.mark and _follows(item.number, number) and not inner)
    if mark == Mark.NUMBER and number:
        return len(number) > 1 and item.mark == Mark.TITLE
    return mark >= item.mark and not (mark == Mark.TITLE and item.proposes)


def _continues_list(plain: str, number: tuple[int, ...], item: _Item) -> bool:
    if number:
        return number == (1,) or _follows(item.inner_number, number)
    return bool(_INFINITIVE.match(plain)) or (len(plain) < 60 and not item.inner_number) or not plain[:1].isalpha()


def _follows(earlier: tuple[int, ...], later: tuple[int, ...]) -> bool:
    """Whether `later` can be the next number of an outline: after 2.3 come 2.4, 3, 3.1 or 2.3.1."""
    steps = [(*earlier[:depth], earlier[depth] + 1) for depth in range(len(earlier))] + [(*earlier, 1)]
    return any(later[: len(step)] == step and set(later[len(step) :]) <= {1} for step in steps)


def _is_quoting(block: str) -> bool:
    return block.count("“") > block.count("”")
