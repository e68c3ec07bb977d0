"""The people for whom a unanimous vote or a party's vote speaks, where the text leaves no doubt."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hybrid_ie.meeting.parties import INDEPENDENT, same_party, share_party
from hybrid_ie.meeting.roles import ACTING_PRESIDENT, COUNCILLOR, PARISH_PRESIDENT, PRESIDENT
from hybrid_ie.people.council import Council, Person
from hybrid_ie.people.resolution import Wording
from hybrid_ie.result import Event, Review, Voter
from hybrid_ie.text.folding import fold
from hybrid_ie.text.numbers import first_number

# These doubts are about what was voted on, and not about who voted how.
_HARMLESS = {Review.NO_SUBJECT, Review.UNCERTAIN_SUBJECT, Review.APPROVED_REFUSAL, Review.MIXED_DECISION}
_DISSENT = re.compile(r"\babst|\bvot\w+ (?:\w+ )?contra|\bvencid|\bmaioria")
_SOME_ONLY = re.compile(
    r"\bexce[cp]*(?:ao|to)\b|\bvotantes\b|direito a vot|\bque (?:\w+ )?(?:estiveram|particip)"
    r"|presentes n[ae]\w* (?:referida|mesma|reuniao|sessao)\b(?![.,]|$)"
)
_EARLIER_MINUTES = re.compile(r"\bac?tas?\b")
_OWN_MINUTES = re.compile(r"\bminuta\b|\bpresente ac?ta\b")
_PART = re.compile(r"\b(?:um|uma|alguns|algumas|parte|maioria|outr[oa]s?|restantes?|demais|varios)\b[\w ]{0,25}$")
_CHAIRS = (PRESIDENT, ACTING_PRESIDENT)


@dataclass
class Stated:
    """A voter as written, and what is known of it."""

    voter: Voter
    wording: Wording
    before: str  # the folded words just ahead of it
    person: Person | None


@dataclass
class Expansion:
    event: Event
    stated: Sequence[Stated]
    council: Council
    in_doubt: Callable[[Person], bool]

    @property
    def allowed(self) -> bool:
        return not self.event.secret and set(self.event.review) <= _HARMLESS

    def unanimous(self, evidence: str) -> list[Person]:
        """Those in favour, apart from any who are named."""
        event = self.event
        if (
            event.counting != "unanimity"
            or not event.carried
            or _DISSENT.search(re.sub(r"\b(?:sem|nem|zero|0|nenhuma?) [^,.]*", "", evidence))
        ):
            return []
        if any(count for side, count in event.counts.items() if side != "favor"):
            return []
        if any(
            each.voter.stance != "favor" and (each.voter.stance != "absent" or not each.person) for each in self.stated
        ):
            return []
        excused = any(each.voter.stance == "absent" for each in self.stated)
        subject = fold(event.subject.text) if event.subject else evidence
        # Who missed a meeting may not vote on its minutes, and clerks often leave that unsaid.
        on_minutes = _EARLIER_MINUTES.search(subject[:60]) and not _OWN_MINUTES.search(f"{subject} {evidence}")
        voting = [person for person in self.council.present if not self._is_named(person, "absent")]
        if "favor" in event.counts:
            without_chair = [person for person in voting if not self._seldom_votes(person)]
            voting = next((group for group in (voting, without_chair) if len(group) == event.counts["favor"]), [])
        elif (on_minutes or _SOME_ONLY.search(evidence)) and not excused:
            return []
        else:
            voting = [person for person in voting if not self._seldom_votes(person)]
        return [person for person in voting if not self._is_named(person) and not self.in_doubt(person)]

    def groups(self) -> list[tuple[Voter, list[Person]]]:
        """Each party's people. Where a tally is given, all who took a stance must add up to it."""
        found = [(each.voter, people) for each in self.stated if not each.person and (people := self._party(each))]
        for stance, count in self.event.counts.items():
            sizes = {id(voter): len(people) for voter, people in found}
            side = [
                sizes.get(id(each.voter)) or (1 if each.person else each.voter.count or 0)
                for each in self.stated
                if each.voter.stance == stance
            ]
            if sum(side) != count or 0 in side:
                found = [(voter, people) for voter, people in found if voter.stance != stance]
        return found

    def _party(self, group: Stated) -> list[Person]:
        wording, voter, role = group.wording, group.voter, group.wording.role
        count = voter.count or first_number(wording.plain)
        words = [word for word in wording.words if first_number(word) is None]
        if voter.stance == "absent" or len(wording.parties) != 1 or wording.names or words:
            return []
        party = wording.parties[0]
        rivals = [each for each in self.stated if each is not group and not each.person]
        # A party that is named twice is split, and nothing says who went which way.
        if any(
            share_party(party, other)
            for each in rivals
            for other in each.wording.parties
            if other != INDEPENDENT or party == other
        ):
            return []
        if any(
            each.wording.names or (each.voter.stance == "absent" and not each.wording.parties)
            for each in rivals
            if not each.wording.parties
        ):
            return []
        pool = [person for person in self.council.present if not self._is_named(person)]
        if role and role.value == COUNCILLOR and not self.council.meeting.brazilian:
            pool = [person for person in pool if person.seat not in _CHAIRS or person.seat == ACTING_PRESIDENT]
        elif role and role.value not in (COUNCILLOR, "Membro"):
            return []
        people = [person for person in pool if same_party(person.party, party)]
        # In a vote that also names parish presidents, or has no count, they may or may not be meant.
        optional = any(
            self._seldom_votes(person) or (person.seat or "").startswith(PARISH_PRESIDENT) for person in people
        )
        unknown = any(
            not person.party
            or (person not in people and party != INDEPENDENT != person.party and share_party(person.party, party))
            for person in pool
        )
        singular = bool(role and role.role and not role.role.plural) or bool(
            re.search(r"\b(?:eleit[oa]|representante)\b", wording.plain)
        )
        if unknown or any(map(self.in_doubt, people)) or (singular and len(people) != 1):
            return []
        if count is not None:
            return people if len(people) == count else []
        counted = voter.stance in self.event.counts
        return (
            []
            if _PART.search(group.before)
            or (optional and not counted)
            or (party == INDEPENDENT and not singular and not counted)
            else people
        )

    def _is_named(self, person: Person, stance: str | None = None) -> bool:
        return any(each.person is person and stance in (None, each.voter.stance) for each in self.stated)

    def _seldom_votes(self, person: Person) -> bool:
        return self.council.meeting.brazilian and person.seat in _CHAIRS
