"""Carry a reader's doubts over to the votes that rest on what it could not read well."""

import re

from hybrid_ie.core.document import Document, Quote
from hybrid_ie.core.result import Event, Result, Review
from hybrid_ie.readers.tables import UNTOLD

_GARBLED = 0.6
_BESIDE_TABLE = 1500  # characters; the rows that could be read stand in between


def doubt_poor_reading(result: Result, document: Document) -> None:
    result.ocr = document.ocr
    poorly_read = document.ocr.poorly_read if document.ocr else []
    for event in result.events:
        quotes = [quote for quote in (event.evidence, event.voting, *event.voters) if quote]
        scores = [word.score for word in poorly_read if any(map(word.lies_in, quotes))]
        event.confidence *= min(scores, default=1)
        if min(scores, default=1) < _GARBLED:
            _flag(event)
    for found in re.finditer(re.escape(UNTOLD), document.text):
        for event in _beside(result.events, Quote(start=found.start(), end=found.end(), text=UNTOLD)):
            # Whoever is not named in the minority may be in the rows that were lost.
            event.voters = [voter for voter in event.voters if not voter.inferred or event.counting == "unanimity"]
            _flag(event)


def _beside(events: list[Event], table: Quote) -> list[Event]:
    """A table may follow its vote or lead up to it."""
    before = [event for event in events if 0 < table.start - event.voting.start < _BESIDE_TABLE]
    after = [event for event in events if 0 < event.voting.start - table.start < _BESIDE_TABLE]
    return before[-1:] + after[:1]


def _flag(event: Event) -> None:
    if Review.GARBLED_TEXT not in event.review:
        event.review.append(Review.GARBLED_TEXT)
