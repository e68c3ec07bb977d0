"""Whom some words may mean. This errs on the wide side, since it only decides whose seat is in doubt."""

from collections.abc import Sequence
from difflib import get_close_matches

from hybrid_ie.portuguese.names import name_words
from hybrid_ie.portuguese.parties import share_party
from hybrid_ie.portuguese.roles import ACTING_PRESIDENT, COUNCILLOR, MEMBER, PARISH_PRESIDENT, PRESIDENT, Role
from hybrid_ie.portuguese.sentences import sentence_around
from hybrid_ie.record.people.council import Council
from hybrid_ie.record.people.person import Person
from hybrid_ie.record.people.wording import Wording

_ALIKE = 0.85


def may_mean(wording: Wording, council: Council) -> set[Person]:
    """By name, by office, and by party where the party is not just that of someone named."""
    people = {person for name in wording.names for person in council.named(name) or _namesakes(name, council)}
    named = set(people)
    for role in wording.roles:
        holders = holders_of(role, wording, council)
        people |= set() if named.intersection(holders) else set(holders)
    for party in wording.parties:
        bench = {person for person in council.listed if not person.party or share_party(person.party, party)}
        people |= set() if named & bench and not any(role.plural for role in wording.roles) else bench
    return people


def unnamed(wording: Wording, at: int, council: Council) -> set[Person]:
    """Whom words that fit no member may mean. "Agradeceu e despediu-se" is said of the one last spoken of."""
    text = council.view.text
    start = sentence_around(text, at)[0]
    if not (wording.roles or wording.names) and start and text[start - 1] != "\n":
        wording = council.read(text[sentence_around(text, start - 1)[0] : start])
        if people := may_mean(wording, council):
            return people
    is_open = speaks_of_members(wording, council) or not (wording.roles or wording.names)
    return set(council.listed) if is_open else set()


def speaks_of_members(wording: Wording, council: Council) -> bool:
    return any(role.seat(council.body, council.meeting.brazilian) for role in wording.roles)


def holders_of(role: Role, wording: Wording, council: Council) -> list[Person]:
    """Nobody for a role that any member has."""
    seat = role.seat(council.body, council.meeting.brazilian)
    if seat in (None, COUNCILLOR, MEMBER):
        return []
    seats = (PRESIDENT, ACTING_PRESIDENT) if seat == PRESIDENT else (seat,)
    holders = [person for person in council.people if person.seat in seats]
    if seat == PARISH_PRESIDENT and wording.names:
        return [person for person in holders if person.parish in (*map(name_words, wording.names), ())] or holders
    return holders


def misspelt(name: str, council: Council) -> list[Person]:
    """Those whose name, or a short form of it, this is but for a slip or two."""
    words = name_words(name)
    return [
        person
        for person in (council.listed if len(words) > 1 else ())
        if any(_is_alike(words, known) for known in person.spellings)
    ]


def _is_alike(words: Sequence[str], known: Sequence[str]) -> bool:
    forms = [known, *((known[0], surname) for surname in known[1:])]
    return bool(get_close_matches("".join(words), map("".join, forms), 1, _ALIKE))


def _namesakes(name: str, council: Council) -> list[Person]:
    """For a name that is misspelt, or two that ran together. One shared surname out of several says nothing."""
    words = name_words(name)
    fewest = 1 if len(words) <= 2 else 2
    return misspelt(name, council) or [
        person
        for person in council.listed
        if any(len(set(words) & set(known)) >= fewest or set(known[:1]) & set(words[1:]) for known in person.spellings)
    ]
