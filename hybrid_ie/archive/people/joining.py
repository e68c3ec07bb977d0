"""Join a council's names into people. Two that sit in one meeting are two, and a name that fits two is neither."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, product

from hybrid_ie.archive.names import name_key
from hybrid_ie.archive.people.evidence import Evidence, Name
from hybrid_ie.archive.people.likeness import Grade, Likeness, likeness
from hybrid_ie.archive.people.records import PeopleRuling, Resemblance


class Joining:
    """Names are taken in the order of their content, so that of their arrival plays no part."""

    def __init__(self, evidence: Evidence, rulings: Iterable[PeopleRuling]) -> None:
        """`rulings` come latest first: the later of two that disagree holds."""
        self._names = sorted(evidence.names.values(), key=lambda name: (-len(name.words), -len(name.dates)))
        self._group = {name: [name] for name in self._names}
        self._ruled_apart: dict[Name, set[Name]] = defaultdict(set)
        self._forms = self._compare()
        self._claiming: dict[Name, list[Name]] = defaultdict(list)
        for name, forms in self._forms.items():
            for full in (other for other, found in forms.items() if found.grade == Grade.SURE):
                self._claiming[full].append(name)
        for ruling in rulings:
            self._obey(ruling)
        while sum(map(self._place, self._names)):
            pass

    def groups(self) -> list[list[Name]]:
        return [group for name, group in self._group.items() if group[0] is name]

    def doubts(self) -> Iterator[tuple[Name, Name, Resemblance]]:
        """Names of two groups that may yet be one person."""
        for name, forms in self._forms.items():
            is_placed = any(self._group[other] is self._group[name] for other in forms)
            for other, (reason, grade) in forms.items():
                if self._may_join(name, other) and (grade > Grade.REMOTE or not is_placed):
                    yield name, other, reason

    def _compare(self) -> dict[Name, dict[Name, Likeness]]:
        """For each name, those of which it may be a form."""
        by_word: dict[str, dict[Name, None]] = defaultdict(dict)
        for name in self._names:
            for word in chain(name.words, *name.asides):
                by_word[word][name] = None
        forms = {}
        for name in self._names:
            others = by_word[name.words[0]] | by_word[name.words[-1]]
            compared = {other: likeness(name, other) for other in others if other is not name}
            forms[name] = {other: found for other, found in compared.items() if found}
        return forms

    def _obey(self, ruling: PeopleRuling) -> None:
        sides = zip((ruling.names, ruling.others), ruling.person_ids, strict=True)
        mine, theirs = (self._named(spellings, person_id) for spellings, person_id in sides)
        for one, other in product(mine, theirs):
            if ruling.verdict == "split":
                self._ruled_apart[one].add(other)
                self._ruled_apart[other].add(one)
            elif self._may_join(one, other):
                self._join(one, other)

    def _named(self, spellings: list[str], person_id: str | None) -> list[Name]:
        wanted = set(map(name_key, spellings))
        named = [name for name in self._names if name.words in wanted]
        return [name for name in named if name.key.person_id == (person_id or "")] or named

    def _place(self, name: Name) -> bool:
        """Join it to the one person that it can be. Returns whether it did."""
        forms = self._forms[name]
        if any(self._group[other] is self._group[name] and len(other.words) > len(name.words) for other in forms):
            return False
        possible = [other for other, found in forms.items() if found.grade and self._may_join(name, other)]
        sure = next((other for other in possible if forms[other].grade == Grade.SURE), None)
        if sure is None or not all(self._may_be_one(sure, other) for other in possible) or self._has_rival(name, sure):
            return False
        self._join(name, sure)
        return True

    def _may_be_one(self, one: Name, other: Name) -> bool:
        if self._group[one] is self._group[other]:
            return True
        found = [self._forms[one].get(other), self._forms[other].get(one)]
        return any(each and each.grade == Grade.SURE for each in found) and self._may_join(one, other)

    def _has_rival(self, name: Name, full: Name) -> bool:
        """Someone who sits beside it has as good a claim: "Ana Sá" and "Ana Lobo" both fit "Ana Lobo Sá"."""
        others = (each for each in self._claiming[full] if each is not name)
        return any(not each.seats.isdisjoint(name.seats) and self._may_join(each, full) for each in others)

    def _may_join(self, one: Name, other: Name) -> bool:
        """False too if they are joined already."""
        mine, theirs = self._group[one], self._group[other]
        if mine is theirs or len({name.key.person_id for name in (*mine, *theirs)} - {""}) > 1:
            return False
        return all(a.seats.isdisjoint(b.seats) and b not in self._ruled_apart[a] for a, b in product(mine, theirs))

    def _join(self, one: Name, other: Name) -> None:
        group = self._group[other] + self._group[one]
        self._group |= dict.fromkeys(group, group)
