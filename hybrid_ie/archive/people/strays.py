"""Tell a guest whom a list was misread to hold from a member who seldom sat."""

from collections import Counter

from hybrid_ie.archive.councils.mentions import Mention
from hybrid_ie.archive.people.evidence import Evidence, Key, Name, Roll

_RARE = 2  # days
_ENOUGH_DAYS = 6
_USUALLY = 0.6


def strays(evidence: Evidence, groups: list[list[Name]]) -> set[Name]:
    """The names that nothing shows to be a member's."""
    unvouched = [group for group in groups if not any(each.is_vouched for name in group for each in name.mentions)]
    found = {name for group in unvouched if not any(name.seats for name in group) for name in group}
    lists = [roll for roll in evidence.rolls if roll.listed]
    if len({day for roll in lists for day in roll.dates.values()}) < _ENOUGH_DAYS:
        return found
    rare = [group for group in unvouched if len({day for name in group for day in name.dates.values()}) <= _RARE]
    seats = _usual_size(lists)
    for group in rare:
        if all(_stands_out(mention, roll, seats) for mention, roll in _sightings(group)):
            found.update(group)
    # With the plain guests gone, a list may still have more present than there are seats.
    gone = {name.key for name in found}
    for group in rare if seats else ():
        if all(_present(roll, evidence, gone) > (seats or 0) for _, roll in _sightings(group)):
            found.update(group)
    return found


def _sightings(group: list[Name]) -> list[tuple[Mention, Roll]]:
    mentions = [each for name in group for each in name.mentions.items()]
    return [(mention, roll) for mention, rolls in mentions if mention.is_listed and mention.is_sure for roll in rolls]


def _stands_out(mention: Mention, roll: Roll, seats: int | None) -> bool:
    """It has no party where the others have one, or comes after a list that is full without it."""
    gives_parties = 2 * sum(bool(each.party) for each in roll.listed) > len(roll.listed)
    is_full = seats is not None and sum(not each.is_apart for each in roll.listed) >= seats
    return (gives_parties and not mention.party) or (mention.is_apart and is_full)


def _present(roll: Roll, evidence: Evidence, without: set[Key]) -> int:
    return sum(mention.part == "present" and evidence.key_of(mention) not in without for mention in roll.listed)


def _usual_size(lists: list[Roll]) -> int | None:
    """The number of seats, where most lists have the same length."""
    sizes: Counter[int] = Counter()
    for roll in lists:
        sizes[len(roll.listed)] += len(roll.dates)
    size = max(sizes, key=sizes.__getitem__)
    return size if sizes[size] >= _USUALLY * sizes.total() else None
