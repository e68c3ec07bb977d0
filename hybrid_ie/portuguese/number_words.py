"""Numbers of any size written out, as in dates and sums of money. Patterns read folded text."""

import re

from hybrid_ie.portuguese.numbers import NUMBER, SMALL_NUMBERS, first_number

_FIRST = "primeir segund terceir quart quint sext setim oitav non"
_TENTH = "decim vigesim trigesim quadragesim quinquagesim sexagesim septuagesim octogesim nonagesim"
_HUNDREDTH = "centesim ducentesim tricentesim quadringentesim quingentesim sexcentesim "
_HUNDREDTH += "septingentesim octingentesim noningentesim"
_ORDINALS = {
    **{stem + end: value for value, stem in enumerate(_FIRST.split(), 1) for end in "oa"},
    **{stem + end: 10 * value for value, stem in enumerate(_TENTH.split(), 1) for end in "oa"},
    **{stem + end: 100 * value for value, stem in enumerate(_HUNDREDTH.split(), 1) for end in "oa"},
    **dict.fromkeys(["milesimo", "milesima"], 1000),
}
_HUNDREDS = "duzentos trezentos quatrocentos quinhentos seiscentos setecentos oitocentos novecentos"
_CARDINALS = {word: 100 * value for value, word in enumerate(_HUNDREDS.split(), 2)} | {"hum": 1}
COUNTING_WORDS = (*SMALL_NUMBERS, *_ORDINALS, *_CARDINALS, "mil")
SCALES = {"mil": 10**3, "milhao": 10**6, "milhoes": 10**6, "mi": 10**6, "bilhao": 10**9, "bilhoes": 10**9, "bi": 10**9}


def _one_word(*more: str) -> str:
    return rf"(?:(?=[a-z]){NUMBER}|(?:{'|'.join(more)})\b)"


_COUNTING_WORD = _one_word(*_ORDINALS, *_CARDINALS, "mil")
_SUM_WORD = _one_word(*_CARDINALS, *SCALES)
NUMBER_IN_WORDS = rf"\b{_COUNTING_WORD}(?:(?: e | |-){_COUNTING_WORD}){{0,5}}"  # a day, a year or a meeting's number
SUM_IN_WORDS = rf"{_SUM_WORD}(?:(?:,? e |, | ){_SUM_WORD}){{0,24}}+"


def number_value(plain: str) -> int:
    """Of "2.021", "vinte e um", "vigesimo primeiro" or "um milhao e duzentos mil"."""
    if plain[:1].isdigit():
        return int(plain.replace(".", ""))
    total = group = 0
    for word in re.findall(r"\w\w+", plain):
        if scale := SCALES.get(word):
            total, group = (total + (group or 1) * scale if total > scale else (total + group or 1) * scale), 0
        else:
            group += _ORDINALS.get(word) or _CARDINALS.get(word) or first_number(word) or 0
    return total + group
