"""Values in one standard form, whether they stand in a cell or in a text."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese.dates import find_dates
from hybrid_ie.training.distant.amounts import cell_amount, find_amounts

# A name or code is its letters and digits alone, in lower case, with no accent or leading zero.
Value = str | Decimal | date
SHORT = 3  # characters

# A number is one token, so that no code is found inside another. The year of "901234/2021" stands apart.
_TOKEN = re.compile(r"[^\W\d_]+|\d+(?:(?!/(?:19|20)\d\d(?![./-]?\d))[.,/-]\d+)*")
_ROUNDED = re.compile(r"\d([.,]\d+)?e\+\d+")
_UNKNOWN = re.compile(r"[\W_]*|-1|#?n/?[ad]|nan|null|none|sem informacao|nao (informado|se aplica)")


class Mention(NamedTuple):
    start: int
    end: int
    value: Value


def cell_value(cell: str, form: str) -> Value | None:
    """None for a cell that says nothing. `form` is that of the column's label."""
    plain = fold(cell)
    if _UNKNOWN.fullmatch(plain) or (form != "text" and not re.search(r"\d", plain)):
        return None
    if _ROUNDED.fullmatch(plain):
        raise HybridIEError(f"a spreadsheet has rounded {cell!r}; export the table again with this column as text")
    if form == "text":
        return _bare(plain).lstrip("0") or None
    if form == "date":
        if len(dates := list(find_dates(plain))) != 1:
            raise HybridIEError(f"{cell!r} is not a date; write the day first, as in 25/03/2024, or 2024-03-25")
        return dates[0][2]
    if (amount := cell_amount(plain)) is None:
        raise HybridIEError(f"{cell!r} is not an amount; write it as 1.500,00 or 1500.00")
    return amount


def find_mentions(text: str, names: Sequence[str]) -> list[Mention]:
    """Every date and amount, and each of the sorted `names` that is no part of one."""
    plain = fold(text)
    figures = [*map(Mention._make, find_dates(plain)), *map(Mention._make, find_amounts(plain))]
    in_figures = {at for start, end, _ in figures for at in range(start, end)}
    # "SE" is a state, and "se" is a word.
    named = [
        mention
        for mention in _find_names(plain, names)
        if not in_figures.issuperset(range(mention.start, mention.end))
        and (mention.end - mention.start > SHORT or not any(map(str.islower, text[mention.start : mention.end])))
    ]
    return [*figures, *named]


def _find_names(plain: str, names: Sequence[str]) -> Iterator[Mention]:
    tokens = [(*token.span(), _bare(token[0])) for token in _TOKEN.finditer(plain)]
    for first, (start, _, opening) in enumerate(tokens):
        said = ""
        for at in range(first, len(tokens) if opening.lstrip("0") else 0):
            said = (said + tokens[at][2]).lstrip("0")
            nearest = bisect_left(names, said)
            if nearest == len(names) or not names[nearest].startswith(said):
                break
            if names[nearest] == said:
                end = tokens[at][1]
                closes = plain[end : end + 1] == ")" and plain.count("(", start, end) > plain.count(")", start, end)
                yield Mention(start, end + closes, said)


def _bare(plain: str) -> str:
    return re.sub(r"[\W_]", "", plain.replace("º", "o").replace("ª", "a"))
