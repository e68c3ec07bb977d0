"""Settle whether each event happened, and then its classes and links. Every difference leaves a doubt."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import prod

from hybrid_ie.arbiter.doubts import overruled
from hybrid_ie.arbiter.frames.links import LinkSettler
from hybrid_ie.arbiter.frames.matching import Account, match_frames
from hybrid_ie.arbiter.frames.weights import member_weights
from hybrid_ie.arbiter.proposals import DISAGREE, Proposals
from hybrid_ie.arbiter.submission import Submission
from hybrid_ie.arbiter.trust import is_minor
from hybrid_ie.core.document import Span
from hybrid_ie.core.frame import Choice, Frame
from hybrid_ie.core.task import Task

_SILENCE = 0.7  # of a member's weight: a member misses more often than it invents


@dataclass
class Settled:
    frames: list[Frame]
    warnings: list[str]


def settle_frames(submissions: Sequence[Submission], task: Task, stacked: Sequence[Span] | None = None) -> Settled:
    """`stacked` are the stacker's spans, in a domain that it knows. They then decide what is there, and its label."""
    if len(submissions) == 1:
        return Settled(sorted(submissions[0].frames or [], key=lambda frame: frame.anchor.start), [])
    events = match_frames(submissions, task)
    weights = member_weights(submissions, events, task.frame.ending)
    verdicts = None if stacked is None else Proposals([Submission(member="stacker", spans=list(stacked))], task)
    links = LinkSettler(submissions, weights, verdicts, task, _SILENCE)
    settled = Settled([], [])
    for event in events:
        event.sort(key=lambda account: -weights[account.submission.member] * account.frame.score)
        anchor, heard = event[0].frame.anchor, {account.submission.member for account in event}
        silent = [
            submission for submission in submissions if submission.member not in heard and submission.had_a_say(anchor)
        ]
        if _happened(event, silent, weights, verdicts):
            frame = _frame(event, silent, weights, task.frame.ending)
            links.settle(event, frame)
            settled.frames.append(frame)
        elif not all(is_minor(account.submission.kind) for account in event):
            settled.warnings.append(overruled(event[0].submission.member, anchor))
    settled.frames.sort(key=lambda frame: frame.anchor.start)
    return settled


def _happened(
    event: Sequence[Account], silent: Sequence[Submission], weights: dict[str, float], stacked: Proposals | None
) -> bool:
    if stacked and silent:
        return any(stacked.group(account.frame.anchor) for account in event)
    support = sum(weights[account.submission.member] * account.frame.score for account in event)
    return support >= _SILENCE * sum(weights[submission.member] for submission in silent)


def _frame(event: Sequence[Account], silent: Sequence[Submission], weights: dict[str, float], ending: str) -> Frame:
    """The accounts come weightiest first."""
    label = event[0].frame.anchor.label
    anchors = [account.frame.anchor for account in event if account.frame.anchor.label == label]
    anchor = next((anchor for anchor in anchors if anchor.kind), anchors[0])
    frame = Frame(
        anchor=anchor.model_copy(update={"sources": sorted(account.submission.member for account in event)}),
        score=1 - prod(1 - account.frame.score for account in event),
        doubts=[doubt for account in event for doubt in account.frame.doubts],
    )
    is_contested = len(anchors) < len(event) or any(not is_minor(submission.kind) for submission in silent)
    for name in dict.fromkeys(name for account in event for name in account.frame.classes):
        support: dict[str, float] = defaultdict(float)
        choices = [(account, choice) for account in event if (choice := account.frame.classes.get(name))]
        for account, choice in choices:
            support[choice.value] += weights[account.submission.member] * choice.score
        value = max(support, key=support.__getitem__)
        frame.classes[name] = Choice(value=value, score=max(c.score for _, c in choices if c.value == value))
        is_contested |= len(support) > 1 and name == ending
    frame.doubts += [DISAGREE] * is_contested
    return frame
