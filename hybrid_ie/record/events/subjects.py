"""The words that tell a reader what a vote was about."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hybrid_ie.core.document import Quote
from hybrid_ie.portuguese.numbers import NUMBER
from hybrid_ie.portuguese.papers import SAYS_NOTHING
from hybrid_ie.record.events.minute import Mark, Minute, Vote
from hybrid_ie.text.furniture import is_letterhead

_NUMBERING = re.compile(
    r"(?:(?:ponto|item) \S+|[ivx]+(?=\.| ?[-–] )|[a-z]\))?(?:\W|\d++(?:\.?[ºª](?! \w))?(?!\.?[ºª]))*"
)
_PART = re.compile(rf"(?:ponto|alinea|numero)s? (?:n\W*[oº]?\W*)?(?:{NUMBER}|[a-z]\b|[ivx]+\b)[\W\d]*")
_WORD = re.compile(r"[a-z][a-z-]{3,}")
_ASIDE = re.compile(r"\([^)]*\)|,? no (?:valor|montante) de .*|\bd[oa] (?:ver\.|vereadora?|deputad[oa]) [^,]*")
_PAPER_NUMBER = re.compile(r"\d+(?:[./-]\d+)*")
_REST_OF_NUMBER = re.compile(r"(?<=\d)(?:[.,/]\d+)+(?: (?:euros|€))?")
_LONGEST_HEADING = 250

_Range = tuple[int, int]


class Subject(NamedTuple):
    quote: Quote | None
    is_guess: bool = False


def read_subject(vote: Vote, minute: Minute) -> Subject:
    """The subject span or, where it says little, the item's fuller mention of the same matter."""
    mark, heading = vote.subject, _heading(vote, minute)
    if not mark or is_letterhead(minute.text[mark.start : mark.end]):
        return Subject(minute.view.quote(*heading) if heading else None, is_guess=True)
    if heading and any(other.label == "VOTING" for other in minute.marks_between(*heading)):
        heading = None  # the item opens with an earlier vote
    if _PART.fullmatch(minute.words(mark)) and heading and heading[1] < mark.start and _telling(heading, minute):
        return _paper_of(mark, heading, vote, minute)
    rest = _REST_OF_NUMBER.match(minute.plain, mark.end)
    own = (mark.start, rest.end() if rest else mark.end)
    said = _telling(own, minute)
    mentions = _mentions(mark, heading, vote, minute) if len(said) < 2 else ()
    return Subject(minute.view.quote(*next((place for place in mentions if _telling(place, minute) > said), own)))


def _paper_of(point: Mark, heading: _Range, vote: Vote, minute: Minute) -> Subject:
    """The paper that "o ponto 2" is part of. A quote that cannot reach the point names more than was voted."""
    item = minute.item_start(point.start)
    if minute.plain[item : heading[0]].strip(" .:-–\n") == minute.words(point):
        return Subject(minute.view.quote(*heading))  # it is the item's own number
    if vote.lead_in == item and point.end < min(vote.voting.start, minute.sentence(heading[1] + 2)[1] + 1):
        return Subject(minute.view.quote(heading[0], point.end))
    return Subject(minute.view.quote(*heading), is_guess=True)


def _telling(place: _Range, minute: Minute) -> set[str]:
    """The words that say what the matter is."""
    words = _WORD.findall(_ASIDE.sub("", minute.plain[slice(*place)].lstrip("(")))
    return {word for word in words if not SAYS_NOTHING.fullmatch(word)}


def _mentions(subject: Mark, heading: _Range | None, vote: Vote, minute: Minute) -> Iterator[_Range]:
    """Places before the vote that may name the same matter at more length, the likeliest first."""
    if subject.start < vote.start:
        yield _title(subject.start, vote, minute)
    words = minute.words(subject)
    # A paper with a number is the same paper only where the number is the same.
    keys = _PAPER_NUMBER.findall(_ASIDE.sub("", words)) or _WORD.findall(words.removeprefix("presente "))
    if not keys:
        return
    same = re.compile(rf"(?<![\w/]){re.escape(keys[0])}(?![\w/])")
    in_heading = heading and heading[1] < subject.start and same.search(minute.plain, *heading)
    if heading and in_heading and minute.is_first_in_item(vote):
        yield heading
    for found in same.finditer(minute.plain, vote.lead_in, min(subject.start, vote.start)):
        named = minute.plain.rfind(words.partition(" ")[0], minute.sentence(found.start())[0], found.end())
        yield _title(named if named >= 0 else found.start(), vote, minute)
    if heading and in_heading:
        yield heading


def _heading(vote: Vote, minute: Minute) -> _Range | None:
    item = minute.item_start(vote.start)
    while item < vote.start and (item in minute.furniture or is_letterhead(minute.text[slice(*minute.sentence(item))])):
        item = max(item, minute.sentence(item)[1]) + 1
    numbering = _NUMBERING.match(minute.plain, item, min(vote.start, item + _LONGEST_HEADING))
    start, end = _title(numbering.end() if numbering else vote.start, vote, minute)
    return (start, end) if end - start > 3 else None


def _title(start: int, vote: Vote, minute: Minute) -> _Range:
    """From here to the end of the sentence. A line with only a paper's number takes in the title below it."""
    end = minute.sentence(start)[1]
    is_open = minute.text.startswith("\n", end) and minute.text[end - 1] != "." and end + 1 not in minute.furniture
    if is_open and not _telling((start, end), minute):
        end = minute.sentence(end + 1)[1]
    end = min(end, vote.start, *(mark.start for mark in minute.voters_between(start, end)))
    if end - start > _LONGEST_HEADING:
        end = minute.text.rfind(" ", start, start + _LONGEST_HEADING)
    return start, start + len(minute.text[start : max(start, end)].rstrip(" \n.,:;"))
