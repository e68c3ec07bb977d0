"""Sums of money, in figures or in words. Patterns read folded text."""

import re
from collections.abc import Iterator
from decimal import Decimal

from hybrid_ie.portuguese.number_words import SCALES, SUM_IN_WORDS, number_value

_SCALE = rf"(?:{'|'.join(SCALES)})\b"
_SIGN = r"(?:r ?\$|€)"
_FIGURES = (
    rf"\d+,\d+(?= {_SCALE})|"
    r"\d{1,3}(?:\. ?\d{3})+,\d\d|\d{1,3}(?:\.\d{3})+(?:,\d)?|\d{1,3}(?: \d{3})+(?:,\d\d?)?"
    r"|\d{1,3}(?:,\d{3})+\.\d\d?|\d{1,3}(?:,\d{3}){2,}|\d+(?:[.,]\d\d?)?"
)
_IN_FIGURES = re.compile(
    rf"(?P<sign>{_SIGN}:? ?)?(?<![\d/])(?<!\d[.,])(?P<amount>(?P<figures>{_FIGURES})(?![.,/]?\d| ?%)"
    rf"(?: (?P<scale>{_SCALE}))?)(?P<unit> ?(?:de )?(?:reais|euros|€))?"
)
_IN_WORDS = re.compile(
    rf"\b(?P<whole>{SUM_IN_WORDS}) (?:de )?(?:reais|real|euros?)\b(?: e (?P<cents>{SUM_IN_WORDS}) cent\w+os?)?"
)
_CELL = re.compile(rf"-? ?{_SIGN}? ?-?(?:(?P<figures>{_FIGURES})|(?P<computed>\d+[.,]\d{{4,}}|\d{{4,}}[.,]\d+)) ?€?")


def find_amounts(plain: str) -> Iterator[tuple[int, int, Decimal]]:
    """The start, end and value of each. A number is money if it has a currency or its cents."""
    ends = set()
    for match in _IN_FIGURES.finditer(plain):
        if match["sign"] or match["unit"] or re.search(r",\d\d$", match["amount"]):
            ends.add(match.end())
            yield *match.span("amount"), _of_figures(match["figures"], SCALES.get(match["scale"], 1))
    for match in _IN_WORDS.finditer(plain):
        # Words that go on from figures, or spell them out in brackets, are no second mention.
        if ends.isdisjoint(range(match.start() - 3, match.end() + 1)):
            yield *match.span(), number_value(match["whole"]) + Decimal(number_value(match["cents"] or "")) / 100


def cell_amount(plain: str) -> Decimal | None:
    """To the cent, since a spreadsheet may hold 1500.1000000001."""
    if not (match := _CELL.fullmatch(plain)) or len(plain) > 25:
        return None
    return _of_figures(match["figures"]) if match["figures"] else round(Decimal(match["computed"].replace(",", ".")), 2)


def _of_figures(figures: str, scale: int = 1) -> Decimal:
    """One or two digits after the last mark are a fraction. Three are thousands, except in "1,255 milhão"."""
    whole, *fraction = re.split(r"[.,](?=\d\d?$)" + r"|,(?=\d+$)" * (scale > 1), figures)
    return Decimal(".".join([re.sub(r"\D", "", whole), *fraction])) * scale
