"""Which meeting a minute records: its body, place, date and number."""

import re

from hybrid_ie.core.result import Fact, Meeting
from hybrid_ie.portuguese.dates import find_dates
from hybrid_ie.portuguese.names import proper_case
from hybrid_ie.portuguese.number_words import NUMBER_IN_WORDS, number_value
from hybrid_ie.portuguese.roles import BODY, CAMARA, JUNTA, PARISH_ASSEMBLY, body_named
from hybrid_ie.record.meeting.opening import Opening
from hybrid_ie.record.meeting.tokens import Tokenizer

_HEAD = 3000
_TITLE_BLOCK = 500
_TITLE = re.compile(
    r"^\W*(?:\d+\.?[ªa] )?(?:ac?ta|minuta|reuniao|sessao|camara|assembleia|junta|municipio|freguesia|uniao"
    r"|texto definitivo)\b"
    r"|\b(?:aos?|no|em) [\w ()º.]{1,40}dias?\b",
    re.M,
)
_VENUE = re.compile(
    r"\b(?:presidentes?|secretari[oa]|tesoureir[oa]|sede|edificio|instalacoes|nobre|auditorio|sessoes"
    r"|reunioes) d[ae]s? $"
)
_CONVENES = re.compile(r"\b(?:reuniu(?:-se)?|reuniao|sessao)\b[^.\n]{0,60}\b(?:a|da|desta) $")
_FORMULA = re.compile(r"\b(?:aos?|no|em|a) (?:dia )?$")
_DATED = re.compile(r"\b(?:reuniao|sessao|realizad[oa]|ac?ta|minuta|data)\b")
_OTHER_DATE = re.compile(
    r"\b(?:lei|decreto|edital|despacho|oficio|convoca\w+|aprovad[oa]|publicad[oa]|impress[oa]|anterior"
    r"|assinad[oa])\b[^\n,]*(?:, de )?$"
)
_SIGN = r"(?:n\.? ?[º°o]?\.?|numero|nr\.?)"
_THOUSANDS = r"\d{1,2}\.\d{3}(?!\d)"
_NUMBER = re.compile(
    rf"\b(?:ac?ta|minuta)(?: (?:em minuta|da|de|reuniao|sessao|(?:extra)?ordinaria|publica))* ?(?:{_SIGN} ?:? ?"
    rf"|(?<=ta ))"
    rf"(?P<a>{_THOUSANDS}|\d{{1,4}}(?:-[a-z]\b)?(?!\d|[./]\d\d?[./]| de [a-z])|{NUMBER_IN_WORDS})"
    rf"|(?P<b>\b(?:{_THOUSANDS}|\d{{1,4}})(?=\.?[ªa])|{NUMBER_IN_WORDS}(?<=[^m]a|ma)(?<!uma))"
    rf"(?:\.?[ªa])?(?: \([^()]+\))? (?:reuniao"
    rf"|sessao)\b(?! legislativa)"
    rf"|\b(?:reuniao|sessao)(?: (?:extra)?ordinaria| publica)* {_SIGN} ?(?P<c>{_THOUSANDS}|\d{{1,4}})"
)
_KIND = re.compile(r"\b(extra)?ordinaria\b")
_DRAFT = re.compile(
    r"^\W*(?:ac?ta\b[^\n.]{0,25}?|ac?ta n\S* ?\S+\W+(?:em )?)?\b(minuta\b|proje[ct]+o de ac?ta|rascunho)", re.M
)
_PORTUGUESE = re.compile(r"\b(?:concelho|freguesias?|75/2013|169/99|executivo camarario|antes da ordem do dia)\b")
_BRAZILIAN = re.compile(
    r"camara (?:municipal )?d[eo]s? vereadores|legislatura|sessao legislativa|\bprefeit|poder legislativo|\bedis\b"
    r"|projetos? de lei|numero legal de vereadores|mesa diretora|quorum regimental"
)


def is_titled(opening: Opening) -> bool:
    return bool(_TITLE.search(opening.plain, 0, _TITLE_BLOCK))


def is_brazilian(opening: Opening, body: str | None) -> bool:
    """A Portuguese câmara holds reuniões; a Brazilian one, mostly sessões."""
    head = opening.plain[:_HEAD]
    first = re.search(r"\b(reuniao|sessao)\b", head)
    signs = _BRAZILIAN.search(head) or re.search(r", estado d[aeo] ", head) or (first and first[1] == "sessao")
    return body in (CAMARA, None) and bool(signs) and not _PORTUGUESE.search(head)


def read_identity(opening: Opening) -> tuple[Meeting, list[str]]:
    """The meeting without its attendance, and warnings."""
    plain = opening.plain[:_HEAD]
    dates = _dates(opening, plain)
    meeting = Meeting(body=_body(opening, plain), date=dates[0] if dates else None)
    body = meeting.body.value if meeting.body else None
    tokenizer = Tokenizer(opening.text[:_HEAD], body)
    parochial = body in (JUNTA, PARISH_ASSEMBLY)
    bodies = [
        match.end() for match in BODY.finditer(plain) if (body_named(match) in (JUNTA, PARISH_ASSEMBLY)) == parochial
    ]
    councils = [match.end() for match in re.finditer(r"\b(?:municipio|concelho|cidade|nesta vila)\b", plain)]
    meeting.municipality = _place(opening, tokenizer, councils if parochial else bodies + councils)
    if parochial:
        meeting.parish = _place(opening, tokenizer, bodies + [match.end() for match in re.finditer("freguesia", plain)])
    if found := _NUMBER.search(plain, 0, dates[0].end + _TITLE_BLOCK if dates else _TITLE_BLOCK):
        digits, _, letter = found[found.lastgroup or 0].partition("-")
        written, suffix = (digits, f"-{letter.upper()}") if len(letter) == 1 else (found[found.lastgroup or 0], "")
        value = f"{number_value(written)}{suffix}"
        meeting.number = opening.fact(*found.span(found.lastgroup or 0), value)
    if kind := _KIND.search(plain):
        meeting.kind = opening.fact(*kind.span(), "extraordinary" if kind[1] else "ordinary")
    if (draft := _DRAFT.search(plain, 0, _TITLE_BLOCK)) and "aprovad" not in draft[0]:
        meeting.draft = opening.view.quote(*draft.span(1))
    other = next((date for date in dates if date.value != dates[0].value), None)
    return meeting, [
        f"the meeting is dated both {dates[0].value} and {other.value}; the first is used"
    ] if other else []


def _body(opening: Opening, plain: str) -> Fact | None:
    """The body that is said to meet; failing that, an assembly in the title, which may bear the câmara's letterhead."""

    def rank(match: re.Match[str]) -> tuple[bool, bool, bool]:
        before = plain[max(0, match.start() - 80) : match.start()]
        in_title = match.start() < _TITLE_BLOCK and (not before or before.endswith(("\n", "- ", "– ")))
        convenes = _CONVENES.search(before) or plain.startswith((" reuniu", ", reuniu"), match.end())
        return bool(_VENUE.search(before)), not (convenes or in_title), not (in_title and "assembleia" in match[0])

    if match := min((match for match in BODY.finditer(plain) if match[0] != "junta"), key=rank, default=None):
        return opening.fact(*match.span(), body_named(match))
    return None


def _place(opening: Opening, tokenizer: Tokenizer, ends: list[int]) -> Fact | None:
    for end in ends:
        if link := re.compile(r"\sd[aeo]s? ").match(opening.plain, end):
            start, stop = link.end(), tokenizer.place_end(link.end() - 1, named=True)
            if start < stop:
                return opening.fact(start, stop, proper_case(opening.text[start:stop]))
    return None


def _dates(opening: Opening, plain: str) -> list[Fact]:
    """The date that the title gives, and the one that the first sentence does."""
    titles, formulas = [], []
    for start, end, date in find_dates(plain):
        line = plain.rfind("\n", 0, start) + 1
        before = plain[max(line, start - 150) : start]
        if _OTHER_DATE.search(before[-60:]):
            continue
        if _FORMULA.search(before) and re.fullmatch(r"\W*(?:(?:as|pelas) [^,]+,? d?)?\w+ (?:dia )?", before):
            formulas.append(opening.fact(start, end, date.isoformat()))
        elif (
            _DATED.search(before)
            or "dia" in plain[max(0, start - 4) : end]
            or (start < _TITLE_BLOCK and len(before) < 40)
        ):
            titles.append(opening.fact(start, end, date.isoformat()))
    if titles and formulas and titles[0].start > formulas[0].start:
        return formulas[:1]
    return titles[:1] + formulas[:1]
