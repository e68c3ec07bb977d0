"""Who is in the room at each place in a minute. Offsets are the view's."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese.parties import share_party
from hybrid_ie.portuguese.sentences import sentence_around
from hybrid_ie.portuguese.stances import ARRIVES
from hybrid_ie.record.people.absences import Extent, excused, told_absences
from hybrid_ie.record.people.council import Council
from hybrid_ie.record.people.mentions import may_mean, unnamed
from hybrid_ie.record.people.person import Person
from hybrid_ie.record.people.wording import Wording

_ARRIVES = re.compile(rf"\b(?:{ARRIVES})")
_WITH_THEIR_BENCH = re.compile(r"\b(?:sua bancada|seu grupo|seus colegas de)")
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
            self._follow_the_text()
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
                self._leave(people if people or wording.names else unnamed(wording, start, self._council), start)

    def _follow_the_text(self) -> None:
        for people, at, extent in told_absences(self._council, self._items):
            if extent is Extent.ITEM:
                self._aside[bisect_right(self._items, at)] |= people
            elif extent is Extent.FROM_HERE:
                self._leave(people, at)
            else:
                self._unplaced |= people
        self._unplaced |= excused(self._council) - self.arrivals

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
        if _WITH_THEIR_BENCH.search(self._sentence(at)):
            people = people | {
                other for other in self._council.listed for one in people if _may_sit_together(one, other)
            }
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


def _may_sit_together(one: Person, other: Person) -> bool:
    return not (one.party and other.party) or share_party(one.party, other.party)
