"""Dates in figures or in words. Patterns read folded text."""

import re
from collections.abc import Iterator
from datetime import date

from hybrid_ie.portuguese.number_words import NUMBER_IN_WORDS, number_value

MONTHS = "janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro".split()  # noqa: SIM905
_MONTH = "|".join([*MONTHS, *(month[:3] for month in MONTHS)])
_REPEATED = r"(?:\s?\([^()\n]{1,30}\))?"
_DATE = re.compile(
    r"(?<![\d/.-])(?:(?P<y1>(?:19|20)\d\d)[/.-](?P<m1>\d\d?)[/.-](?P<d1>\d\d?)"
    r"|(?P<d2>\d\d?) ?[/.-] ?(?P<m2>\d\d?) ?[/.-] ?(?P<y2>(?:19|20)\d\d|\d\d))(?!\d)"
    rf"|(?P<d3>\b\d\d?(?!\d)|{NUMBER_IN_WORDS})(?:\.?[º°o])?{_REPEATED}(?:\s?dias?)?{_REPEATED}"
    rf"(?:\sdo mes)?(?:\sde)?[\s./-]{{1,3}}(?P<m3>{_MONTH})\b{_REPEATED}"
    rf"(?:,?\s(?:d[oe] |no )(?:corrente )?ano(?: civil)?)?(?:,?\sde)?[\s./-]{{1,3}}(?P<y3>(?:19|2\.?0)\d\d(?!\d)"
    rf"|{NUMBER_IN_WORDS})"
)


def find_dates(plain: str) -> Iterator[tuple[int, int, date]]:
    """The start, end and value of each date. Figures are read day first."""
    for match in _DATE.finditer(plain):
        day, month, year = (match[f"{part}1"] or match[f"{part}2"] or match[f"{part}3"] for part in "dmy")
        month_number = int(month) if month.isdigit() else [name[:3] for name in MONTHS].index(month[:3]) + 1
        year_number = number_value(year)
        if len(year) == 2 and year.isdigit():
            year_number += 1900 if year_number >= 70 else 2000
        if 1800 < year_number < 2100:
            try:
                yield match.start(), match.end(), date(year_number, month_number, number_value(day))
            except ValueError:
                continue
