"""Mend the edges of names, which the tagger has seen too few of to be sure about."""

import re
from collections.abc import Iterator, Sequence

from hybrid_ie.core.document import Span, Tokens
from hybrid_ie.core.folding import fold
from hybrid_ie.members.meeting.roll import NAMES
from hybrid_ie.portuguese.name_words import GIVEN_NAMES, PARTICLES, SURNAMES, TITLES, may_be_name
from hybrid_ie.portuguese.roles import role_at
from hybrid_ie.text.passages import Passage

_TWO_NAMES = re.compile(r"\S+\s\S.*?(\s[eE]\s)(\S+)\s\S", re.S)
_FIRST_WORD = re.compile(r"[^\W\d]+\.?\s+")
_STRAY_WORDS = re.compile(r"(?:\s(?:[a-z]|d[aeo]s?|com|em|pel[ao]s?\b.*))+$", re.S)
_CAPITALISED, _JOINT = r"[A-ZÀ-Ý][a-zà-ÿ]+", r"[,;] | e "
_LISTED = re.compile(
    rf"(?P<before>{_JOINT})?(?P<name>{_CAPITALISED}(?: (?:d[aeo]s? )?{_CAPITALISED}){{0,6}})(?=(?P<after>{_JOINT})?)"
)
_NEXT_WORD = re.compile(r" (?:(?i:d[aeo]s?) )?([A-ZÀ-Ý][^\W\d]+)")


def rejoined(spans: Sequence[Span], opening: Passage) -> list[Span]:
    """The tagger may split a name at a rare word, or at one that a scan split: "Lúcio Eustá" and "quio Paz"."""
    whole, text = list[Span](), opening.view.source
    for span in spans:
        last = whole[-1] if whole and {whole[-1].label, span.label} <= set(NAMES) else None
        if last and text[last.end : span.start].isspace() and _goes_on(last, span, text):
            whole[-1] = last.model_copy(update={"end": span.end, "text": text[last.start : span.end]})
        else:
            whole.append(span)
    return whole


def _goes_on(first: Span, second: Span, text: str) -> bool:
    """A line's end parts two names, unless the list has commas for that."""
    if second.text[0].islower():
        return not first.text.islower()
    is_one_word = any(sum(word[0].isupper() for word in each.text.split()) == 1 for each in (first, second))
    has_commas = text[max(0, first.start - 4) : first.start].rstrip().endswith((",", " e"))
    return is_one_word and (has_commas or text[first.end : second.start] == " ")


def mended(span: Span, opening: Passage) -> Iterator[Span]:
    """A list that was taken for one name is parted, a title is left out, and a place's name is read to its end."""
    place, text = opening.locate(span), opening.text
    if not place or span.label not in (*NAMES, "PLACE"):
        yield span
        return
    start, end = place
    if span.label == "PLACE":
        places = [(start, _place_end(text, start, end))]
    else:
        places = [name for line in _lines(span, opening, start, end) for name in _names(text, *line)]
    for quote in filter(None, (opening.quote(*each) for each in places)):
        yield span.model_copy(update=dict(quote))


def passed_over(spans: Sequence[Span], opening: Passage) -> Iterator[Span]:
    """Names that the tagger left out of a list, beside one that it marked. The roll decides what they are."""
    text, placed = opening.text, [(place, span.label) for span in spans if (place := opening.locate(span))]
    taken = Tokens(sorted(place for place, _ in placed))
    starts, ends = ({place[side] for place, label in placed if label in NAMES} for side in (0, 1))
    for found in _LISTED.finditer(text):
        first, stop = taken.touched(*found.span("name"))
        beside = (found["before"] and found.start() in ends, found["after"] and found.end("after") in starts)
        words = fold(found["name"]).split()
        is_plain = any(beside) and len(words) > 1 and words[0] in GIVEN_NAMES
        is_nickname = all(beside) and may_be_name(words[0]) and not _is_title(f"{words[0]} ")
        if first >= stop and (is_plain or is_nickname) and (quote := opening.quote(*found.span("name"))):
            yield Span(**dict(quote), label="NAME", confidence=0)


def _lines(span: Span, opening: Passage, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Where the view has a name to a line, a span may have run into the next."""
    shift = start - opening.view.locate(span)[0]
    for edge in [each.start + shift for each in opening.sentences if start < each.start + shift < end]:
        before, after = (fold(opening.text[slice(*side)]).split() for side in ((start, edge), (edge, end)))
        if min(len(before), len(after)) > 1 and after[0] not in SURNAMES | PARTICLES:
            yield start, edge - 1
            start = edge
    yield start, end


def _names(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while (first := _FIRST_WORD.match(text, start, end)) and _is_title(fold(first[0])):
        start = first.end()
    while (found := _TWO_NAMES.match(text, start, end)) and fold(found[2]) not in SURNAMES:
        yield start, found.start(1)
        start = found.end(1)
    yield start, start + len(_STRAY_WORDS.sub("", text[start:end]))


def _is_title(plain: str) -> bool:
    return bool(TITLES.match(plain) or role_at(plain, 0, None))


def _place_end(text: str, start: int, end: int) -> int:
    while (word := _NEXT_WORD.match(text, end)) and may_be_name(fold(word[1])) and fold(word[1]) not in GIVEN_NAMES:
        if word[1].isupper() != text[end - 1].isupper() or fold(word[1]) in ("estado", "camara", "assembleia"):
            break
        end = word.end()
    return end
