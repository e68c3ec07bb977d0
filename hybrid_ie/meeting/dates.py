"""Dates in figures or in words. Patterns read folded text."""

import re
from collections.abc import Iterator
from datetime import date

from hybrid_ie.text.numbers import NUMBER, first_number

_ORDINALS = "primeir segund terceir quart quint sext setim oitav non"
_ORDINAL_TENS = "decim vigesim trigesim quadragesim quinquagesim"
_VALUES = {
    **{stem + end: value for value, stem in enumerate(_ORDINALS.split(), 1) for end in "oa"},
    **{stem + end: 10 * value for value, stem in enumerate(_ORDINAL_TENS.split(), 1) for end in "oa"},
    **{"novecentos": 900, "mil": 1000},
}
_WORD = rf"(?:(?=[a-z]){NUMBER}|(?:{'|'.join(_VALUES)})\b)"
NUMBER_IN_WORDS = rf"\b{_WORD}(?:(?: e | |-){_WORD}){{0,5}}"

_MONTHS = "janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro".split()  # noqa: SIM905
_MONTH = "|".join([*_MONTHS, *(month[:3] for month in _MONTHS)])
_REPEATED = r"(?:\s?\([^()\n]{1,30}\))?"
_DATE = re.compile(
    r"(?<![\d/.-])(?:(?P<y1>(?:19|20)\d\d)[/.-](?P<m1>\d\d?)[/.-](?P<d1>\d\d?)"
    r"|(?P<d2>\d\d?) ?[/.-] ?(?P<m2>\d\d?) ?[/.-] ?(?P<y2>(?:19|20)\d\d|\d\d))(?!\d)"
    rf"|(?P<d3>\b\d\d?(?!\d)|{NUMBER_IN_WORDS})(?:\.?[º°o])?{_REPEATED}(?:\s?dias?)?{_REPEATED}"
    rf"(?:\sdo mes)?(?:\sde)?[\s./-]{{1,3}}(?P<m3>{_MONTH})\b{_REPEATED}"
    rf"(?:,?\s(?:d[oe] |no )(?:corrente )?ano(?: civil)?)?(?:,?\sde)?[\s./-]{{1,3}}(?P<y3>(?:19|2\.?0)\d\d(?!\d)"
    rf"|{NUMBER_IN_WORDS})"
)


def number(words: str) -> int:
    """The value of "21", "vinte e um", "vigesimo primeiro" or "dois mil e vinte e um"."""
    if words[0].isdigit():
        return int(words.replace(".", ""))
    total = 0
    for word in re.findall(r"\w\w+", words):
        total = max(total, 1) * 1000 if word == "mil" else total + (_VALUES.get(word) or first_number(word) or 0)
    return total


def find_dates(plain: str) -> Iterator[tuple[int, int, date]]:
    """The start, end and value of each date. Figures are read day first."""
    for match in _DATE.finditer(plain):
        day, month, year = (match[f"{part}1"] or match[f"{part}2"] or match[f"{part}3"] for part in "dmy")
        month_number = int(month) if month.isdigit() else [name[:3] for name in _MONTHS].index(month[:3]) + 1
        year_number = number(year)
        if len(year) == 2 and year.isdigit():
            year_number += 1900 if year_number >= 70 else 2000
        if 1800 < year_number < 2100:
            try:
                yield match.start(), match.end(), date(year_number, month_number, number(day))
            except ValueError:
                continue
