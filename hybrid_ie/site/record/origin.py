"""Where a vote came from, in numbers and digests, by which it is known again."""

from hashlib import sha256
from typing import NamedTuple

from hybrid_ie.archive.names import plain
from hybrid_ie.core.document import Quote
from hybrid_ie.core.result import Event


def digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:12]


class Trace(NamedTuple):
    """Of a quote. Its digest is of the hidden words: one of the whole words would let a name be guessed."""

    digest: str
    place: tuple[int, int]


class Origin(NamedTuple):
    verb: int
    passage: Trace
    subject: Trace | None
    action: Trace | None


def origin_of(hidden: Event) -> Origin:
    subject, action = (_trace(quote) if quote else None for quote in (hidden.subject, hidden.action))
    return Origin(hidden.voting.start, _trace(hidden.evidence or hidden.voting), subject, action)


def is_same(one: Trace | None, other: Trace | None) -> bool:
    """Hiding more of a quote changes only its digest, and editing the text before it only its place."""
    if one and other:
        return one.digest == other.digest or one.place == other.place
    return one is other


def _trace(hidden: Quote) -> Trace:
    return Trace(digest(plain(hidden.text)), (hidden.start, hidden.end))
