"""Who a voter, as written, is. Nothing is guessed between two people."""

import re
from dataclasses import dataclass

from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Review, Voter
from hybrid_ie.portuguese.name_words import GIVEN_NAMES, SURNAMES
from hybrid_ie.portuguese.names import name_words
from hybrid_ie.portuguese.parties import party_at, share_party
from hybrid_ie.portuguese.roles import PARISH_PRESIDENT, PRESIDENT
from hybrid_ie.record.people.council import Council
from hybrid_ie.record.people.mentions import holders_of
from hybrid_ie.record.people.person import Person
from hybrid_ie.record.people.room import Room
from hybrid_ie.record.people.wording import Wording

_FOR_ANOTHER = re.compile(r"\b(?:substitut[oa]|suplente|substituicao|representacao|lugar) d[aeo] (?:\w+\.? ){0,2}$")
_LEADS_TO_A_LIST = ("do", "da", "dos", "das", "pelo", "pela")
_NEAR = 60  # characters


@dataclass(eq=False)
class Stated:
    """A voter as written, and what is known of it."""

    voter: Voter
    wording: Wording
    before: str  # the folded words just ahead of it
    person: Person | None = None
    doubt: Review | None = None


def resolve(voter: Voter, council: Council, room: Room, at: int) -> Stated:
    """Gives the voter its person and party. `at` is where its vote stands."""
    text, (start, end) = council.view.text, council.view.locate(voter)
    wording, after = council.read(text[start:end]), text[end : end + _NEAR]
    stated = Stated(voter, wording, fold(text[max(0, start - _NEAR) : start]))
    if wording.names and after.startswith(" (") and (bracketed := party_at(after, fold(after), 2)):
        wording.parties = wording.parties or [bracketed[1]]
    voter.party = wording.parties[0] if len(wording.parties) == 1 else None
    if not council.people:
        return stated
    is_place = bool(wording.role and wording.role.body) and len(wording.names) == 1
    if wording.names and not is_place and _names_a_list(stated):
        wording.names, wording.is_qualified = [], True
    elif wording.names and not is_place:
        _by_name(stated, council, room)
    elif wording.role and not wording.role.plural:
        _by_office(stated, council, room, at)
    if person := stated.person:
        voter.person, voter.person_id, voter.party = person.name, person.id, voter.party or person.party
        if council.listed and person not in room.seats and person not in room.arrivals and voter.stance != "absent":
            stated.doubt = Review.ATTENDANCE_MISMATCH
    return stated


def _by_name(stated: Stated, council: Council, room: Room) -> None:
    wording, voter = stated.wording, stated.voter
    if len(wording.names) > 1 + bool(wording.role and wording.role.body):
        return
    name = max(wording.names, key=lambda name: bool(council.named(name)))
    words, found = name_words(name), council.named(name)
    if len(found) == 1 and not found[0].attendee and found[0].answers_to(words) and not found[0].starts_like(words):
        found = []
    if not found:
        is_missed = _is_person(name, wording) and (voter.stance != "absent" or council.in_office)
        stated.doubt = Review.UNKNOWN_PERSON if is_missed else None
        return
    if voter.party:
        found = [person for person in found if not person.party or share_party(person.party, voter.party)]
    if len(found) > 1 and len(words) > 2:
        found = [person for person in found if words in person.spellings] or found
    if len(found) > 1 and voter.stance != "absent" and council.listed:
        found = [person for person in found if person in room.seats]
    lead = stated.before + fold(voter.text).partition(fold(name))[0]
    names_the_replaced = voter.stance != "absent" and _FOR_ANOTHER.search(lead)
    _settle(stated, [] if names_the_replaced else found)


def _names_a_list(stated: Stated) -> bool:
    """As "Vereador do Sobro Vivo" does, even if a member is called Sobro."""
    lead = fold(stated.voter.text).partition(fold(stated.wording.names[0]).split()[0])[0].split()
    return len(lead) > 1 and lead[-1] in _LEADS_TO_A_LIST and len(stated.wording.names) == 1


def _is_person(name: str, wording: Wording) -> bool:
    words = fold(name).split()
    return bool(wording.role) or (len(words) > 1 and any(word in GIVEN_NAMES or word in SURNAMES for word in words))


def _by_office(stated: Stated, council: Council, room: Room, at: int) -> None:
    wording = stated.wording
    assert wording.role
    found = holders_of(wording.role, wording, council)
    if found and found[0].seat == PARISH_PRESIDENT:
        found = [person for person in found if wording.names and person.parish == name_words(wording.names[0])]
    if not found:
        return
    found = [person for person in found if person.attendee] or found
    if stated.voter.stance != "absent" and council.listed:
        # Whoever takes the chair is called president too.
        found = [person for person in found if person in room.seats]
        is_chair = wording.role.office == PRESIDENT and not wording.names
        if is_chair and not all(person.seat == PRESIDENT and room.surely_holds(person, at) for person in found):
            found = []
    _settle(stated, found)


def _settle(stated: Stated, found: list[Person]) -> None:
    if len(found) == 1 and not found[0].unclear:
        stated.person = found[0]
    else:
        stated.doubt = Review.AMBIGUOUS_PERSON
