"""The people of a roster who hold a seat at one meeting."""

from collections.abc import Iterable
from datetime import date
from itertools import combinations

from hybrid_ie.core.result import Meeting
from hybrid_ie.portuguese.names import name_words
from hybrid_ie.portuguese.roles import COUNCILLOR, MEMBER
from hybrid_ie.record.people.person import Person
from hybrid_ie.record.people.roster import Term
from hybrid_ie.record.people.wording import read_wording


def office_holders(terms: Iterable[Term], meeting: Meeting) -> list[Person]:
    held: dict[tuple[str, ...], list[Term]] = {}
    for term in terms:
        if _applies(term, meeting):
            held.setdefault((term.id,) if term.id else name_words(term.name), []).append(term)
    return [person for terms in held.values() for person in _people(terms, meeting)]


def seat_named(role: str, meeting: Meeting) -> tuple[str | None, tuple[str, ...]]:
    """The seat of this body that a role names, and the words that name its parish."""
    wording = read_wording(role, meeting.value("body"))
    seat = wording.role.seat(meeting.value("body"), meeting.brazilian) if wording.role else None
    return seat, name_words(" ".join(wording.names))


def _applies(term: Term, meeting: Meeting) -> bool:
    day = meeting.value("date")
    if day and not term.start <= date.fromisoformat(day) <= term.end:
        return False
    wanted = ((term.municipality, "municipality"), (term.body, "body"), (term.parish, "parish"))
    return all(not text or name_words(meeting.value(fact) or text) == name_words(text) for text, fact in wanted)


def _people(terms: list[Term], meeting: Meeting) -> list[Person]:
    """Rows with one name and no id are one person, unless they sit for two parties at once."""
    partisan = [term for term in terms if term.party]
    at_once = any(
        one.party != other.party and max(one.start, other.start) < min(one.end, other.end)
        for one, other in combinations(partisan, 2)
    )
    if not at_once or terms[0].id:
        return [_person(terms, terms[0].id, meeting)]
    return [
        _person([term for term in terms if term.party == party], f"{terms[0].name} ({party})", meeting)
        for party in sorted({term.party for term in terms if term.party})
    ]


def _person(terms: list[Term], identifier: str | None, meeting: Meeting) -> Person:
    parties = {term.party for term in terms if term.party}
    parishes = {seat: parish for seat, parish in (seat_named(term.role or "", meeting) for term in terms) if seat}
    seats = parishes.keys() - {COUNCILLOR, MEMBER} or set(parishes)
    seat = seats.pop() if len(seats) == 1 else None
    spellings = [words for term in terms for name in (term.name, *term.other_names) if (words := name_words(name))]
    party = parties.pop() if len(parties) == 1 else None
    return Person(terms[0].name, identifier, party, seat, spellings, parishes.get(seat or "", ()))
