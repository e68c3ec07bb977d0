"""Find which members' frames tell of one event."""

import re
from bisect import bisect_left, insort
from collections.abc import Sequence
from typing import NamedTuple

from hybrid_ie.arbiter.submission import Submission
from hybrid_ie.core.document import Span
from hybrid_ie.core.folding import fold
from hybrid_ie.core.frame import Frame
from hybrid_ie.core.task import Task

_SAME_CLAUSE = 120  # characters between two words for one event
_SAME_ITEM = 1500
_NUMBER = re.compile(r"\d+(?:\.\d+)*")
_WORD = re.compile(r"[a-z]{4,}")


class Account(NamedTuple):
    """One member's frame for an event."""

    submission: Submission
    frame: Frame


def match_frames(submissions: Sequence[Submission], task: Task) -> list[list[Account]]:
    """Each event's accounts, in text order, with at most one from each member."""
    events: list[list[Account]] = []
    for submission in sorted(submissions, key=lambda submission: submission.member):
        frames = submission.frames or []
        options = [
            (distance, own, at)
            for own, frame in enumerate(frames)
            for at in _near(frame, events)
            if (distance := _distance(frame, events[at][0].frame, task)) is not None
        ]
        matched: dict[int, int] = {}
        taken: set[int] = set()
        for _, own, at in sorted(options):
            if own not in matched and at not in taken:
                matched[own] = at
                taken.add(at)
                events[at].append(Account(submission, frames[own]))
        for own, frame in enumerate(frames):
            if own not in matched:
                insort(events, [Account(submission, frame)], key=_place)
    return events


def same_mention(one: Span, other: Span) -> bool:
    """Whether two quotes are of one thing: they overlap, or bear one number, or one has most of the other's words."""
    if one.overlaps(other):
        return True
    texts = [fold(span.text) for span in (one, other)]
    numbers = [_NUMBER.findall(text) for text in texts]
    if all(numbers):
        return numbers[0][0] in numbers[1] and numbers[1][0] in numbers[0]
    words = [{word[:6] for word in _WORD.findall(text)} for text in texts]
    return 3 * len(words[0] & words[1]) >= 2 * max(1, min(map(len, words)))


def _place(event: Sequence[Account]) -> int:
    return event[0].frame.anchor.start


def _near(frame: Frame, events: list[list[Account]]) -> range:
    at = bisect_left(events, frame.anchor.start, key=_place)
    return range(max(0, at - 2), min(len(events), at + 2))


def _distance(one: Frame, other: Frame, task: Task) -> tuple[bool, bool, int] | None:
    """How far apart two frames are, or None if they are of two events."""
    gap = max(one.anchor.start - other.anchor.end, other.anchor.start - one.anchor.end)
    pairs = [(a, b) for label in task.required for a in one.linked(label) for b in other.linked(label)]
    is_alike = any(same_mention(*pair) for pair in pairs)
    reach = 0 if not task.required else _SAME_ITEM if is_alike else _SAME_CLAUSE
    return (gap >= 0, not is_alike, gap) if gap < reach else None
