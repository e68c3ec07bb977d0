"""A person's party at each date, and their terms."""

from bisect import bisect_left
from collections import Counter, defaultdict
from datetime import date
from itertools import groupby

from hybrid_ie.archive.people.evidence import Name
from hybrid_ie.archive.people.records import Service
from hybrid_ie.portuguese.mandates import mandate_of

_SLIP_DAYS, _SLIP_MEETINGS = 120, 3

#: A party, and the days on which it is given with no other between them.
Run = tuple[str, list[str]]


class Career:
    def __init__(self, names: list[Name]) -> None:
        self._brazilian = names[0].brazilian
        seated = {day for name in names for roll in name.seats for day in roll.dates.values()}
        self._mandates = {mandate_of(day, self._brazilian) for day in seated if day}
        self._dates = {meeting: day for name in names for meeting, day in name.dates.items()}
        given: dict[str, set[str]] = defaultdict(set)
        for mention, rolls in (each for name in names for each in name.mentions.items()):
            if mention.party:
                given[mention.party].update(day for roll in rolls for day in roll.dates.values())
        self._undated_party = next(iter(given)) if len(given) == 1 else None
        runs = _without_slips(_runs(given))
        self._days = [day for _, days in runs for day in days]
        self._parties = [party for party, days in runs for _ in days]

    def serves_on(self, day: str) -> bool:
        """Whether they surely sat in that mandate. If not, a faint reading of their name there is somebody else's."""
        return not (day and self._mandates) or mandate_of(day, self._brazilian) in self._mandates

    def party_on(self, day: str) -> str | None:
        """The one that is given just before and just after, within that mandate. Across a change it is not known."""
        if not day or not self._days:
            return self._undated_party if not day else None
        at, mandate = bisect_left(self._days, day), mandate_of(day, self._brazilian)
        if self._days[at : at + 1] == [day]:
            return self._parties[at]
        near = [each for each in (at - 1, at) if 0 <= each < len(self._days)]
        parties = {self._parties[each] for each in near if mandate_of(self._days[each], self._brazilian) == mandate}
        return parties.pop() if len(parties) == 1 else None

    def terms(self) -> list[Service]:
        meetings = Counter(day for day in self._dates.values() if self.serves_on(day))
        terms = []
        for (_, party), run in groupby(sorted(meetings), self._term_of):
            days = list(run)
            count = sum(meetings[day] for day in days)
            terms.append(Service(party=party, start=days[0] or None, end=days[-1] or None, meetings=count))
        return terms

    def _term_of(self, day: str) -> tuple[int, str | None]:
        return mandate_of(day, self._brazilian) if day else 0, self.party_on(day)


def _runs(given: dict[str, set[str]]) -> list[Run]:
    """On a day with two parties, the commoner counts."""
    on_day = {day: party for party in sorted(given, key=lambda each: (len(given[each]), each)) for day in given[party]}
    on_day.pop("", None)
    return [(party, list(days)) for party, days in groupby(sorted(on_day), on_day.__getitem__)]


def _without_slips(runs: list[Run]) -> list[Run]:
    """A short run that another party both precedes and follows is a clerk's or a reader's slip."""
    for longest in sorted({len(days) for _, days in runs}):
        kept: list[Run] = []
        for run in runs:
            kept.append(run)
            if len(kept) > 2 and len(kept[-2][1]) <= longest and _is_slip(*kept[-3:]):
                kept[-3][1].extend(kept[-1][1])
                del kept[-2:]
        runs = kept
    return runs


def _is_slip(before: Run, run: Run, after: Run) -> bool:
    days = run[1]
    is_short = (
        len(days) <= _SLIP_MEETINGS or (date.fromisoformat(days[-1]) - date.fromisoformat(days[0])).days < _SLIP_DAYS
    )
    return before[0] == after[0] and is_short and len(days) < len(before[1]) + len(after[1])
