"""A check on the model: sentences that plainly put a member out of the room. Offsets are the view's."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese.agenda import cites_another_item
from hybrid_ie.portuguese.roles import ACTING_PRESIDENT, PRESIDENT
from hybrid_ie.portuguese.sentences import sentence_around
from hybrid_ie.portuguese.stances import HANDS_OVER_THE_CHAIR, PLAINLY_LEAVES, PLAINLY_STANDS_ASIDE
from hybrid_ie.record.people.council import Council
from hybrid_ie.record.people.mentions import may_mean, unnamed
from hybrid_ie.record.people.person import Person
from hybrid_ie.record.people.wording import Wording

_PLAINLY_OUT = re.compile(rf"\b(?:(?P<leaves>{PLAINLY_LEAVES})|{PLAINLY_STANDS_ASIDE})")
_SEVERAL_VOTES = re.compile(r"pontos|votacoes|deliberacoes")
_SECOND_LIST = re.compile(r"\bpresencas? na ordem do dia:")
_EXCUSED = re.compile(r"justific\w+ (?:as? )?(?:ausencia|falta)s? (?=d[oa]s? (?:sr|senhor|ver|edi|deput))")
_ANOTHER_TIME = re.compile(r"\b(?:anterior|passad|ultim|proxim|d[oe] dia|(?:sessao|reuniao)[a-z ]* de \d)")
_END_OF_NAMES = re.compile(r"[;:]| (?:que|por|pel[oa]|sendo|substitu)")
_NAMES_EXCUSED = 200  # characters, as is the next
_AN_ENTRY = 60


class Extent(Enum):
    ITEM = auto()
    FROM_HERE = auto()
    UNKNOWN = auto()


class Absence(NamedTuple):
    people: set[Person]
    at: int
    extent: Extent


def told_absences(council: Council, items: Sequence[int]) -> Iterator[Absence]:
    yield from _gone_or_aside(council, items)
    yield from _changes_of_chair(council)
    yield from _off_the_second_list(council)


def excused(council: Council) -> set[Person]:
    """Those on the list as present who are excused further on, and not for another meeting."""
    text, named = council.view.text, set[Person]()
    for found in _EXCUSED.finditer(council.plain):
        start = council.start + found.end()
        words = text[start : sentence_around(text, start)[1]][:_NAMES_EXCUSED]
        if not _ANOTHER_TIME.search(fold(words)):
            names = council.read(_END_OF_NAMES.split(words)[0]).names
            named |= {person for name in names if len(people := council.named(name)) == 1 for person in people}
    return {person for person in named if person.present}


def _gone_or_aside(council: Council, items: Sequence[int]) -> Iterator[Absence]:
    text = council.view.text
    read = [council.view.locate(movement)[0] for movement in council.meeting.movements]
    for found in _PLAINLY_OUT.finditer(council.plain):
        start, end = sentence_around(text, council.start + found.start())
        if found["leaves"] and any(start <= at < end for at in read):
            continue
        wording = council.read(text[start:end])
        people = may_mean(wording, council) or unnamed(wording, start, council)
        yield Absence(people, start, Extent.ITEM)  # a clerk may tell of it after the vote that it bears on
        sentence, item = fold(text[start:end]), items[bisect_right(items, start) - 1]
        if found["leaves"]:
            yield Absence(people, start, Extent.FROM_HERE)
        elif _SEVERAL_VOTES.search(sentence) or cites_another_item(sentence, text, item):
            yield Absence(people, start, Extent.UNKNOWN)


def _changes_of_chair(council: Council) -> Iterator[Absence]:
    """Who hands the chair over may have gone. In Brazil, who takes it has no ordinary vote."""
    text = council.view.text
    chairs = {person for person in council.listed if person.seat in (PRESIDENT, ACTING_PRESIDENT)}
    for found in HANDS_OVER_THE_CHAIR.finditer(council.plain):
        at = council.start + found.start()
        if deputies := may_mean(council.read(text[at : sentence_around(text, at)[1]]), council) - chairs:
            yield Absence(chairs | deputies if council.meeting.brazilian else chairs, at, Extent.FROM_HERE)


def _off_the_second_list(council: Council) -> Iterator[Absence]:
    """The electronic minutes of Brazilian câmaras list who was there when the voting began."""
    text = council.view.text
    if found := _SECOND_LIST.search(council.plain):
        at = council.start + found.end()
        words = text[at : at + _AN_ENTRY * len(council.listed)]
        names = council.read(words[: len(fold(words).partition("materias")[0])]).names
        if there := may_mean(Wording(names=names), council):
            yield Absence(set(council.listed) - there, at, Extent.FROM_HERE)
