"""Words that only one country's minutes use. Patterns read folded text."""

import re

_PORTUGUESE = re.compile(
    r"\b(?:concelho|freguesias?|75/2013|169/99|camarari[oa]|antes da ordem do dia|euros|escudos|deliberou|actas?)\b|€"
    r"|\b(?:ps|cdu|cds|ppd)\b"
)
_BRAZILIAN = re.compile(
    r"camara (?:municipal )?d[eo]s? vereadores|legislatura|legislativ[oa]|\bprefeit|\bedis\b|projetos? de lei|r\$"
    r"|mesa diretora|\bestado d[eo] (?!conserv)|\bcnpj|\bcep\b|\b(?:p?mdb|psdb|pdt|ptb|psb)\b"
)
_READ = 20_000  # characters


def brazilian_lead(plain: str) -> int:
    """How many more kinds of Brazilian word than of Portuguese the text opens with."""
    brazilian, portuguese = (len(set(words.findall(plain, 0, _READ))) for words in (_BRAZILIAN, _PORTUGUESE))
    return brazilian - portuguese
