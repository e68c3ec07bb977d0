"""Small numbers, in digits or in Portuguese words. Patterns are for folded text."""

import re

_UNITS = (
    "zero um dois tres quatro cinco seis sete oito nove dez onze doze treze catorze quinze dezasseis dezassete "
    "dezoito dezanove"
)
_TENS = "vinte trinta quarenta cinquenta sessenta setenta oitenta noventa cem"
SMALL_NUMBERS = {
    **{word: value for value, word in enumerate(_UNITS.split())},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), 2)},
    **{
        "nenhum": 0,
        "nenhuma": 0,
        "uma": 1,
        "duas": 2,
        "quatorze": 14,
        "dezesseis": 16,
        "dezessete": 17,
        "dezenove": 19,
        "cento": 100,
    },
}
_ROUND = "|".join([*_TENS.split(), "cento"])
NUMBER = rf"(?:(?<![\d.,/])\d{{1,3}}(?!\d|[.,/]\d)|\b(?:(?:{_ROUND}) e ){{0,2}}(?:{'|'.join(SMALL_NUMBERS)})\b)"


def first_number(plain: str) -> int | None:
    if not (found := re.search(NUMBER, plain)):
        return None
    return int(found[0]) if found[0].isdigit() else sum(SMALL_NUMBERS[word] for word in found[0].split(" e "))
