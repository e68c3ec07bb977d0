"""Pair the votes of two accounts of a meeting by their wording. Minutes repeat themselves, so each has one partner."""

from collections import Counter, deque
from dataclasses import dataclass
from itertools import product

from hybrid_ie.archive.names import words
from hybrid_ie.core.document import Quote
from hybrid_ie.core.result import Event
from hybrid_ie.portuguese.name_words import FILLERS
from hybrid_ie.text.view import View

_HEADING_LETTERS = 80
_SHORTEST_LEAD = 3  # words. After less, a vote follows on the one before, and shares its lead
_LONGEST_RUN = 8  # votes that share a lead
_STEM = 5
_REWORDED = 0.7  # the share of two subjects' words that both must have


@dataclass(frozen=True)
class Wording:
    """How a text words one vote."""

    subject: frozenset[str]
    sentence: str
    #: The words since the vote before, and their last letters.
    lead: Counter[str]
    heading: str
    #: The stems of its subject, sentence and heading.
    said: frozenset[str]


@dataclass(frozen=True, order=True)
class Likeness:
    """The greater is the likelier to be one vote."""

    same_subject: bool
    same_sentence: bool
    same_heading: bool
    #: One lead holds the other. A stamp or a page's header adds words, where another item has other words.
    same_lead: bool
    shared: float

    @property
    def is_possible(self) -> bool:
        return self.same_subject or (self.same_sentence and self.same_heading)


def sentences(event: Event) -> Quote:
    return event.evidence or event.voting


def wordings(view: View, events: list[Event]) -> list[Wording]:
    """`events` are in text order."""
    found, done = [], 0
    lead_starts = deque[int](maxlen=_LONGEST_RUN)
    for event in events:
        start, end = view.locate(sentences(event))
        if len(words(view.text[done:start])) >= _SHORTEST_LEAD:
            lead_starts.clear()
        lead_starts.append(done)
        lead, sentence = words(view.text[lead_starts[0] : start]), words(view.text[start:end])
        subject = _stems(words(view.text[slice(*view.locate(event.subject))])) if event.subject else frozenset()
        heading = "".join(lead)[-_HEADING_LETTERS:]
        said = subject | _stems(sentence) | _stems(words(view.text[max(done, start - _HEADING_LETTERS) : start]))
        found.append(Wording(subject, "".join(sentence), Counter(lead), heading, said))
        done = max(done, end)
    return found


def compare(one: Wording, other: Wording) -> Likeness:
    shared = 2 * len(one.subject & other.subject) / max(1, len(one.subject) + len(other.subject))
    same_sentence = one.sentence == other.sentence
    same_subject = _is_same_subject(one, other, shared) if one.subject and other.subject else same_sentence
    same_lead = same_subject and (one.lead <= other.lead or other.lead <= one.lead)
    return Likeness(same_subject, same_sentence, one.heading == other.heading, same_lead, shared)


def pair(mine: list[Wording], theirs: list[Wording]) -> list[tuple[int, int, Likeness]]:
    """The likeliest pairs first, and equal ones in text order."""
    compared = [(i, j, compare(one, other)) for (i, one), (j, other) in product(enumerate(mine), enumerate(theirs))]
    possible = [each for each in compared if each[2].is_possible]
    pairs, left, right = [], set(), set()
    for i, j, likeness in sorted(possible, key=lambda each: each[2], reverse=True):
        if i not in left and j not in right:
            pairs.append((i, j, likeness))
            left.add(i)
            right.add(j)
    return pairs


def _is_same_subject(one: Wording, other: Wording, shared: float) -> bool:
    """One says all that the other does, or little differs. Two subjects with a number each of their own are two."""
    if shared == 0:
        return False
    mine, theirs = one.subject - other.subject, other.subject - one.subject
    if any(map(str.isdigit, mine)) and any(map(str.isdigit, theirs)):
        return False
    return one.subject <= other.said or other.subject <= one.said or (shared >= _REWORDED and len(one.subject) > 4)


def _stems(said: list[str]) -> frozenset[str]:
    return frozenset(
        word.lstrip("0") or "0" if word.isdigit() else word.removesuffix("s")[:_STEM]
        for word in said
        if word not in FILLERS
    )
