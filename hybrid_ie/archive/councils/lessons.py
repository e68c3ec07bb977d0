"""What a council's people say of each of its rolls: what to complete, and whether to doubt it."""

from functools import cache, cached_property
from itertools import filterfalse

from hybrid_ie.archive.councils.completion import Completion
from hybrid_ie.archive.councils.mentions import Mention
from hybrid_ie.archive.people.career import days_beside
from hybrid_ie.archive.people.evidence import Roll
from hybrid_ie.archive.people.membership import Membership
from hybrid_ie.archive.people.records import Person


class Lessons:
    def __init__(self, membership: Membership) -> None:
        self._membership, self._evidence = membership, membership.evidence
        self.brazilian = membership.evidence.brazilian
        self._person = cache(lambda mention: membership.find(mention.name, mention.person_id, mention.party))
        self._parts = cache(lambda mention: self._evidence.parts.get(self._evidence.key_of(mention)))
        self._sure_id = cache(self._id_if_sure)
        is_plain = cache(self._needs_nothing)
        self._wanting = cache(lambda roll: list(filterfalse(is_plain, roll.mentions)))

    def completion(self, roll: Roll, day: str) -> str:
        """As it is stored."""
        wanting = self._wanting(roll)
        if roll.listed and not wanting:
            return ""
        completion = Completion(presumed=[] if roll.listed else self._presumed(day))
        for mention in wanting:
            person = self._person(mention)
            if parts := self._parts(mention):
                completion.parts[mention.name] = parts
            elif person is None or not (mention.is_sure or self._membership.careers[person.id].serves_on(day)):
                completion.strays += [(mention.name, mention.party)] * mention.is_listed
            elif mention.part == "written":
                for listed in (each for each in roll.listed if self._person(each) is person):
                    completion.other_names.setdefault(listed.name, []).append(mention.name)
            elif not mention.party and (party := self._membership.careers[person.id].party_on(day)):
                completion.parties[mention.name] = party
        return completion.stored()

    def is_uncertain(self, roll: Roll) -> bool:
        """Whether its list holds a name that may be no member's, or may not have that status, or holds one twice."""
        return len(set(map(self._sure_id, roll.listed)) - {None}) < len(roll.listed)

    def _id_if_sure(self, mention: Mention) -> str | None:
        return person.id if mention.is_sure and (person := self._person(mention)) else None

    def _needs_nothing(self, mention: Mention) -> bool:
        person = self._person(mention)
        return bool(person and mention.is_sure and mention.part != "written" and (mention.party or not person.parties))

    @cached_property
    def _lists(self) -> dict[str, list[Roll]]:
        by_day: dict[str, list[Roll]] = {}
        for roll in (roll for roll in self._evidence.rolls if roll.listed):
            for day in filter(None, roll.dates.values()):
                by_day.setdefault(day, []).append(roll)
        return by_day

    @cached_property
    def _days(self) -> list[str]:
        return sorted(self._lists)

    def _presumed(self, day: str) -> list[tuple[str, str]]:
        beside = days_beside(day, self._days, self.brazilian) if day else []
        sitting = [self._members(self._lists[each]) for each in beside]
        return sorted(set.intersection(*sitting)) if sitting else []

    def _members(self, rolls: list[Roll]) -> set[tuple[str, str]]:
        people: list[Person | None] = [self._person(mention) for roll in rolls for mention in roll.listed]
        return {(person.name, person.person_id or "") for person in people if person}
