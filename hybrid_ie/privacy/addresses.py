"""The fail-safes for homes. Whatever the network says, these are homes unless they are given as a body's seat."""

from bisect import bisect_left
from collections.abc import Collection, Iterator
from itertools import accumulate

from hybrid_ie.portuguese.addresses import DWELLING, LIVES_AT, NUMBERED_ADDRESS, PLACES, SEAT, WAYS
from hybrid_ie.privacy.finder import ADDRESS, PERSON, THING
from hybrid_ie.privacy.tagged import JOINTS, POSSIBLE, Tagged, trimmed
from hybrid_ie.privacy.words import LINE_END, Words

_SEAT_REACH = 120  # characters
_LIVES_REACH, _DWELLING_REACH, _NAME_REACH = 3, 12, 16  # in words and marks


def numbered_addresses(words: Words) -> Iterator[range]:
    """Any address with a door."""
    places = [at for at, word in enumerate(words.plain) if word != LINE_END]
    pieces = [f"{words.plain[at]} " for at in places]
    starts = [0, *accumulate(map(len, pieces))]
    text = "".join(pieces)
    for found in NUMBERED_ADDRESS.finditer(text):
        if not SEAT.search(text, max(found.start() - _SEAT_REACH, 0), found.start()):
            first, stop = (bisect_left(starts, edge) for edge in found.span())
            yield range(places[first], places[stop - 1] + 1)


def streets_of_homes(tagged: Tagged, private_names: Collection[range]) -> Iterator[range]:
    """A street where someone is said to live, or in one sentence with a dwelling or a private person."""
    plain, streets = tagged.words.plain, list(_streets(tagged))
    people = {at for name in private_names for at in name} - {at for street in streets for at in street}
    for street in streets:
        before = _within_sentence(tagged, range(street.start - 1, max(street.start - _NAME_REACH, 0) - 1, -1))
        after = _within_sentence(tagged, range(street.stop, min(street.stop + _NAME_REACH, len(plain))))
        is_lived_in = any(LIVES_AT.fullmatch(plain[at]) for at in before[:_LIVES_REACH])
        has_dwelling = any(DWELLING.fullmatch(plain[at]) for at in before[:_DWELLING_REACH])
        is_tied = has_dwelling or not people.isdisjoint([*before, *after])
        has_name = any(not tagged.words.written[at].islower() for at in street[1:])
        if is_lived_in or (is_tied and has_name and not _is_seat(plain, street)):
            yield street


def _streets(tagged: Tagged) -> Iterator[range]:
    """With farms and hamlets."""
    words = tagged.words
    named = tagged.chances[:, [PERSON, ADDRESS, THING]].sum(1) > POSSIBLE
    for first in tagged.places_of(lambda word: WAYS.fullmatch(word) or PLACES.fullmatch(word)):
        stop = first + 1
        while stop < len(words) and words.plain[stop] not in ",;:()" and (named[stop] or words.plain[stop] in JOINTS):
            stop += 1
        if len(street := trimmed(words, range(first, stop))) > 1:
            yield street


def _within_sentence(tagged: Tagged, places: range) -> range:
    return places[: next((count for count, at in enumerate(places) if tagged.ends_a_sentence(at)), None)]


def _is_seat(plain: list[str], street: range) -> bool:
    before = plain[max(street.start - _NAME_REACH, 0) : street.start]
    return bool(SEAT.search("".join(f"{word} " for word in before if word != LINE_END)))
