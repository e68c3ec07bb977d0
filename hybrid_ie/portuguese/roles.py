"""Bodies, the offices in them, and which of those sit in which body. Patterns read folded text."""

import re
from dataclasses import dataclass

from hybrid_ie.core.folding import fold

CAMARA, ASSEMBLY = "Câmara Municipal", "Assembleia Municipal"
JUNTA, PARISH_ASSEMBLY = "Junta de Freguesia", "Assembleia de Freguesia"
PRESIDENT, COUNCILLOR, MEMBER, SECRETARY = "Presidente", "Vereador", "Membro", "Secretário"
PARISH_PRESIDENT, ACTING_PRESIDENT = "Presidente da Junta", "Presidente em exercício"
VICE_PRESIDENT = "Vice-Presidente"
#: The fewest seats that the law gives each body, and a Brazilian câmara.
FEWEST_SEATS, FEWEST_SEATS_IN_BRAZIL = {CAMARA: 5, ASSEMBLY: 15, JUNTA: 3, PARISH_ASSEMBLY: 7}, 9

_SITS_IN = {
    COUNCILLOR: (CAMARA,),
    "Tesoureiro": (JUNTA,),
    "Vogal": (JUNTA, PARISH_ASSEMBLY, ASSEMBLY),
}
_BODIES = {
    PARISH_ASSEMBLY: r"assembleia d[ae] (?:freguesia d[ae] )?(?:uniao d[ae]s? )?freguesias?",
    ASSEMBLY: r"assembleia municipal",
    JUNTA: r"juntas?(?: d[ae]s? (?:freguesia d[ae] )?(?:uniao d[ae]s? )?freguesias?)?|uni(?:ao|oes) d[ae]s? freguesias",
    CAMARA: r"camara(?: municipal)?(?: d[eo]s? vereadores)?|executivo (?:municipal|camarario)",
}
BODY = re.compile("(?:" + "|".join(f"({pattern})".replace(" ", r"\s") for pattern in _BODIES.values()) + r")\b")
#: What follows a body's name, in text that is not folded: " Municipal de Beja".
OF_A_PLACE = re.compile(r"(?i:(?: municipal)? d[aeo]s?) ([A-ZÀ-Ý]\w+)")
#: How a letterhead starts.
INSTITUTION = f"(?:{'|'.join(map(fold, _BODIES))}|municipio de|estado d[eo])"
#: What a body calls itself when it decides.
DECIDING_BODY = (
    r"(?:camara|executivo|assembleia|junta|orgao|plenario|edilidade|vereacao|colegiado|coletivo|elenco|casa|mesa"
    r"|c\.?m)\b"
)
#: Their votes are reported to a council, and are never its own.
OTHER_BODIES = r"juri|comissao|conselho|direcao|governo|tribunal|assembleia geral"
_ORDINAL = r"(?:primeir[oa]|segund[oa]|terceir[oa]|[123]\.?[ºª°oa]?\.?)"
_OFFICES = {
    ACTING_PRESIDENT: r"presidente (?:em exercicio|substitut[oa]|interin[oa])",
    VICE_PRESIDENT: rf"(?:{_ORDINAL} ?)?vice ?[-–]? ?presidentes?",
    PRESIDENT: r"(?:vereadora?[ -])?presidente?a?s?",
    COUNCILLOR: r"vereador(?:a|es|as)?(?:\(\w+\))?|vers?(?=\.|ª)[.ª]+|edis|edil|vereacao",
    SECRETARY: rf"(?:{_ORDINAL}[ -]?(?:e (?:[oa] )?{_ORDINAL} )?)?secretari[oa]s?(?: da mesa)?",
    "Tesoureiro": r"tesoureir[oa]",
    "Vogal": rf"(?:{_ORDINAL} ?)?voga(?:l|is)",
    MEMBER: r"deputad[oa]s?|membros?|parlamentares",
    "": r"chefes?|direc?tor\w*|dirigentes?|tecnic[oa]s?|assistentes?|coordenador\w*|funcionari[oa]s?|juristas?"
    r"|adjunt[oa]s?|assessor\w*|(?:vice-)?prefeit[oa]|municipes?|servidor\w*|procurador\w*|comandante|consultor\w*"
    r"|gestor\w*|responsavel|encarregad[oa]|trabalhador\w*|convidad[oa]s?|jornalistas?|provedora?|oficial|publico|colaborador\w*|fregueses"
    r"|administrativ[oa]|alun[oa]s?|estudantes?|visitantes?|moradores|autoridades|homenagead[oa]s?|palestrantes?",
}
_OFFICE = re.compile("(?:" + "|".join(f"({pattern})" for pattern in _OFFICES.values()) + r")(?!\w)")
_OF = re.compile(r" (?:d[aeo]s?|desta|deste) (?:mesa d[ae] )?")
_OWN_BODY = re.compile(
    r"(?:mesa(?: diretora)?|casa|legislativo|orgao|reuniao|sessao|(assembleia)|(executivo|municipio))\b"
)
_ELSEWHERE = re.compile(
    r"(?:associacao|comissao|conselho|direc?cao|gabinete|clube|agrupamento|sindicato|instituto|republica|estado|apoio"
    r"|fundacao|federacao|cooperativa|empresa|vereacao|presidencia|saude|educacao|obras|administracao)\b"
)

#: The start of a word that may show, beside a name, that its bearer acts in a public office.
IN_OFFICE = re.compile(
    r"presid|vice$|veread|vers?$|edi[ls]$|dep$|deputad|parlament|membro|eleit|voga|secreta|tesour|chef|direc?t|dirig"
    r"|coorden|prefeit|ministr|senad|governad|jui|desembarg|promotor|procurad|assess|consult|delegad|comand|provedor"
    r"|tecnic|jurist|fiscal|gestor|respons|relator|autor(?:a|ia|es)?$|lider|bancada|superint|adjunt|contad|notari"
    r"|veterin|revisor|pregoeir|eng[oa]?$|engenheir|arqt?[oa]?$|arquitec?t[oa]|vot|abst|presencas|presentes|ausen"
    r"|falt|lavrada|execut|junta|mesa"
)


@dataclass(frozen=True)
class Role:
    office: str  # empty for staff and guests
    body: str | None = None
    plural: bool = False

    def seat(self, body: str | None, brazilian: bool = False) -> str | None:
        """What this is called as a seat of `body`, or None if it is not one."""
        if body == ASSEMBLY and self.body == JUNTA and self.office:
            return PARISH_PRESIDENT
        if not self.office or (self.body and body and self.body not in body and self.body != body):
            return None
        if body and body not in _SITS_IN.get(self.office, (body,)):
            return None
        # A Portuguese câmara's secretary is an official; in every other body it is a member.
        return None if self.office == SECRETARY and body in (CAMARA, None) and not brazilian else self.office


def body_named(match: re.Match[str]) -> str:
    return list(_BODIES)[(match.lastindex or 1) - 1]


def role_at(plain: str, start: int, body: str | None) -> tuple[int, Role] | None:
    """The end and the meaning of a role that is written at `start`, in the minutes of `body`."""
    match = _OFFICE.match(plain, start)
    if not match or not match.lastindex:
        return None
    office, end, of_body = list(_OFFICES)[match.lastindex - 1], match.end(), None
    plural = bool(re.search(r"s\b|vereacao", match[0]))
    if of := _OF.match(plain, end):
        if named := BODY.match(plain, of.end()):
            end, of_body = named.end(), body_named(named)
        elif own := _OWN_BODY.match(plain, of.end()):
            executive = JUNTA if body in (JUNTA, PARISH_ASSEMBLY) else CAMARA
            end, of_body = own.end(), "Assembleia" if own[1] else executive if own[2] else None
        elif office != COUNCILLOR and _ELSEWHERE.match(plain, of.end()):
            office = ""
    if office == SECRETARY and plain.startswith((" municipal", " executiv", " legislativ", "-geral", " geral"), end):
        office = ""
    if body == CAMARA and match[0].startswith("deputad"):
        office = ""
    if office == PRESIDENT and plain.startswith((" em exercicio", ", em exercicio"), end):
        office = ACTING_PRESIDENT
    return end, Role(office, of_body, plural)
