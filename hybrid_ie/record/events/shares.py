"""Each group's own count of votes: "2 do PS", "PS (2)"."""

import re

from hybrid_ie.core.frame import Link
from hybrid_ie.portuguese.numbers import NUMBER, first_number
from hybrid_ie.record.events.minute import Mark, Minute, Vote

_WITHIN = 30  # characters
_BEFORE = re.compile(rf"({NUMBER})(?: ?\([\w ]+\))?(?: votos?)?(?: [-–])? ?(?:d[aeo]s? )?$")
_AFTER = re.compile(rf"(?: ?(?:\(|[-–:] ?)| )({NUMBER})(?: votos?)?(?=[),;.\n]| e |$)")


def linked_shares(vote: Vote, groups: list[Mark], minute: Minute) -> dict[Mark, int | None]:
    shares = _paired(vote.marks("SHARE"), groups, minute)
    for label in {group.label for group in groups}:
        # "3 votos contra do PS e 1 voto contra da CDU": each has a count to itself.
        side, counts = [group for group in groups if group.label == label], vote.marks(label.replace("VOTER", "COUNT"))
        if len(counts) >= len(side) > 1:
            shares = _paired(counts, side, minute) | shares
    return shares | {group: group.span.share for group in groups if isinstance(group.span, Link) and group.span.share}


def _paired(numbers: list[Mark], groups: list[Mark], minute: Minute) -> dict[Mark, int | None]:
    """A clerk puts the numbers all before their groups, or all after. One inside a group's words is that group's."""
    before = [(max(0, group.start - n.end), n, group) for n in numbers for group in groups if n.start < group.end]
    after = [(max(0, n.start - group.end), n, group) for n in numbers for group in groups if n.start >= group.start]
    pairs = max(map(_nearest, (before, after)), key=lambda side: (len(side), -sum(gap for gap, _, _ in side)))
    return {group: first_number(minute.words(number)) for _, number, group in pairs}


def _nearest(options: list[tuple[int, Mark, Mark]]) -> list[tuple[int, Mark, Mark]]:
    pairs, taken = [], set[Mark]()
    for gap, number, group in sorted(options, key=lambda option: option[0]):
        if gap < _WITHIN and taken.isdisjoint((number, group)):
            pairs.append((gap, number, group))
            taken.update((number, group))
    return pairs


def written_share(start: int, end: int, minute: Minute) -> int | None:
    """For a member that marks no shares."""
    before, after = _BEFORE.search(minute.plain[max(0, start - 40) : start]), _AFTER.match(minute.plain, end)
    inside = re.match(rf"({NUMBER}) ", minute.plain[start:end])
    found = after if after and "(" in after[0] else before or after or inside
    return first_number(found[1]) if found else None
