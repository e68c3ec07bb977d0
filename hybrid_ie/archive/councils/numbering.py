"""Check a council's dates against the run of its minutes' numbers."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hybrid_ie.archive.councils.records import MeetingDoubt
from hybrid_ie.portuguese.mandates import mandate_of

_NEVER_RESTARTS = 250  # a lower number may be of a run that starts again each year or mandate, or for each kind


class Numbered(NamedTuple):
    number: int
    date: str
    meeting: int
    kind: str | None = None
    #: As in "Ata n.º 7/2024", or else its date's.
    year: str = ""


def contradictions(meetings: Iterable[Numbered], brazilian: bool) -> Iterator[tuple[int, MeetingDoubt]]:
    """Where two contradict each other and the rest of the run does not tell which is wrong, both are in doubt."""
    runs: dict[object, list[Numbered]] = defaultdict(list)
    for each in meetings:
        restarts = each.number < _NEVER_RESTARTS
        runs[restarts and (each.year[-2:], mandate_of(each.date, brazilian), each.kind == "extraordinary")].append(each)
    for run in runs.values():
        run.sort()
        days = Counter(number for number, _ in {(each.number, each.date) for each in run})
        yield from ((each.meeting, MeetingDoubt.NUMBER_REPEATED) for each in run if days[each.number] > 1)
        yield from ((each.meeting, MeetingDoubt.DATE_OUT_OF_ORDER) for each in _out_of_order(run))


def _out_of_order(run: list[Numbered]) -> list[Numbered]:
    """Those that some longest sequence of rising dates leaves out."""
    days = [int(each.date.replace("-", "")) for each in run]
    up_to, onwards = _longest_ending_at(days), _longest_ending_at([-day for day in reversed(days)])[::-1]
    longest = max(up_to)
    places = [before if before + after - 1 == longest else 0 for before, after in zip(up_to, onwards, strict=True)]
    rivals = Counter(places)
    return [each for each, place in zip(run, places, strict=True) if not place or rivals[place] > 1]


def _longest_ending_at(values: list[int]) -> list[int]:
    lowest_ends: list[int] = []
    lengths = []
    for value in values:
        place = bisect_right(lowest_ends, value)
        lowest_ends[place : place + 1] = [value]
        lengths.append(place + 1)
    return lengths
