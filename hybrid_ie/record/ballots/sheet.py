"""One vote's seats: those whose stance is known, those in doubt, and the rest."""

from collections.abc import Iterable, Sequence

from hybrid_ie.core.document import Quote
from hybrid_ie.core.result import Event, Stance, Voter
from hybrid_ie.record.ballots.gaps import Gap
from hybrid_ie.record.people.council import Council
from hybrid_ie.record.people.person import Person
from hybrid_ie.record.people.resolution import Stated

# They may vote, and a number that includes them shows that they did.
_SETTLED_BY_A_COUNT = (Gap.CHAIR, Gap.MISSED_MEETING)


class Sheet:
    def __init__(self, event: Event, stated: Sequence[Stated], council: Council, seats: Sequence[Person]) -> None:
        self.event, self.stated, self.council, self._seats = event, stated, council, seats
        self.stances: dict[Person, Stance] = {each.person: each.voter.stance for each in stated if each.person}
        self.doubts: dict[Person, Gap] = {}
        #: The stated voters who are not yet known as people.
        self.unplaced = [each for each in stated if not each.person]

    @property
    def open_seats(self) -> list[Person]:
        return [person for person in self._seats if person not in self.stances]

    def seated(self, stance: str) -> int:
        return sum(taken == stance for taken in self.stances.values())

    def total(self, stance: Stance) -> int | None:
        return None if stance == "absent" else self.event.counts.get(stance)

    def doubt(self, people: Iterable[Person], gap: Gap) -> None:
        for person in people:
            if self.doubts.get(person) in (None, *_SETTLED_BY_A_COUNT):
                self.doubts[person] = gap

    def sure(self, people: Iterable[Person], counted: bool = False) -> list[Person]:
        """`counted` says that a stated number takes in every one of them."""
        harmless = (None, *_SETTLED_BY_A_COUNT) if counted else (None,)
        return [person for person in people if self.doubts.get(person) in harmless]

    def infer(self, people: Iterable[Person], stance: Stance, ground: Quote) -> None:
        for person in people:
            self.stances[person] = stance
            listed = person.attendee or ground
            self.event.voters.append(
                Voter(
                    start=listed.start,
                    end=listed.end,
                    text=listed.text,
                    stance=stance,
                    inferred=True,
                    ground=Quote(start=ground.start, end=ground.end, text=ground.text),
                    person=person.name,
                    person_id=person.id,
                    party=person.party,
                )
            )
