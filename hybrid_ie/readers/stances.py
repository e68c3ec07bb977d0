"""Whether a cell of a table gives a stance."""

import re

from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese import stances as words

_STANCE = re.compile(
    r"(?:(?:n\W*[oº°] de )?vot(?:os?|ou|aram) )?"
    rf"(?:(?P<taken>{words.PLAINLY_FAVOR}|{words.PLAINLY_AGAINST}|abst|{words.ABSTENTION}\w*(?:-se)?)"
    rf"|(?:{words.FAVOR}|{words.AGAINST}|{words.BLANK_VOTE}|{words.STANDS_ASIDE}|{words.MISSES})[a-z]*|nao|nulos?)"
    r"\W*(?:\d+\W*)?"
)
_LONGEST = 80


def is_stance(text: str) -> bool:
    return bool(_stance(text))


def is_taken_stance(text: str) -> bool:
    """Whether it says for, against or abstaining. "Sim", "Ausente" and "Favorável" also occur outside votes."""
    return bool((stance := _stance(text)) and stance["taken"])


def _stance(text: str) -> re.Match[str] | None:
    return _STANCE.fullmatch(" ".join(fold(text).split())) if len(text) < _LONGEST else None
