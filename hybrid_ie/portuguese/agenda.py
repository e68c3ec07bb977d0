"""How a sentence cites an item of the agenda."""

import re

from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese.numbers import NUMBER, first_number

_CITED = re.compile(rf"\b(?:ponto|item) (?:n\W*[oº]?\W*)?({NUMBER})\b(?![.,]\d)")
_NUMBERING = 25  # characters


def cites_another_item(sentence: str, text: str, item: int) -> bool:
    """Whether the folded sentence gives an item's number, and not that of the item which starts at this offset."""
    cited = {first_number(number) for number in _CITED.findall(sentence)}
    return bool(cited - {first_number(fold(text[item : item + _NUMBERING]))})
