"""Signs, in a vote's grammar and in the minute's layout, that a subject belongs to another vote."""

import re
from collections.abc import Sequence

from hybrid_ie.portuguese.papers import PAPER_NOUN
from hybrid_ie.record.events.minute import Minute, Vote

_LEAD = re.compile(r"\D{0,20}(?=\d)")  # what a numbered title has before its number
_POINT_OF = re.compile(r"\b(?:ponto|alinea) \S+ d[ao] (?:mocao|proposta|recomendacao)")
_LIKELY = 0.5


def disagrees_in_number(vote: Vote, minute: Minute) -> bool:
    """Whether several things were "aprovados", and the subject is one paper that was named in another sentence."""
    if not vote.subject or vote.subject.end > vote.start or not minute.words(vote.voting).endswith(("dos", "das")):
        return False
    paper = PAPER_NOUN.match(minute.plain, vote.subject.start)
    return bool(paper and not paper[0].endswith("s"))


def names_more_than_was_voted(vote: Vote, minute: Minute) -> bool:
    """Whether one point of a motion is put to the vote, and the subject is the whole motion."""
    point = _POINT_OF.search(minute.plain, vote.start, vote.voting.start)
    return bool(point and vote.subject and vote.subject.end <= point.start())


def titles_may_follow(votes: Sequence[Vote], minute: Minute) -> bool:
    """Whether the first title stands right after a vote that has none, and the last has nothing under it."""
    first, *others = votes
    after = first.end + 1
    lead = _lead(after, minute) if minute.item_start(after) == after else None
    if lead is None or not others or _lead(minute.item_start(first.start), minute) == lead:
        return False
    if any(_lead(minute.item_start(vote.start), minute) != lead for vote in others):
        return False
    # A title with no full stop may have been joined to the closing.
    return any(_lead(start, minute) == lead for start in _up_to_closing(votes[-1].end, minute)[-2:])


def _lead(start: int, minute: Minute) -> str | None:
    found = _LEAD.match(minute.plain, start)
    return found[0] if found else None


def _up_to_closing(start: int, minute: Minute) -> list[int]:
    """Where each later sentence starts, as far as the closing's first."""
    starts = []
    while (start := minute.sentence(start)[1] + 1) < len(minute.text):
        starts.append(start)
        if minute.outlined(start).closing > _LIKELY:
            break
    return starts
