"""A council's people, from what its minutes say."""

from collections import defaultdict
from collections.abc import Iterable

from hybrid_ie.archive.councils.rolls import Facts
from hybrid_ie.archive.names import name_key, short_digest, slug
from hybrid_ie.archive.people.career import Career
from hybrid_ie.archive.people.evidence import Evidence, Key, Name
from hybrid_ie.archive.people.joining import Joining
from hybrid_ie.archive.people.records import PeopleRuling, Person, PersonDoubt, Spelling
from hybrid_ie.archive.people.strays import strays


class Membership:
    def __init__(self, council: str, facts: Facts, evidence: Evidence, rulings: Iterable[PeopleRuling]) -> None:
        self.council, self.facts, self.evidence = council, facts, evidence
        joining = Joining(evidence, rulings)
        groups = joining.groups()
        left_out = strays(evidence, groups)
        self.people: list[Person] = []
        self.careers: dict[str, Career] = {}
        self._by_key: dict[Key, Person] = {}
        for group in (group for group in groups if group[0] not in left_out):
            career = Career(group)
            self.people.append(person := self._person(group, career))
            self.careers[person.id] = career
            self._by_key |= {name.key: person for name in group}
        doubts: dict[str, dict[str, PersonDoubt]] = defaultdict(dict)
        for name, alike, reason in joining.doubts():
            if (one := self._by_key.get(name.key)) and (other := self._by_key.get(alike.key)):
                doubts[one.id].setdefault(other.id, PersonDoubt(other=other.id, name=other.name, reason=reason))
                doubts[other.id].setdefault(one.id, PersonDoubt(other=one.id, name=one.name, reason=reason))
        for person in self.people:
            person.doubts = [doubt for _, doubt in sorted(doubts[person.id].items())]

    def find(self, name: str, person_id: str = "", party: str = "") -> Person | None:
        return self._by_key.get(self.evidence.key(name, person_id, party))

    def _id_for(self, name: str, person_id: str = "") -> str:
        return f"{slug(name)}-{short_digest(self.council, name_key(name), person_id)}"

    def _person(self, group: list[Name], career: Career) -> Person:
        fullest = max(group, key=_fullness)
        # The greatest spelling is the one with accents and lower case.
        name = max(mention.name for mention in fullest.mentions)
        person_id = max(each.key.person_id for each in group)
        meetings: dict[str, set[int]] = defaultdict(set)
        ids = set()
        for each in group:
            for mention, dates in each.dates_by_mention.items():
                meetings[mention.name].update(dates)
                ids.add(self._id_for(mention.name, each.key.person_id))
        terms, own_id = career.terms(), self._id_for(name, person_id)
        return Person(
            id=own_id,
            former_ids=sorted(ids - {own_id}),
            name=name,
            person_id=person_id or None,
            council=self.council,
            municipality=self.facts.municipality or None,
            body=self.facts.council,
            brazilian=self.evidence.brazilian,
            spellings=[Spelling(name=written, meetings=len(own)) for written, own in sorted(meetings.items())],
            terms=terms,
            parties=list(dict.fromkeys(term.party for term in terms if term.party)),
        )


def _fullness(name: Name) -> tuple[object, ...]:
    """A roster's spelling, or else a list's with most words, and of those the commonest."""
    spelt_out = sum(len(word) > 1 for word in name.words)
    return (
        bool(name.key.person_id),
        not name.is_only_written,
        spelt_out,
        len(name.dates),
        len("".join(name.words)),
        name.key,
    )
