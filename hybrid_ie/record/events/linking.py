"""Lay the settled frames out in the minute, as votes."""

from collections.abc import Sequence
from itertools import pairwise

from hybrid_ie.core.frame import Frame
from hybrid_ie.record.events.anchors import follows_on, same_vote, strength
from hybrid_ie.record.events.minute import Minute, Vote


def lay_out_votes(frames: Sequence[Frame], minute: Minute) -> list[Vote]:
    votes: list[Vote] = []
    for vote in filter(None, (_vote(frame, minute) for frame in frames)):
        if votes and same_vote(votes[-1], vote, minute):
            vote = _joined(votes.pop(), vote, minute)
        votes.append(vote)
    for vote in votes:
        vote.start, vote.end = minute.sentence(vote.voting.start)
        vote.lead_in = minute.item_start(vote.voting.start)
        vote.follow_on = follows_on(vote.voting, minute)
    for earlier, later in pairwise(votes):
        if later.start < earlier.end:
            earlier.end = later.start = _clause_edge(earlier, later, minute)
        if later.follow_on and earlier.voting.start >= later.lead_in:
            later.subject = later.subject or earlier.subject
        later.lead_in = max(later.lead_in, earlier.end)
    return votes


def _vote(frame: Frame, minute: Minute) -> Vote | None:
    if not (voting := minute.mark(frame.anchor)):
        return None
    marks = [mark for link in frame.links if (mark := minute.mark(link))]
    subject = next((mark for mark in marks if mark.label == "SUBJECT"), None)
    return Vote(frame, voting, subject=subject, arguments=[mark for mark in marks if mark.label != "SUBJECT"])


def _joined(first: Vote, second: Vote, minute: Minute) -> Vote:
    """Of two words for one vote, the one that says more is kept, with the links of both."""
    kept, other = sorted([first, second], key=lambda vote: -strength(vote.voting, minute))
    kept.subject = kept.subject or other.subject
    kept.arguments = list({mark.start: mark for mark in (*other.arguments, *kept.arguments)}.values())
    kept.arguments.sort(key=lambda mark: mark.start)
    return kept


def _clause_edge(earlier: Vote, later: Vote, minute: Minute) -> int:
    """Where one vote's part of a shared sentence ends, and the next one's begins."""
    first, second = earlier.voting.end, later.voting.start
    own = [mark.start for mark in (later.subject, *later.arguments) if mark and first <= mark.start < second]
    return minute.text.rfind(";", first, second) + 1 or min([second, *own])
