"""A person's party at each date, and their terms."""

from bisect import bisect_left
from collections import Counter, defaultdict
from datetime import date
from itertools import groupby

from hybrid_ie.archive.people.evidence import Name
from hybrid_ie.archive.people.records import Service
from hybrid_ie.portuguese.mandates import mandate_of, mandates_of

_SLIP_DAYS, _SLIP_MEETINGS = 120, 3

#: A party, and the days on which it is given with no other between them.
Run = tuple[str, list[str]]


class Career:
    def __init__(self, names: list[Name]) -> None:
        self._brazilian = names[0].brazilian
        self._dates: dict[int, str] = {}
        seated: set[str] = set()
        given: dict[str, set[str]] = defaultdict(set)
        for mention, dates in (each for name in names for each in name.dates_by_mention.items()):
            self._dates |= dates
            seated.update(dates.values() if mention.is_a_seat else ())
            if mention.party:
                given[mention.party].update(dates.values())
        self._mandates = set(mandates_of(sorted(seated - {""}), self._brazilian))
        self._undated_party = next(iter(given)) if len(given) == 1 else None
        runs = _without_slips(_runs(given))
        self._parties = {day: party for party, days in runs for day in days}
        self._days = list(self._parties)

    def serves_on(self, day: str) -> bool:
        """Whether they surely sat in that mandate. If not, a faint reading of their name there is somebody else's."""
        return not (day and self._mandates) or mandate_of(day, self._brazilian) in self._mandates

    def party_on(self, day: str) -> str | None:
        """The one that is given just before and just after, within that mandate. Across a change it is not known."""
        if not day or day in self._parties:
            return self._parties.get(day, self._undated_party)
        parties = {self._parties[each] for each in days_beside(day, self._days, self._brazilian)}
        return parties.pop() if len(parties) == 1 else None

    def terms(self) -> list[Service]:
        meetings = Counter(self._dates.values())
        parties = self._parties | {day: self.party_on(day) for day in meetings.keys() - self._parties.keys()}
        terms = [Service(party=parties[""], start=None, end=None, meetings=meetings[""])] if "" in meetings else []
        for in_mandate in mandates_of(sorted(meetings.keys() - {""}), self._brazilian).values():
            for party, run in groupby(in_mandate, parties.__getitem__) if self.serves_on(in_mandate[0]) else ():
                days = list(run)
                count = sum(map(meetings.__getitem__, days))
                terms.append(Service(party=party, start=days[0], end=days[-1], meetings=count))
        return terms


def days_beside(day: str, days: list[str], brazilian: bool) -> list[str]:
    """Of these days in order, the last before it and the first from it on, if they are of its mandate."""
    at = bisect_left(days, day)
    return [each for each in days[max(0, at - 1) : at + 1] if mandate_of(each, brazilian) == mandate_of(day, brazilian)]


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
