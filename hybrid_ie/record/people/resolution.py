"""Who a voter, as written, is."""

import re
from dataclasses import dataclass

from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Review, Stance
from hybrid_ie.portuguese.names import name_words
from hybrid_ie.portuguese.parties import share_party
from hybrid_ie.portuguese.roles import ACTING_PRESIDENT, COUNCILLOR, MEMBER, PARISH_PRESIDENT, PRESIDENT
from hybrid_ie.record.meeting.cues import Kind
from hybrid_ie.record.meeting.tokens import Token, Tokenizer, looks_like_person
from hybrid_ie.record.people.council import Council, Person

_NEUTRAL = r"coligacao|movimento|listas?|representantes?|elementos?|votos?|executivo|politico|parlamentar"


@dataclass
class VoterWording:
    """The parts of a voter's text."""

    plain: str
    names: list[str]
    role: Token | None
    parties: list[str]
    words: list[str]  # any that are none of these, such as "alguns"

    @classmethod
    def read(cls, text: str, council: Council) -> "VoterWording":
        parties = []
        # A local list reads like a name, unless the council is known to have it.
        for party in sorted({person.party for person in council.people if person.party and " " in person.party}):
            if (at := fold(text).find(fold(party))) >= 0 and not looks_like_person(text[at + len(party) :]):
                parties.append(party)
                text = f"{text[:at]},{text[at + len(party) :]}"
        tokens = list(Tokenizer(text, council.body))
        local = {fold(person.party): person.party for person in council.people if person.party}
        names = [token.value for token in tokens if token.kind is Kind.NAME]
        parties += [token.value for token in tokens if token.kind is Kind.PARTY]
        return cls(
            fold(text),
            [name for name in names if fold(name) not in local],
            next((token for token in tokens if token.kind is Kind.ROLE), None),
            list(dict.fromkeys(parties + [local[fold(name)] for name in names if fold(name) in local])),
            [token.value for token in tokens if token.kind is Kind.WORD and not re.fullmatch(_NEUTRAL, token.value)],
        )


@dataclass
class Resolution:
    person: Person | None = None
    doubt: Review | None = None


def resolve(
    wording: VoterWording, stance: Stance, party: str | None, council: Council, moved: set[Person]
) -> Resolution:
    """`moved` are those who may not be where the attendance list puts them."""
    if len(wording.names) > 1:
        return Resolution()
    if wording.names and (" " in wording.names[0] or wording.role or council.named(wording.names[0])):
        resolution = _by_name(wording, stance, party, council, moved)
    elif wording.role and wording.role.role and not wording.role.role.plural and not wording.names:
        resolution = _by_seat(wording.role, stance, council, moved)
    else:
        return Resolution()
    person = resolution.person
    if person and person.unclear:
        return Resolution(doubt=Review.AMBIGUOUS_PERSON)
    if person and council.listed and not person.present and stance != "absent" and person not in moved:
        resolution.doubt = Review.ATTENDANCE_MISMATCH
    return resolution


def _by_name(
    wording: VoterWording, stance: Stance, party: str | None, council: Council, moved: set[Person]
) -> Resolution:
    name = wording.names[0]
    words = name_words(name)
    found = council.named(name)
    if not any(person.attendee for person in found) and len(found) == 1 and not found[0].starts_like(words):
        found = []
    if not found:
        # In "Vereador do Sobro Vivo" the name is a list's.
        is_titled = wording.role and not re.search(rf"\b(?:d[aeo]s?|pel[ao]s?) {re.escape(fold(name))}", wording.plain)
        is_person = is_titled or looks_like_person(name)
        is_missed = is_person and (stance != "absent" or council.in_office)
        return Resolution(doubt=Review.UNKNOWN_PERSON if is_missed else None)
    if party:
        found = [person for person in found if not person.party or share_party(person.party, party)]
    if len(found) > 1 and len(words) > 2:
        found = [person for person in found if words in person.spellings] or found
    if len(found) > 1 and stance != "absent" and council.listed:
        found = [person for person in found if person.present or person in moved]
    return Resolution(found[0]) if len(found) == 1 else Resolution(doubt=Review.AMBIGUOUS_PERSON)


def _by_seat(role: Token, stance: Stance, council: Council, moved: set[Person]) -> Resolution:
    seat = role.seat(council.body, council.meeting.brazilian)
    if seat in (None, COUNCILLOR, MEMBER, PARISH_PRESIDENT):
        return Resolution()
    found = council.seated(seat or "")
    if seat == PRESIDENT and not any(person.present for person in found) and stance != "absent" and council.listed:
        # Whoever takes the chair is called president too.
        return Resolution(doubt=Review.AMBIGUOUS_PERSON if found or council.seated(ACTING_PRESIDENT) else None)
    if len(found) > 1:
        found = [person for person in found if person.attendee] or found
    if len(found) != 1:
        return Resolution(doubt=Review.AMBIGUOUS_PERSON if found and seat == PRESIDENT else None)
    if stance != "absent" and council.listed and not found[0].present:
        return Resolution(doubt=Review.AMBIGUOUS_PERSON)
    return Resolution(found[0])
