"""A meeting's date and number, from the spans that give them. A scan may have split or misread their words."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from hybrid_ie.core.document import Span
from hybrid_ie.core.result import Fact
from hybrid_ie.portuguese.dates import MONTHS, find_dates
from hybrid_ie.portuguese.number_words import COUNTING_WORDS, NUMBER_IN_WORDS, number_value
from hybrid_ie.text.view import View

_NUMBER = re.compile(rf"(\d{{1,2}}\.\d{{3}}(?!\d)|\d{{1,6}}|{NUMBER_IN_WORDS})(-[a-z]\b)?")
_APPROVED_ON = re.compile(r"\baprovada (?:em|a|na (?:reuniao|sessao)[a-z ]* de)\s$")
_OWN_YEAR = re.compile(r"\b(?:ac?ta|sessao|reuniao)\b[^\n]{0,60}?(?:/|\bde )((?:19|20)\d\d)(?![\d/-])")
_PIECE = re.compile(r"[a-z]+|\d+|/")
_WORDS = sorted({*COUNTING_WORDS, *MONTHS, "dia", "dias", "mes", "ano"})
_MOST_PIECES, _SHORTEST_MISREAD, _ALIKE = 3, 5, 0.8
_BEFORE_DATE, _REST_OF_DATE = 12, 70  # characters that a span may have missed

Said = tuple[Fact, float]


def dates_at(span: Span, view: View, plain: str) -> Iterator[Said]:
    start, end = view.locate(span)
    origin = max(0, start - _BEFORE_DATE)
    chance = min(1, 2 * span.confidence)  # much of its doubt is about its edges, which parsing has settled
    if _APPROVED_ON.search(plain, max(0, start - 40), start):
        return
    for first, last, day in find_dates(plain[origin : end + _REST_OF_DATE].replace("\n", " ")):
        if origin + first < end and start < origin + last:
            yield Fact(**dict(view.quote(origin + first, origin + last)), value=day.isoformat()), chance


def mended_date_at(span: Span, view: View, plain: str) -> Iterator[Said]:
    """For a date that is garbled, or leaves its year to the title."""
    start, end = view.locate(span)
    words = _mended(plain[max(0, start - _BEFORE_DATE) : end])
    months = [at for at, word in enumerate(words) if word in MONTHS]
    years = set(_OWN_YEAR.findall(plain, 0, end))
    wordings = [words, *([[*words[: months[0] + 1], *years]] if months and len(years) == 1 else [])]
    days = [day for wording in wordings for *_, day in find_dates(" ".join(wording))]
    if days and not _APPROVED_ON.search(plain, max(0, start - 40), start):
        yield Fact(**dict(view.quote(start, end)), value=days[0].isoformat()), span.confidence / 2


def number_at(span: Span, view: View, plain: str) -> Iterator[Said]:
    start, end = view.locate(span)
    found = _NUMBER.search(plain[start : end + 8].replace("\n", " "))
    mended = _NUMBER.search(" ".join(_mended(plain[start:end])))
    if mended and not mended[1][0].isdigit() and (not found or len(mended[1]) > len(found[1])):
        yield Fact(**dict(view.quote(start, end)), value=str(number_value(mended[1]))), span.confidence
    elif found and start + found.start() < end and not _is_no_number(found, plain[start - 2 : start]):
        figures = found[1][:-1] if _ends_in_misread_sign(found[1], start + found.end(), view, plain) else found[1]
        value = f"{number_value(figures)}{(found[2] or '').upper()}"
        yield Fact(**dict(view.quote(start + found.start(), start + found.end())), value=value), span.confidence


def _is_no_number(found: re.Match[str], before: str) -> bool:
    """An article, a misread letter, or the last figures of "3.600"."""
    return found[0] in ("uma", "0") or (before[:1].isdigit() and before[1:] == ".")


def _ends_in_misread_sign(figures: str, end: int, view: View, plain: str) -> bool:
    """OCR that does not know "ª" reads "4ª Sessão" as "42 Sessão". The clerk's other ordinals then have only "º"."""
    lacks_sign = len(figures) > 1 and figures.endswith("2") and plain.startswith(("sessao", "reuniao"), end + 1)
    return lacks_sign and "ª" not in view.text and any(f"{figure}º" in view.text[: end + 60] for figure in range(10))


def _mended(plain: str) -> list[str]:
    """Its words, with those of dates and numbers put together again and respelt."""
    pieces, words = _PIECE.findall(plain), []
    while pieces:
        size = next((size for size in range(_MOST_PIECES, 1, -1) if "".join(pieces[:size]) in _WORDS), 1)
        word, pieces = "".join(pieces[:size]), pieces[size:]
        alike = get_close_matches(word, _WORDS, 2, _ALIKE) if len(word) >= _SHORTEST_MISREAD else []
        words.append(alike[0] if len(alike) == 1 else word)
    return words
