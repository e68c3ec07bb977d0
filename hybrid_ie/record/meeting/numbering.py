"""A meeting's date and number, from the spans that give them. A scan may have split or misread their words."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from difflib import get_close_matches

from hybrid_ie.core.document import Span
from hybrid_ie.core.result import Fact
from hybrid_ie.portuguese.dates import MONTHS, find_dates
from hybrid_ie.portuguese.number_words import COUNTING_WORDS, NUMBER_IN_WORDS, number_value
from hybrid_ie.text.passages import Passage
from hybrid_ie.text.view import View

_NUMBER = re.compile(rf"(\d{{1,2}} ?\.\d{{3}}(?!\d)|\d{{1,6}}|{NUMBER_IN_WORDS})(-[a-z]\b)?")
_NUMBERED = re.compile(
    r"\b(?:ac?ta|sessao|reuniao)\b(?:(?: [a-z]+){0,2} n\W*[oº]?\W*|(?<=ta) )(?P<after>\d[\d.]*)"
    r"|(?P<before>\b\d[\d.]*\S?|(?<=\bda )[a-z~ ]{5,30}?)\s(?:reuniao|sessao|(?:extra)?ordinaria)\s(?!legisl)"
)
_GAZETTE = re.compile(r"\b(?:diario|jornal|boletim) oficial|\bedicao\b")
_OWN_YEAR = re.compile(r"\b(?:ac?ta|sessao|reuniao)\b[^\n]{0,60}?(?:/|\bde )((?:19|20)\d\d)(?![\d/-])")
_PIECE = re.compile(r"[a-z][a-z~]*(?:\d[a-z]*)?|\d+|[/,.;]")
_WORDS = sorted({*COUNTING_WORDS, *MONTHS, "dia", "dias", "mes", "ano", "de", "do"})
_SHORT_SLIPS = {
    "dc": "de",
    "d0": "do",
    "rnes": "mes",
    "mez": "mes",
    "mll": "mil",
    "dlas": "dias",
    "c": "e",
    "auo": "ano",
}
_MOST_PIECES, _SHORTEST_MISREAD, _ALIKE = 4, 4, 0.75
_BEFORE_DATE, _REST_OF_DATE, _REST_OF_YEAR = 12, 70, 24  # characters that a span may have missed
_TITLE_BLOCK, _LONGEST_MASTHEAD = 400, 160
_LIKELY = 0.5

Said = tuple[Fact, float]


def read_dates(spans: Sequence[Span], opening: Passage, plain: str) -> list[Said]:
    """Those tagged in the minute's own opening, or else its first, or else those tagged near it."""
    view = opening.view
    own, others = _own_and_others(spans, opening, plain)
    tagged, first, near = (
        [each for span in choice for each in _date_at(span, view, plain)]
        for choice in (own, _title(opening, plain), others)
    )
    return tagged or first[:1] or near


def read_numbers(spans: Sequence[Span], opening: Passage, plain: str) -> list[Said]:
    """In the same order as dates."""
    view = opening.view
    own, others = _own_and_others(spans, opening, plain)
    found = (_NUMBERED.search(plain, *view.locate(span)) for span in _title(opening, plain))
    title = [Span(**dict(view.quote(*each.span(each.lastgroup or 0))), label="NUMBER") for each in found if each]
    for choice in (own, title[:1], others):
        if said := [each for span in choice for each in _number_at(span, view, plain)]:
            return said
    return []


def _own_and_others(spans: Sequence[Span], opening: Passage, plain: str) -> tuple[list[Span], list[Span]]:
    """A gazette's masthead, and the act above the minute, have a date and a number too."""
    own, others = list[Span](), list[Span]()
    for span in spans:
        start = opening.view.locate(span)[0]
        if not _is_masthead(plain, start):
            is_own = any(each.start <= start < each.end and each.opening > _LIKELY for each in opening.sentences)
            (own if is_own else others).append(span)
    return own, others


def _is_masthead(plain: str, at: int) -> bool:
    line = plain[plain.rfind("\n", 0, at) + 1 :].partition("\n")[0]
    return len(line) < _LONGEST_MASTHEAD and bool(_GAZETTE.search(line))


def _title(opening: Passage, plain: str) -> list[Span]:
    """The first sentences, from one that is surely of the opening."""
    sentences = [each for each in opening.sentences if not _is_masthead(plain, each.start)]
    likely = [each for each in sentences if each.opening > _LIKELY]
    first = [each for each in sentences if likely and 0 <= each.start - likely[0].start < _TITLE_BLOCK]
    return [Span(**dict(opening.view.quote(each.start, each.end)), label="DATE") for each in first]


def _date_at(span: Span, view: View, plain: str) -> Iterator[Said]:
    """As written, unless its words give another date once they are mended, or the title must give the year."""
    start, end = view.locate(span)
    origin = max(0, start - _BEFORE_DATE)
    chance = min(1, 2 * span.confidence)  # much of its doubt is about its edges, which parsing has settled
    dates = find_dates(plain[origin : end + _REST_OF_DATE].replace("\n", " "))
    placed: list[tuple[int, int, date | None]] = [(origin + first, origin + last, day) for first, last, day in dates]
    written = [(first, last, day) for first, last, day in placed if start < last and first < end]
    for first, last, day in written or [(start, end, None)]:
        is_in_figures = day and plain[first].isdigit() and plain[last - 1].isdigit()
        mended = day if is_in_figures else _mended_date(plain, first, last, needs_year=not day) or day
        if mended:
            yield Fact(**dict(view.quote(first, last)), value=mended.isoformat()), chance / (1 if day else 2)


def _mended_date(plain: str, start: int, end: int, needs_year: bool) -> date | None:
    words = _mended(plain[max(0, start - _BEFORE_DATE) : end + _REST_OF_YEAR])
    # A stop may be a speck, but after "mil" it ends the year.
    words = [word for at, word in enumerate(words) if word not in ",.;" or "mil" in words[:at]]
    months = [at for at, word in enumerate(words) if word in MONTHS]
    years = set(_OWN_YEAR.findall(plain, 0, end)) if needs_year and months else set()
    wordings = [words, *([[*words[: months[0] + 1], *years]] if len(years) == 1 else [])]
    return next((day for wording in wordings for *_, day in find_dates(" ".join(wording))), None)


def _number_at(span: Span, view: View, plain: str) -> Iterator[Said]:
    start, end = view.locate(span)
    found = _NUMBER.search(plain[start : end + 8].replace("\n", " "))
    mended = _NUMBER.search(" ".join(_mended(plain[start:end])))
    if mended and not mended[1][0].isdigit() and (not found or len(mended[1]) > len(found[1])):
        yield Fact(**dict(view.quote(start, end)), value=str(number_value(mended[1]))), span.confidence
    elif found and start + found.start() < end:
        figures = found[1][:-1] if _ends_in_misread_sign(found[1], start + found.end(), view, plain) else found[1]
        value = f"{number_value(figures.replace(' .', '.'))}{(found[2] or '').upper()}"
        yield Fact(**dict(view.quote(start + found.start(), start + found.end())), value=value), span.confidence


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
        words.append(_SHORT_SLIPS.get(word) or _respelt(word))
    return words


def _respelt(word: str) -> str:
    """OCR writes "~" for what it cannot read, and that may be two letters."""
    if word in _WORDS or len(word) < _SHORTEST_MISREAD:
        return word
    alike = get_close_matches(
        word, [each for each in _WORDS if abs(len(each) - len(word)) < 2], 2, _ALIKE - 0.15 * ("~" in word)
    )
    return alike[0] if len({number_value(each) if each in COUNTING_WORDS else each for each in alike}) == 1 else word
