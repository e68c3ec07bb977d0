"""Give each thing the address that it had, or else one that nothing has ever had."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import count
from typing import Protocol, TypeVar

from hybrid_ie.site.continuity.ledger import Entry, Ledger, Marks


class Addressed(Protocol):
    #: Before `settle`, empty or the one that it should take if it is new.
    address: str


Thing = TypeVar("Thing", bound=Addressed)


def settle(ledger: Ledger, section: str, things: Mapping[Thing, Marks], today: str, *, merge: bool = True) -> None:
    """With `merge`, an address that is left over leads to the thing that shares a mark with it."""
    earlier = {address: entry for address, entry in ledger.entries.items() if address.startswith(f"{section}/")}
    holders = _holders(earlier)
    kept = _kept(list(things.values()), holders)
    left_over = earlier.keys() - kept.values()
    for place, (thing, marks) in enumerate(things.items()):
        thing.address = kept.get(place) or _free(thing.address or f"{section}/{marks[0][0]}", ledger)
        entry = ledger.entries.setdefault(thing.address, Entry(marks=marks))
        entry.marks, entry.moved_to, entry.gone = marks, None, None
    for thing, marks in things.items() if merge else ():
        for address in (address for rank in marks for mark in rank for address in holders.get(mark, ())):
            if address in left_over:
                left_over.remove(address)
                earlier[address].moved_to, earlier[address].gone = thing.address, None
    for address in left_over:
        if not earlier[address].moved_to:
            earlier[address].gone = earlier[address].gone or today


def _holders(entries: dict[str, Entry]) -> dict[str, list[str]]:
    """The addresses that have each mark: first those for which it is surest, then those still in use."""
    held = [
        (rank, bool(entry.gone or entry.moved_to), address, mark)
        for address, entry in entries.items()
        for rank, marks in enumerate(entry.marks)
        for mark in marks
    ]
    holders = defaultdict(list)
    for *_, address, mark in sorted(held):
        holders[mark].append(address)
    return holders


def _kept(things: list[Marks], holders: dict[str, list[str]]) -> dict[int, str]:
    kept: dict[int, str] = {}
    taken: set[str] = set()
    for rank in range(max(map(len, things), default=0)):
        for place, marks in enumerate(things):
            free = (address for mark in marks[rank] for address in holders.get(mark, ()) if address not in taken)
            if place not in kept and (address := next(free, None)):
                kept[place] = address
                taken.add(address)
    return kept


def _free(address: str, ledger: Ledger) -> str:
    numbered = (f"{address}-{number}" if number > 1 else address for number in count(1))
    return next(each for each in numbered if each not in ledger.entries)
