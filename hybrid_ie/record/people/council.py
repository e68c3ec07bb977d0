"""The people who could have voted at one meeting: its attendance list, joined with the roster."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date

from hybrid_ie.core.result import Attendee, Meeting
from hybrid_ie.portuguese.names import fits, name_words
from hybrid_ie.portuguese.parties import share_party
from hybrid_ie.portuguese.roles import ACTING_PRESIDENT, CAMARA, COUNCILLOR, MEMBER, PRESIDENT
from hybrid_ie.record.meeting.cues import Kind
from hybrid_ie.record.meeting.repeats import office
from hybrid_ie.record.meeting.tokens import Tokenizer
from hybrid_ie.record.people.roster import Roster, Term

_CAMARA_SIZES = (5, 7, 9, 11, 13, 17)
_SMALLEST_QUORUM = 3
_WIDEST_GAP = 200  # characters between two names of one list


@dataclass(eq=False)
class Person:
    name: str
    id: str | None = None
    party: str | None = None
    seat: str | None = None
    spellings: list[tuple[str, ...]] = field(default_factory=list)
    attendee: Attendee | None = None
    unclear: bool = False  # the list's name fits several people of the roster

    @property
    def present(self) -> bool:
        return bool(self.attendee and self.attendee.status == "present")

    def answers_to(self, words: Sequence[str]) -> bool:
        """A name may be shortened, or be longer in the middle than any that is known."""
        return any(
            fits(words, known)
            or (len(known) > 1 and (known[0], known[-1]) == (words[0], words[-1]) and fits(known, words))
            for known in self.spellings
        )

    def starts_like(self, words: Sequence[str]) -> bool:
        """A voter "Pedro Silva" may be "João Pedro Silva Costa", but without seeing who attended that is a guess."""
        return len(words) > 1 and any(
            words[0] in (known[0], known[0][0]) or (words[0] in known[1:2] and words[-1] == known[-1])
            for known in self.spellings
        )


class Council:
    def __init__(self, meeting: Meeting, roster: Roster | None) -> None:
        self.meeting = meeting
        self.body = meeting.value("body")
        self.in_office = self._from_roster(roster.terms if roster else ())
        matches = [self._roster_matches(attendee) for attendee in meeting.attendance]
        self.listed = [
            self._attend(attendee, found, shared=matches.count(found) > 1)
            for attendee, found in zip(meeting.attendance, matches, strict=True)
        ]
        self.people = [*self.listed, *(person for person in self.in_office if not person.attendee)]
        self.present = [person for person in self.listed if person.present]
        self.seats = sum(map(self._adds_a_seat, meeting.attendance))
        self.unsure = {person for person in self.present if self._is_unsure(person)}

    @property
    def is_miscounted(self) -> bool:
        """By law a Portuguese câmara has an odd number of seats. One too many may be an official, read as a member."""
        is_camara = self.body == CAMARA and not self.meeting.brazilian
        return is_camara and not self.in_office and self.seats > min(_CAMARA_SIZES) and self.seats not in _CAMARA_SIZES

    @property
    def off_the_roster(self) -> list[str]:
        return [person.name for person in self.present if person in self.unsure and person not in self.in_office]

    def named(self, name: str) -> list[Person]:
        words = name_words(name)
        return [person for person in self.people if words and person.answers_to(words)]

    def seated(self, seat: str) -> list[Person]:
        return [person for person in self.people if person.seat and name_words(person.seat) == name_words(seat)]

    def _adds_a_seat(self, attendee: Attendee) -> bool:
        """A stand-in takes the seat of someone absent, who may also be in the list of members by a longer name."""
        words = name_words(attendee.name)
        if attendee.status == "absent" and any(fits(words, person.spellings[-1]) for person in self.present):
            return False
        return not attendee.replaces or office(attendee) is not None

    def _is_unsure(self, person: Person) -> bool:
        """Whether someone listed as present may be absent, a namesake, or no member at all."""
        # "Ana Reis" among the absent may be the "Ana Maria Reis" who was listed as a member.
        absent = any(fits(other.spellings[-1], person.spellings[-1]) for other in self.listed if not other.present)
        stands_in = bool(person.attendee and person.attendee.replaces)
        vouched_for = person in self.in_office if self.in_office else not self._trails_the_roll(person)
        return absent or person.unclear or (self.is_miscounted and not person.party) or not (vouched_for or stands_in)

    def _trails_the_roll(self, person: Person) -> bool:
        """Whether a câmara's member is named only well after the list of the others."""
        entries = [each.attendee for each in self.present if each.attendee]
        gaps = [
            at for at in range(_SMALLEST_QUORUM, len(entries)) if entries[at].start - entries[at - 1].end > _WIDEST_GAP
        ]
        return self.body == CAMARA and bool(gaps) and self.present.index(person) >= gaps[0]

    def _from_roster(self, terms: Iterable[Term]) -> list[Person]:
        held: dict[tuple[str, ...], list[Term]] = {}
        for term in filter(self._applies, terms):
            held.setdefault((term.id,) if term.id else name_words(term.name), []).append(term)
        return [person for terms in held.values() for person in self._people(terms)]

    def _applies(self, term: Term) -> bool:
        day = self.meeting.value("date")
        if day and not term.start <= date.fromisoformat(day) <= term.end:
            return False
        wanted = ((term.municipality, "municipality"), (term.body, "body"), (term.parish, "parish"))
        return all(
            not text or name_words(self.meeting.value(fact) or text) == name_words(text) for text, fact in wanted
        )

    def _people(self, terms: list[Term]) -> list[Person]:
        """Rows with one name and no id are one person, unless they sit for two parties at once."""
        parties = sorted({term.party for term in terms if term.party})
        at_once = any(
            one.party
            and other.party
            and one.party != other.party
            and max(one.start, other.start) < min(one.end, other.end)
            for one in terms
            for other in terms
        )
        if at_once and not terms[0].id:
            return [
                self._person([term for term in terms if term.party == party], f"{terms[0].name} ({party})")
                for party in parties
            ]
        return [self._person(terms, terms[0].id)]

    def _person(self, terms: list[Term], identifier: str | None) -> Person:
        parties = {term.party for term in terms if term.party}
        seats = {seat for term in terms if (seat := self._seat(term))}
        seats = seats - {COUNCILLOR, MEMBER} or seats
        return Person(
            terms[0].name,
            identifier,
            parties.pop() if len(parties) == 1 else None,
            seats.pop() if len(seats) == 1 else None,
            [words for term in terms for name in (term.name, *term.other_names) if (words := name_words(name))],
        )

    def _seat(self, term: Term) -> str | None:
        role = next((token for token in Tokenizer(term.role or "", self.body) if token.kind is Kind.ROLE), None)
        return role.seat(self.body, self.meeting.brazilian) if role else None

    def _roster_matches(self, attendee: Attendee) -> list[Person]:
        words, party = name_words(attendee.name), attendee.party
        found = [person for person in self.in_office if person.answers_to(words) and person.starts_like(words)]
        if len(found) > 1 and party:
            found = [person for person in found if not person.party or share_party(person.party, party.value)] or found
        exact = [person for person in found if words in person.spellings]
        return exact if exact and (len(words) > 2 or self._all_listed(found, exact)) else found

    def _all_listed(self, found: list[Person], exact: list[Person]) -> bool:
        listed = {name_words(attendee.name) for attendee in self.meeting.attendance}
        return all(person in exact or listed & set(person.spellings) for person in found)

    def _attend(self, attendee: Attendee, found: list[Person], shared: bool) -> Person:
        known = len(found) == 1 and not shared
        person = found[0] if known else Person(attendee.name, unclear=bool(found))
        person.attendee = attendee
        person.spellings.append(name_words(attendee.name))
        attendee.name = person.name
        person.party = attendee.party.value if attendee.party else person.party
        seat = attendee.role.value if attendee.role else None
        chairs = seat == PRESIDENT and attendee.role and "president" not in attendee.role.text.lower()
        if chairs and person.seat and person.seat != PRESIDENT:
            person.seat = ACTING_PRESIDENT
        elif seat and (seat not in (COUNCILLOR, MEMBER) or not person.seat):
            person.seat = seat
        return person
