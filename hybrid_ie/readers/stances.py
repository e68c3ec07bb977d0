"""The words with which a table gives a stance."""

import re

from hybrid_ie.core.folding import fold

_STANCE = re.compile(
    r"(?:(?:n\W*[oº°] de )?vot(?:os?|ou|aram) )?"
    r"(?:(?P<taken>(?:a )?favor|contra|abstenc(?:ao|oes)|abst|absteve-se|abstiveram-se)"
    r"|(?:des)?favorave(?:l|is)|contrari[oa]s?|sim|nao|(?:em )?brancos?|nulos?"
    r"|ausentes?|ausencias?|faltas?|faltou|impedid[oa]s?|impedimentos?|nao vot(?:ou|aram)|nao participou)\W*(?:\d+\W*)?"
)
_LONGEST = 80


def is_stance(text: str) -> bool:
    return bool(_stance(text))


def is_taken_stance(text: str) -> bool:
    """Whether it says for, against or abstaining. "Sim", "Ausente" and "Favorável" also occur outside votes."""
    return bool((stance := _stance(text)) and stance["taken"])


def _stance(text: str) -> re.Match[str] | None:
    return _STANCE.fullmatch(" ".join(fold(text).split())) if len(text) < _LONGEST else None
