"""Which labelled vote each event stands for."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import product

from hybrid_ie.core.result import Event
from hybrid_ie.labelled.minutes import LabelledVote

# Characters between an event's voting word and the labelled result.
_SAME_WORDS, _NEARBY, _WITH_ITS_SUBJECT = 20, 250, 3000
_LONGEST_EXCESS = 300  # of a subject over the labelled mention


class Offsets:
    """Carries a result's offsets into the labelled text, which differs if the result was read from a PDF."""

    def __init__(self, read: str, labelled: str) -> None:
        self._starts, self._shifts = [0], [0]
        if read == labelled:
            return
        source, target = list(re.finditer(r"\w+", read)), list(re.finditer(r"\w+", labelled))
        matcher = SequenceMatcher(a=[word[0].lower() for word in source], b=[word[0].lower() for word in target])
        for block in matcher.get_matching_blocks():
            for step in range(block.size):
                start = source[block.a + step].start()
                self._starts.append(start)
                self._shifts.append(target[block.b + step].start() - start)

    def labelled(self, offset: int) -> int:
        return offset + self._shifts[bisect_right(self._starts, offset) - 1]


def names_subject(event: Event, vote: LabelledVote, offsets: Offsets) -> bool:
    """It shares a quarter of the shorter one with a labelled mention, and is not much longer."""
    if event.subject is None:
        return False
    start, end = offsets.labelled(event.subject.start), offsets.labelled(event.subject.end)
    for first, last in vote.subjects:
        shared, own, labelled = min(end, last) - max(start, first), end - start, last - first
        if 4 * shared >= min(own, labelled) and own - labelled <= _LONGEST_EXCESS:
            return True
    return False


def pair_events(events: Sequence[Event], votes: Sequence[LabelledVote], offsets: Offsets) -> dict[int, int]:
    """A vote's index by its event's: those on the same words first, then of the same subject, then the nearest."""
    ranks = {}
    for (event_at, event), (vote_at, vote) in product(enumerate(events), enumerate(votes)):
        place, (start, end) = offsets.labelled(event.voting.start), vote.at
        distance = max(start - place, place - end, 0)
        same_subject = names_subject(event, vote, offsets)
        if distance <= (_WITH_ITS_SUBJECT if same_subject and not event.follow_on else _NEARBY):
            ranks[event_at, vote_at] = (distance > _SAME_WORDS, not same_subject, distance)
    pairs: dict[int, int] = {}
    for event_at, vote_at in sorted(ranks, key=ranks.__getitem__):
        if event_at not in pairs and vote_at not in pairs.values():
            pairs[event_at] = vote_at
    return pairs
