"""The fail-safe for homes: any address with a door is one, unless the words before it make it a body's seat."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from hybrid_ie.portuguese.addresses import NUMBERED_ADDRESS, SEAT
from hybrid_ie.privacy.words import LINE_END, Words

_SEAT_REACH = 120  # characters


def numbered_addresses(words: Words) -> Iterator[range]:
    places = [at for at, word in enumerate(words.plain) if word != LINE_END]
    pieces = [f"{words.plain[at]} " for at in places]
    starts = [0, *accumulate(map(len, pieces))]
    text = "".join(pieces)
    for found in NUMBERED_ADDRESS.finditer(text):
        if not SEAT.search(text, max(found.start() - _SEAT_REACH, 0), found.start()):
            first, stop = (bisect_left(starts, edge) for edge in found.span())
            yield range(places[first], places[stop - 1] + 1)
