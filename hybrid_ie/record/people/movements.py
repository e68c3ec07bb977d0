"""When each member may have been out of the room. Every doubt widens the time away."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf

from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese.numbers import NUMBER
from hybrid_ie.record.people.council import Council, Person
from hybrid_ie.record.people.moves import Move
from hybrid_ie.record.people.remarks import Remark, find_remarks
from hybrid_ie.text.view import View

_OTHER_ITEMS = re.compile(
    rf"\b(?:ponto|item) (?:n\W*[º°o]?\W*)?(?:\d|{NUMBER})|\b(?:pontos|itens|propostas|deliberacoes|assuntos|votacoes)\b"
    r"|\b(?:primeir|segund|terceir|ultim|anterior)\w* (?:ponto|votacao|parte)|\bponto anterior"
)
_TIME = re.compile(r"\d ?(?:h|:\d)|\b(?:horas|apos|depois|antes|tarde|atras\w+|durante|decorrer)\b")
_PART_OF_THE_TIME = re.compile(
    r"\b(?:a partir|ate|desde|ponto|parcial\w*|apenas|chegou|entrou|saiu|ausentou)\b|\(\D*\d+[h:]"
)
# Straight after a name, or its party: a footnote's mark, or a reason to be elsewhere.
_ANNOTATED = re.compile(
    r"(?: ?\([^()\n]*\))? ?(?:\(?\*(?!\*\*)|\(f\)|[(–-][^()\n,]*"
    r"(?:ferias|doen[ct]|suspens|licenca|direito a voto|representacao do municipio))"
)
_NOT_SO = re.compile(r"\b(?:nao|sem|nem|que)\b")
_AFTER_THE_LIST = 400
_BETWEEN_NAMES = 120


@dataclass
class _Away:
    start: float = 0
    end: float = inf
    awaits_return: bool = False
    plainly: bool = False


class Movements:
    """`items` and `votes` are the offsets in the view of each agenda item and each voting word."""

    def __init__(self, view: View, council: Council, items: Sequence[int], votes: Sequence[int]) -> None:
        self._items, self._votes = items, sorted(votes)
        self._away: dict[Person, list[_Away]] = defaultdict(list)
        self.arrived: set[Person] = set()
        self._entries = sorted(
            ((*view.locate(p.attendee), p) for p in council.listed if p.attendee), key=lambda e: e[0]
        )
        if self._entries and votes:
            self._read_list(view.text)
            for remark in find_remarks(view.text, council):
                self._read(remark)

    def in_doubt(self, person: Person, offset: int) -> bool:
        return any(away.start <= offset < away.end for away in self._away.get(person, ()))

    def has_left(self, person: Person, offset: int) -> bool:
        return any(away.plainly and away.start <= offset < away.end for away in self._away.get(person, ()))

    def _read_list(self, text: str) -> None:
        """An entry such as "(a partir das 11h)" may be about the name on either side of it."""
        end = self._entries[-1][1]
        tail = re.split(r"\n|\. ", text[end : end + _BETWEEN_NAMES])[0]
        for (_, start, left), (stop, _, right) in pairwise(
            [*self._entries, (end + len(tail), 0, self._entries[-1][2])]
        ):
            after = fold(text[start : min(stop, start + _BETWEEN_NAMES)])
            if _PART_OF_THE_TIME.search(after) or _ANNOTATED.match(after):
                self._away[left].append(_Away())
            if _PART_OF_THE_TIME.search(fold(text[max(start, stop - _BETWEEN_NAMES) : stop])):
                self._away[right].append(_Away())

    def _read(self, remark: Remark) -> None:
        moves = remark.moves
        lists_absent = any(remark.start <= start < remark.end and not p.present for start, _, p in self._entries)
        if lists_absent and Move.LEAVES not in moves and Move.ARRIVES not in moves:
            return
        left = moves.get(Move.LEAVES, moves.get(Move.MAY_LEAVE))
        if Move.ARRIVES in moves and remark.attributed:
            self.arrived.update(remark.people)
        for person in remark.people:
            if self._is_out_of_place(remark):
                self._away[person].append(_Away())
            elif left is not None:
                back = moves.get(Move.ARRIVES, -1) > left and not _NOT_SO.search(
                    remark.plain, left, moves[Move.ARRIVES]
                )
                start, end = self._around(remark)
                plainly = Move.LEAVES in moves and remark.attributed and not _NOT_SO.search(remark.plain, 0, left)
                self._away[person].append(_Away(start, end if back else inf, not back, plainly))
            elif Move.STANDS_ASIDE in moves:
                self._away[person].append(_Away(*self._around(remark)))
            else:
                self._arrive(person, remark)

    def _is_out_of_place(self, remark: Remark) -> bool:
        """Whether it tells of another moment than the one where it stands, so that any vote may be meant."""
        in_opening = remark.start < min(self._votes[0], self._entries[-1][1] + _AFTER_THE_LIST)
        in_closing = remark.start > self._votes[-1] and set(remark.moves) != {Move.STANDS_ASIDE}
        apart = (in_opening and Move.ARRIVES in remark.moves) or in_closing
        # Not taking part is told of an item, and the opening is none.
        of_no_item = in_opening and set(remark.moves) == {Move.STANDS_ASIDE} and self._ends_before_votes(remark)
        return bool(of_no_item or _OTHER_ITEMS.search(remark.plain) or (apart and _TIME.search(remark.plain)))

    def _ends_before_votes(self, remark: Remark) -> bool:
        return bisect_right(self._items, remark.start) < bisect_right(self._items, self._votes[0])

    def _arrive(self, person: Person, remark: Remark) -> None:
        left = [away for away in self._away[person] if away.awaits_return]
        if not left:
            self._away[person].append(_Away(end=remark.end if _NOT_SO.search(remark.plain) else remark.start))
        alone = remark.attributed and len(remark.people) == 1
        for away in left if alone and not _NOT_SO.search(remark.plain) else ():
            away.end, away.awaits_return = remark.start, False

    def _around(self, remark: Remark) -> tuple[float, float]:
        """The remark's item and, unless it follows a vote there, as far as the next vote."""
        at = bisect_right(self._items, remark.start)
        start, end = self._items[at - 1], self._items[at] if at < len(self._items) else inf
        passed = bisect_right(self._votes, remark.end)
        follows_vote = passed and self._votes[passed - 1] >= start and not re.search("seguinte|proxim", remark.plain)
        following = self._votes[passed : passed + 1]
        if not follows_vote and passed and not (following and following[0] < end):
            # An item with no vote may be the tail of the one before, cut off by something like a heading.
            start = self._votes[passed - 1]
        return start, end if follows_vote else max([end, *(vote + 1 for vote in following)])
