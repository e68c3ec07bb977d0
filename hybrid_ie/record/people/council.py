"""The people who could have voted at one meeting: its attendance list, joined with the roster."""

import re
from functools import cached_property

from hybrid_ie.core.document import Quote
from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Attendee, Fact, Meeting
from hybrid_ie.portuguese.names import fits, name_words
from hybrid_ie.portuguese.parties import share_party
from hybrid_ie.portuguese.roles import (
    ACTING_PRESIDENT,
    BODY,
    CAMARA,
    COUNCILLOR,
    FEWEST_SEATS,
    FEWEST_SEATS_IN_BRAZIL,
    JUNTA,
    MEMBER,
    PARISH_ASSEMBLY,
    PRESIDENT,
    body_named,
)
from hybrid_ie.portuguese.sentences import sentence_around
from hybrid_ie.record.people.office_holders import office_holders, seat_named
from hybrid_ie.record.people.person import Person
from hybrid_ie.record.people.roster import Roster
from hybrid_ie.record.people.wording import Wording, read_wording
from hybrid_ie.text.view import View

_CAMARA_SIZES = (5, 7, 9, 11, 13, 17)
SURE_OF_SEAT, UNSURE_OF_SEAT = 0.7, 0.5
_PRESIDES = re.compile(
    r"(?P<tie>(?: \([^()]{1,30}\))?[\s,(–—-]{1,3}(?:que |na )?)?(?<!vice-)(?<!vice )\b(?P<word>presid|dirigiu os)"
)
_TITLE_AND_NAME = 50  # characters


class Council:
    def __init__(self, meeting: Meeting, roster: Roster | None, view: View) -> None:
        self.meeting, self.view = meeting, view
        #: The meeting's own part of the view.
        self.start, self.end = view.locate(Quote(start=meeting.start, end=meeting.end or len(view.source), text=""))
        self.body = meeting.value("body")
        self.in_office = office_holders(roster.terms if roster else (), meeting)
        attendance = [attendee for attendee in meeting.attendance if self._has_a_vote(attendee)]
        matches = [self._roster_matches(attendee) for attendee in attendance]
        self.listed = [
            self._attend(attendee, found, shared=matches.count(found) > 1)
            for attendee, found in zip(attendance, matches, strict=True)
        ]
        self.people = [*self.listed, *(person for person in self.in_office if not person.attendee)]
        self.present = [person for person in self.listed if person.present]
        self._absent = [person for person in self.listed if not person.present]
        #: Those listed as present who may be absent, a namesake, or no member at all.
        self.unsure = {person for person in self.present if self._is_unsure(person)}
        self.fewest_seats = FEWEST_SEATS_IN_BRAZIL if meeting.brazilian else FEWEST_SEATS.get(self.body or "", 1)
        self._parties = {person.party for person in self.people if person.party}

    @property
    def has_quorum(self) -> bool:
        """If not, the list is only a part of those present, such as the board."""
        return 2 * len(self.present) > self.fewest_seats

    @property
    def unlisted(self) -> int:
        """How many seats the list surely lacks. A Brazilian câmara's are odd in number."""
        seats = sum(not person.stands_in for person in self.listed)
        is_even = self.meeting.brazilian and seats % 2 == 0
        return max(self.fewest_seats - len(self.listed), is_even, 0) if not self.in_office else 0

    @property
    def off_the_roster(self) -> list[str]:
        return [person.name for person in self.present if person in self.unsure and person not in self.in_office]

    @cached_property
    def plain(self) -> str:
        """The meeting's own text, folded. Its offsets count from `start`."""
        return fold(self.view.text[self.start : self.end])

    @cached_property
    def called_president(self) -> set[Person]:
        """For a list that shows no chair: those who are named next to a word of presiding, as in a signature."""
        text, called = self.view.text[self.start : self.end], set[Person]()
        for title in _PRESIDES.finditer(self.plain):
            after = self.read(text[title.start("word") : title.start("word") + _TITLE_AND_NAME].partition("\n")[0])
            lead = text[max(0, title.start() - _TITLE_AND_NAME) : title.start()] if title["tie"] else ""
            before = [name for name in self.read(lead).names if lead.endswith(name)]
            if all(role.office for role in after.roles):
                called.update(person for name in (*after.names[:1], *before) for person in self.named(name))
        return called

    def note_the_roster(self) -> None:
        """Put on the list what only the roster says, so that the ballots can be worked out again without it."""
        for person in self.listed if self.in_office else ():
            attendee = person.attendee
            assert attendee
            if person.party and not attendee.party:
                attendee.party = Fact.unquoted(person.party)
            if person.seat not in (None, COUNCILLOR, MEMBER) and not attendee.role:
                attendee.role = Fact.unquoted(person.seat or "")
            if person in self.unsure and person not in self.in_office:
                attendee.confidence = min(attendee.confidence, UNSURE_OF_SEAT)

    def read(self, text: str) -> Wording:
        return read_wording(text, self.body, self._parties)

    def named(self, name: str) -> list[Person]:
        words = name_words(name)
        found = [person for person in self.people if person.answers_to(words)]
        return found or [person for person in self.people if person.is_spelt(name)]

    def _has_a_vote(self, attendee: Attendee) -> bool:
        """The executive attends its assembly without a vote, and so do officials."""
        if not attendee.role:
            return True
        roles = read_wording(attendee.role.text, self.body).roles or read_wording(attendee.role.value, self.body).roles
        if roles and not any(role.seat(self.body, self.meeting.brazilian) for role in roles):
            return False
        if self.body != PARISH_ASSEMBLY or attendee.role.value == MEMBER:
            return True
        # In "o Presidente da Junta, Hugo Sá, e a Secretária, Irene Paz", she is the junta's too.
        start = self.view.locate(attendee)[0]
        bodies = list(BODY.finditer(fold(self.view.text[sentence_around(self.view.text, start)[0] : start])))
        return not bodies or body_named(bodies[-1]) != JUNTA

    def _is_unsure(self, person: Person) -> bool:
        # "Ana Reis" among the absent may be the "Ana Maria Reis" who was listed as a member.
        absent = any(fits(other.spellings[-1], person.spellings[-1]) for other in self._absent)
        off_the_roster = bool(self.in_office) and person not in self.in_office and not person.stands_in
        is_faint = bool(person.attendee and person.attendee.confidence < SURE_OF_SEAT and person not in self.in_office)
        return absent or is_faint or person.unclear or off_the_roster or self._is_one_too_many(person)

    def _is_one_too_many(self, person: Person) -> bool:
        """A Portuguese câmara's seats are odd in number, so a last name that stands apart may be an official's."""
        if self.body != CAMARA or self.meeting.brazilian or self.in_office or person is not self.present[-1]:
            return False
        seats = sum(not each.stands_in for each in self.listed)
        if seats - 1 not in _CAMARA_SIZES or person.party or person.stands_in or len(self.present) == 1:
            return False
        before, own = (self.view.locate(each.attendee)[0] for each in self.present[-2:] if each.attendee)
        return before < sentence_around(self.view.text, own)[0]

    def _roster_matches(self, attendee: Attendee) -> list[Person]:
        words, party = name_words(attendee.name), attendee.party
        found = [person for person in self.in_office if person.answers_to(words) and person.starts_like(words)]
        if not any(person.answers_to(words) for person in self.in_office):
            found = [person for person in self.in_office if person.is_spelt(attendee.name)]
        if len(found) > 1 and party:
            found = [person for person in found if not person.party or share_party(person.party, party.value)] or found
        exact = [person for person in found if words in person.spellings]
        return exact if exact and (len(words) > 2 or self._all_listed(found, exact)) else found

    def _all_listed(self, found: list[Person], exact: list[Person]) -> bool:
        listed = {name_words(attendee.name) for attendee in self.meeting.attendance}
        return all(person in exact or listed & set(person.spellings) for person in found)

    def _attend(self, attendee: Attendee, found: list[Person], shared: bool) -> Person:
        known = len(found) == 1 and not shared
        person = found[0] if known else Person(attendee.name, attendee.person_id, unclear=bool(found))
        person.attendee = attendee
        person.spellings += map(name_words, (*attendee.other_names, attendee.name))
        attendee.name, attendee.person_id = person.name, person.id
        person.party = attendee.party.value if attendee.party else person.party
        if role := attendee.role:
            seat, parish = seat_named(role.value, self.meeting)
            person.parish = parish or seat_named(role.text, self.meeting)[1] or person.parish
            only_chairs = seat == PRESIDENT and "president" not in role.text.lower()
            if only_chairs and person.seat not in (None, PRESIDENT):
                person.seat = ACTING_PRESIDENT
            elif seat and (seat not in (COUNCILLOR, MEMBER) or not person.seat):
                person.seat = seat
        return person
