"""Count the votes that each two people share. A set of votes is an integer, with a bit for each of its council's."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations

#: Its lineup and how many votes had it; the voter and stance; whether that is inferred, and is asked about.
_Seat = tuple[int, int, int, str, bool, bool]


@dataclass(slots=True)
class _Votes:
    """One person's."""

    by_stance: Counter[str] = field(default_factory=Counter)
    taken: int = 0
    inferred: int = 0
    wanted: int = 0


def count_pairs(
    seats: Iterable[_Seat], places: Mapping[int, int], councils: Sequence[Hashable]
) -> Iterator[tuple[int, int, int, int, int]]:
    """Two places, the votes that they share, those with the same stance, and those with an inferred one.

    `seats` come by lineup. `places` has each voter's place, and `councils` each place's council.
    """
    members = defaultdict(list)
    for place, votes in sorted(_gather(seats, places, councils).items()):
        members[councils[place]].append((place, votes))
    for council in members.values():
        for (first, one), (second, other) in combinations(council, 2):
            if shared := one.taken & other.taken & (one.wanted | other.wanted):
                same = 0
                for stance, votes_so in one.by_stance.items():
                    same |= shared & votes_so & other.by_stance[stance]
                inferred = shared & (one.inferred | other.inferred)
                yield first, second, shared.bit_count(), same.bit_count(), inferred.bit_count()


def _gather(seats: Iterable[_Seat], places: Mapping[int, int], councils: Sequence[Hashable]) -> dict[int, _Votes]:
    people: defaultdict[int, _Votes] = defaultdict(_Votes)
    bits_used: Counter[Hashable] = Counter()
    current, bits = None, 0
    for lineup, count, voter, stance, is_inferred, is_wanted in seats:
        if (place := places.get(voter)) is None:
            continue
        if lineup != current:
            current, bits = lineup, ((1 << count) - 1) << bits_used[councils[place]]
            bits_used[councils[place]] += count
        votes = people[place]
        votes.taken |= bits
        votes.by_stance[stance] |= bits
        if is_inferred:
            votes.inferred |= bits
        if is_wanted:
            votes.wanted |= bits
    return people
