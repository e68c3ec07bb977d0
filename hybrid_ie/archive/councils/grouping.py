"""Which council each circle is of. One that does not name it in full takes it from those that share its members."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from statistics import median

from hybrid_ie.archive.councils.rolls import Facts
from hybrid_ie.archive.names import plain, short_digest
from hybrid_ie.portuguese.names import fits

_FEWEST_SHARED = 2
_FEWEST_REELECTED = 3
_FEW_MEETINGS = 3

Name = tuple[str, ...]


@dataclass(eq=False)
class Circle:
    id: int
    facts: Facts
    is_list: bool = False
    rolls: set[tuple[Name, ...]] = field(default_factory=set)
    months: set[str] = field(default_factory=set)
    meetings: int = 0


@dataclass(eq=False)
class Group:
    facts: Facts
    circles: list[Circle]
    meetings: int = 0
    #: It shares most of its members with a larger council of another name, so its own may be misread.
    differs: bool = False

    @property
    def id(self) -> str:
        names = (name for circle in self.circles if circle.is_list for roll in circle.rolls for name in roll)
        return council_id(self.facts, min(names, default=()))


def council_id(facts: Facts, member: Name) -> str:
    """Councils with no name are told apart by a member's."""
    return short_digest(*map(plain, facts), () if facts.place else member)


class Grouping:
    """Circles are taken in the order of their content, so that of their arrival plays no part."""

    def __init__(self, circles: Collection[Circle]) -> None:
        self.groups: list[Group] = []
        #: For each name, itself and those that are it in short or in full.
        self._forms = _forms({name for circle in circles for roll in circle.rolls for name in roll})
        self._holding: dict[Name, dict[Group, None]] = {name: {} for name in self._forms}
        self._sizes: dict[Group, float] = {}
        self._torn: set[Group] = set()
        named: dict[Facts, Group] = {}
        for circle in sorted(circles, key=lambda each: (not each.is_list, each.facts, sorted(each.rolls))):
            key = _plain(circle.facts)
            group = named.get(key) if circle.facts.is_complete else self._alike(circle)
            if group is None:
                group = named[key] = Group(circle.facts, [])
                self.groups.append(group)
            self._add(circle, group)
        for across_terms in (False, True):
            self._complete(across_terms)
        for group in self.groups:
            if group.meetings <= _FEW_MEETINGS and group.facts.place:
                group.differs = any(_outweighs(other, group) for other in self._sharing(group.circles, False))

    def _alike(self, circle: Circle) -> Group | None:
        alike = [group for group in self._sharing([circle], False) if _plain(group.facts) == _plain(circle.facts)]
        return max(alike, key=lambda group: group.meetings, default=None)

    def _add(self, circle: Circle, group: Group) -> None:
        group.circles.append(circle)
        group.meetings += circle.meetings
        if circle.facts != group.facts:
            group.facts = _combined(group.facts, circle.facts)
        if circle.is_list and group not in self._sizes:
            self._sizes[group] = median(map(len, circle.rolls))
        for name in set().union(*circle.rolls):
            for form in self._forms[name]:
                self._holding[form][group] = None

    def _complete(self, across_terms: bool) -> None:
        """The largest first, so that a few misread minutes cannot share out the rest between them."""
        for group in sorted(self.groups, key=lambda each: -each.meetings):
            while group.circles and not group.facts.is_complete and group not in self._torn:
                sharing = self._sharing(group.circles, across_terms)
                others = [each for each in sharing if each is not group and each not in self._torn]
                others = [each for each in others if not _conflict(each.facts, group.facts)]
                if not others:
                    break
                best = max(others, key=lambda each: each.meetings)
                if any(each.meetings == best.meetings and _conflict(each.facts, best.facts) for each in others):
                    self._torn.add(group)
                    break
                smaller, group = sorted((best, group), key=lambda each: len(each.circles))
                for circle in smaller.circles:
                    self._add(circle, group)
                smaller.circles = []
        self.groups = [group for group in self.groups if group.circles]

    def _sharing(self, circles: list[Circle], across_terms: bool) -> Iterator[Group]:
        """The groups that hold most of one of these rolls or, at another time, as many as an election may leave."""
        found: dict[Group, None] = {}
        for circle in circles:
            for roll in sorted(circle.rolls):
                for group, shared in Counter(chain.from_iterable(map(self._holding.__getitem__, roll))).items():
                    if group in found or not group.circles:
                        continue
                    is_in_scale = not circle.is_list or 2 * len(roll) >= self._sizes.get(group, 0)
                    is_most = shared >= _FEWEST_SHARED and 2 * shared > len(roll)
                    is_some = shared >= _FEWEST_REELECTED and 3 * shared >= len(roll)
                    if is_in_scale and (is_some if across_terms else is_most):
                        found[group] = None
        return (group for group in found if not across_terms or not _overlap(circles, group.circles))


def _forms(names: set[Name]) -> dict[Name, list[Name]]:
    by_ends = defaultdict(list)
    for name in names:
        by_ends[name[0], name[-1]].append(name)
    return {
        name: [each for each in by_ends[name[0], name[-1]] if fits(name, each) or fits(each, name)] for name in names
    }


@lru_cache(4096)
def _plain(facts: Facts) -> Facts:
    return Facts(*map(plain, facts))


def _conflict(one: Facts, other: Facts) -> bool:
    return any(mine and theirs and mine != theirs for mine, theirs in zip(_plain(one), _plain(other), strict=True))


def _combined(one: Facts, other: Facts) -> Facts:
    """The greater of two spellings is the one with accents and lower case."""
    return Facts(*map(max, one, other))


def _outweighs(other: Group, group: Group) -> bool:
    return other.meetings > group.meetings and plain(other.facts.place) not in ("", plain(group.facts.place))


def _overlap(some: list[Circle], others: list[Circle]) -> bool:
    mine, theirs = ({month for circle in circles for month in circle.months} for circles in (some, others))
    return 2 * len(mine & theirs) >= min(len(mine), len(theirs))
