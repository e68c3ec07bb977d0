"""Turn a roster's fields, as people type them, into a term."""

import calendar
import re
from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese.dates import find_dates
from hybrid_ie.portuguese.name_words import TITLES
from hybrid_ie.portuguese.names import proper_case
from hybrid_ie.portuguese.parties import standard_party
from hybrid_ie.portuguese.roles import BODY, JUNTA, PARISH_ASSEMBLY, body_named
from hybrid_ie.record.people.roster import Term
from hybrid_ie.text.view import tidy

_NOTHING = re.compile(r"\W*|n/?[ad]|n\.a\.|#n/[ad]|null|none|nan")
_STILL_OPEN = re.compile(r"ac?tual(?:idade)?|presente|present|current|hoje|em (?:curso|funcoes|exercicio)")
_EXCEL_DAY_ZERO = date(1899, 12, 30)


def make_term(written: Mapping[str, str], other_names: Sequence[str] = ()) -> Term:
    """`written` has a term's fields as text, and may have `mandate`: "2021-2025"."""
    fields = {key: text for key, value in written.items() if not _NOTHING.fullmatch(fold(text := tidy(value)))}
    if "name" not in fields:
        raise HybridIEError("it has no name")
    years = re.findall(r"\b(?:19|20)\d\d\b", fields.pop("mandate", "")) or [""]
    start = _day(fields.pop("start", years[0]), last=False) or date.min
    end = _day(fields.pop("end", years[1] if len(years) > 1 else ""), last=True) or date.max
    if end < start:
        raise HybridIEError(f"the term ends ({end}) before it starts ({start}); write dates as 2021-10-25")
    if "party" in fields:
        fields["party"] = standard_party(fields["party"])
    if named := BODY.search(fold(body := fields.pop("body", ""))):
        fields["body"] = body_named(named)
        if place := re.match(r" (?i:d[aeo]s?) (.+)", body[named.end() :]):
            fields.setdefault("parish" if fields["body"] in (JUNTA, PARISH_ASSEMBLY) else "municipality", place[1])
    fields["name"] = _name(fields["name"])
    return Term.model_validate({**fields, "start": start, "end": end, "other_names": tuple(map(_name, other_names))})


def _name(written: str) -> str:
    name = " ".join(reversed(tidy(written).split(", ", 1)))  # "Reis, Ana"
    while (title := TITLES.match(fold(name))) and name[title.end() :].strip():
        name = name[title.end() :].strip()
    return proper_case(name.upper() if name.islower() else name)


def _day(written: str, *, last: bool) -> date | None:
    """A year or a month alone stands for its first day, or its last."""
    plain = fold(written)
    if not plain or (last and _STILL_OPEN.fullmatch(plain)):
        return None
    if re.fullmatch(r"[2-7]\d{4}(?:[.,]\d+)?", plain):
        return _EXCEL_DAY_ZERO + timedelta(int(plain[:5]))
    if re.fullmatch(r"(?:19|20)\d\d", plain):
        return date(int(plain), 12, 31) if last else date(int(plain), 1, 1)
    whole = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", plain)
    for _, _, day in find_dates(whole):
        return day
    month = f"{plain}-1" if plain[:4].isdigit() else f"1/{plain}"
    for start, end, day in find_dates(month):
        if end - start == len(month):
            return day.replace(day=calendar.monthrange(day.year, day.month)[1]) if last else day
    raise HybridIEError(f"{written!r} is not a date; write it as 2021-10-25 or, day first, 25/10/2021")
