"""Who is in the room at each place in a minute. Offsets are the view's."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese.sentences import sentence_around
from hybrid_ie.portuguese.stances import ARRIVES, PLAINLY_LEAVES, PLAINLY_STANDS_ASIDE
from hybrid_ie.record.people.council import Council
from hybrid_ie.record.people.mentions import may_mean, speaks_of_members
from hybrid_ie.record.people.person import Person
from hybrid_ie.record.people.wording import Wording

_PLAINLY_OUT = re.compile(rf"\b(?:(?P<leaves>{PLAINLY_LEAVES})|{PLAINLY_STANDS_ASIDE})")
_ARRIVES = re.compile(rf"\b(?:{ARRIVES})")
_SEVERAL_VOTES = re.compile(r"pontos|votacoes|deliberacoes")
_EXCUSED = re.compile(r"justific\w+ (?:as? )?(?:ausencia|falta)s? (?=d[oa]s? (?:sr|senhor|ver|edi|deput))")
_ANOTHER_TIME = re.compile(r"\b(?:anterior|passad|ultim|proxim|d[oe] dia|(?:sessao|reuniao)[a-z ]* de \d)")
_END_OF_NAMES = re.compile(r"[;:]| (?:que|por|pel[oa]|sendo|substitu)")
_NAMES_EXCUSED = 200  # characters
_END_OF_THE_OPENING = 400  # characters after the attendance list


class _Move(NamedTuple):
    at: int
    arrives: bool


class Room:
    """`items` and `votes` are the offsets of each agenda item and each voting word."""

    def __init__(self, council: Council, items: Sequence[int], votes: Sequence[int]) -> None:
        self._council, self._view, self._items, self._votes = council, council.view, items, votes
        self._moves: dict[Person, list[_Move]] = defaultdict(list)
        self._aside: dict[int, set[Person]] = defaultdict(set)  # by item
        self._unplaced: set[Person] = set()  # they came or went, and it is not known at which vote
        self._strangers = 0
        self.arrivals: set[Person] = set()
        if council.listed:
            self._follow_movements()
            self._check_the_text()
            self._check_for_excuses()
        #: Everyone who is listed, and was there at some time.
        self.seats = [person for person in council.listed if person.present or person in self.arrivals]
        self.most_votes = len(self.seats) + self._strangers

    def surely_holds(self, person: Person, at: int) -> bool:
        if person in self._unplaced or person in self._aside[bisect_right(self._items, at)]:
            return False
        moves = sorted(self._moves[person])
        if past := [move for move in moves if move.at <= at]:
            return past[-1].arrives
        return person.present and not (moves and moves[0].arrives)

    def _follow_movements(self) -> None:
        for movement in self._council.meeting.movements:
            start, end = self._view.locate(movement)
            wording = self._council.read(self._view.text[start:end])
            people = may_mean(wording, self._council)
            if movement.direction == "arrives":
                self._arrive(people, start, wording)
            else:
                self._leave(people if people or wording.names else self._unnamed(wording, start), start)

    def _arrive(self, people: set[Person], at: int, wording: Wording) -> None:
        is_known = len(people) == 1 and (wording.role or any(map(self._council.named, wording.names)))
        self._strangers += not (is_known and people.issubset(self._council.listed))
        if not is_known:
            for person in people:  # each may have been out until now, and none is known to be back
                self._moves[person] = self._moves[person] or [_Move(at, arrives=True)]
            return
        (person,) = people
        self.arrivals.add(person)
        self._moves[person].append(_Move(at, arrives=True))
        roll_end = max(self._view.locate(each.attendee)[1] for each in self._council.listed if each.attendee)
        if at < min(roll_end + _END_OF_THE_OPENING, *self._votes) and self._tells_when(at):
            self._unplaced.add(person)
        if not _ARRIVES.search(self._sentence(at)):  # it may be a departure, in words that the model does not know
            self._unplaced.add(person)
        for other in self._council.present:
            replaced = other.attendee and other.attendee.replaces
            if replaced and person in self._council.named(replaced.value):
                self._moves[other].append(_Move(at, arrives=False))

    def _leave(self, people: set[Person], at: int) -> None:
        for person in people:
            self._moves[person].append(_Move(at, arrives=False))
        if at > max(self._votes) and self._tells_when(at):
            self._unplaced |= people

    def _tells_when(self, at: int) -> bool:
        """In the opening or the closing, "às 11h" or "no ponto 3" points to another place in the meeting."""
        sentence = self._sentence(at)
        return any(map(str.isdigit, sentence)) or any(word in sentence for word in ("horas", "ponto", "tarde"))

    def _sentence(self, at: int) -> str:
        return fold(self._view.text[slice(*sentence_around(self._view.text, at))])

    def _check_the_text(self) -> None:
        """A check on the model: a sentence plainly says that a member left, or took no part in an item."""
        text, council = self._view.text, self._council
        read = [self._view.locate(movement)[0] for movement in council.meeting.movements]
        for found in _PLAINLY_OUT.finditer(fold(text[council.start : council.end])):
            start, end = sentence_around(text, council.start + found.start())
            wording = council.read(text[start:end])
            people = may_mean(wording, council) or self._unnamed(wording, start)
            if found["leaves"] and any(start <= at < end for at in read):
                continue
            # A clerk may tell of it after the vote that it bears on.
            self._aside[bisect_right(self._items, start)] |= people
            if found["leaves"]:
                self._leave(people, start)
            elif _SEVERAL_VOTES.search(fold(text[start:end])):
                self._unplaced |= people

    def _check_for_excuses(self) -> None:
        """A check on the list: someone on it as present is excused further on, and not for another meeting."""
        text, council = self._view.text, self._council
        for found in _EXCUSED.finditer(fold(text[council.start : council.end])):
            start = council.start + found.end()
            words = text[start : sentence_around(text, start)[1]][:_NAMES_EXCUSED]
            if not _ANOTHER_TIME.search(fold(words)):
                names = council.read(_END_OF_NAMES.split(words)[0]).names
                named = {person for name in names if len(people := council.named(name)) == 1 for person in people}
                self._unplaced |= {person for person in named if person.present and person not in self.arrivals}

    def _unnamed(self, wording: Wording, at: int) -> set[Person]:
        """Whom words that fit no member may mean. "Agradeceu e despediu-se" is said of the one last spoken of."""
        council, text = self._council, self._view.text
        start = sentence_around(text, at)[0]
        if not (wording.roles or wording.names) and start and text[start - 1] != "\n":
            wording = council.read(text[sentence_around(text, start - 1)[0] : start])
            if people := may_mean(wording, council):
                return people
        is_open = speaks_of_members(wording, council) or not (wording.roles or wording.names)
        return set(council.listed) if is_open else set()
