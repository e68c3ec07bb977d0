"""Where each voter's name starts and ends."""

import re
from collections.abc import Iterator
from dataclasses import replace

from hybrid_ie.portuguese.roles import role_at
from hybrid_ie.record.events.minute import Mark, Minute
from hybrid_ie.record.people.wording import read_wording

_DETERMINER = re.compile(r"(?:(?:(?:d|pel)?[ao]s?|de) (?=\S))?")
_SEPARATOR = re.compile(r"[,;] (?:e )?| [e/] ")
_SHORTENED = re.compile(r"(?:\b(?i:ind|indep)|\.[A-Z])\.$")


def is_person(text: str) -> bool:
    """Whether it opens with a name of two words or more."""
    return any(len(name.split()) > 1 and text.startswith(name) for name in read_wording(text, None).names[:1])


def whole_marks(marks: list[Mark], minute: Minute) -> list[Mark]:
    """A voter that was marked in two pieces is made whole: a name cut at a line's end, or "Grupos" and "do PS"."""
    whole: list[Mark] = []
    for mark in marks:
        if whole and whole[-1].label == mark.label and _goes_on(whole[-1], mark, minute):
            whole[-1] = replace(whole[-1], end=mark.end)
        else:
            whole.append(mark)
    return whole


def _goes_on(first: Mark, second: Mark, minute: Minute) -> bool:
    name = minute.text[first.start : second.end]
    if minute.text[first.end : second.start] != " ":
        return False
    opening = read_wording(minute.text[first.start : first.end], None)
    if not (opening.names or opening.parties):
        return minute.plain.startswith(("do ", "da ", "dos ", "das "), second.start)
    # In a list with one name to a line, the line holds nothing else.
    source, start = minute.view.source, first.span.start
    shares_line = any(map(str.isalpha, source[source.rfind("\n", 0, start) + 1 : start]))
    return (
        shares_line and "\n" in source[first.span.end : second.span.start] and read_wording(name, None).names == [name]
    )


def names_in(mark: Mark, minute: Minute) -> Iterator[tuple[int, int]]:
    for start, end in _split(mark, minute):
        if (bracket := minute.text.rfind(" (", start + 1, end)) > minute.text.rfind(")", start, end):
            end = bracket
        yield start, end + bool(minute.text.startswith(".", end) and _SHORTENED.search(minute.text[start : end + 1]))


def _split(mark: Mark, minute: Minute) -> Iterator[tuple[int, int]]:
    """Parts "Ana Reis e Rui Melo" and "PS e PSD", but not "Rui Costa e Silva" or "Nós, Cidadãos"."""
    start = _bare(mark.start, mark.end, minute)
    separators = list(_SEPARATOR.finditer(minute.plain, start, mark.end))
    if separators and (role := role_at(minute.plain, start, None)) and role[1].plural:
        start = role[0] + 1 if is_person(minute.text[role[0] + 1 : separators[0].start()]) else start
    for at, separator in enumerate(separators, 1):
        end = separators[at].start() if at < len(separators) else mark.end
        following = _bare(separator.end(), end, minute)
        if _stands_alone(minute.text[start : separator.start()]) and _stands_alone(minute.text[following:end]):
            yield start, separator.start()
            start = following
    yield start, mark.end


def _bare(start: int, end: int, minute: Minute) -> int:
    return found.end() if (found := _DETERMINER.match(minute.plain, start, end)) else start


def _stands_alone(text: str) -> bool:
    wording = read_wording(text, None)
    return is_person(text) or bool(wording.parties and not wording.roles) or (text.isupper() and len(text) < 5)
