"""What is left of a vote that is in doubt: that there may have been one, on what, and why it is doubted."""

import re
from collections import defaultdict
from collections.abc import Iterable

from hybrid_ie.archive import Person
from hybrid_ie.core.document import Quote
from hybrid_ie.core.result import Event
from hybrid_ie.portuguese.names import name_words
from hybrid_ie.privacy.screen import STAND_INS
from hybrid_ie.site.record.origin import digest
from hybrid_ie.text.view import tidy

_WORD = re.compile(r"[^\W\d_]{2,}")
_NAME = re.escape(STAND_INS["NAME"])
_ONE_NAME = re.compile(rf"{_NAME}(?:[ -](?:d[aeo]s? )?{_NAME})+", re.IGNORECASE)


def name_parts(people: Iterable[Person]) -> defaultdict[str, set[str]]:
    """The words of its members' names, by the digest of each council."""
    parts = defaultdict[str, set[str]](set)
    for person in people:
        for name in (person.name, *(spelling.name for spelling in person.spellings)):
            parts[digest(person.council)].update(name_words(name))
    return parts


def withheld(event: Event, names: set[str]) -> Event:
    """It is built afresh, so that no field passes unless it is named here. `names` are the members' `name_parts`."""
    return Event(
        voting=event.voting.model_copy(update={"text": ""}),
        kind=event.kind,
        subject=_nameless_subject(event, names),
        matter=event.matter and event.matter.model_copy(update={"text": ""}),
        outcome="unknown",
        follow_on=event.follow_on,
        page=event.page,
        review=event.review,
    )


def _nameless_subject(event: Event, names: set[str]) -> Quote | None:
    """A subject that was misread may hold the very words that say who voted how."""
    telling = [event.voting, *(voter for voter in event.voters if not voter.inferred)]
    if not event.subject or any(map(event.subject.overlaps, telling)):
        return None

    def masked(word: re.Match[str]) -> str:
        is_name = word[0][0].isupper() and not names.isdisjoint(name_words(word[0]))
        return STAND_INS["NAME"] if is_name else word[0]

    text = _ONE_NAME.sub(STAND_INS["NAME"], _WORD.sub(masked, tidy(event.subject.text)))
    return event.subject.model_copy(update={"text": text})
