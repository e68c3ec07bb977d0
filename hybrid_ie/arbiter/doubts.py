"""Show where one member finds a vote, a voter or a count, and another denies it."""

from collections import defaultdict
from collections.abc import Sequence

from hybrid_ie.arbiter.proposals import DISAGREE, Proposals
from hybrid_ie.arbiter.trust import is_minor
from hybrid_ie.core.document import Span
from hybrid_ie.core.messages import say


def mark_denials(kept: Sequence[Span], proposals: Proposals) -> list[str]:
    """A kept span carries its own doubt, and a dropped one's goes to the nearest anchor of its passage.

    Returns a warning for each dropped anchor that has none to go to.
    """
    task = proposals.task
    telling = {name for name, label in task.labels.items() if label.parent or name == task.anchor}
    covered = {other.key for span in kept for other in proposals.group(span)}
    anchors = defaultdict(list)
    for span in kept:
        if span.label == task.anchor:
            anchors[proposals.passage(span)].append(span)
        if span.label in telling and proposals.is_denied(span):
            _doubt(span)
    warnings = []
    for proposal in proposals.all:
        span = proposal.span
        if span.label not in telling or proposal.key in covered or is_minor(proposal.kind):
            continue
        if near := anchors[proposals.passage(span)]:
            _doubt(min(near, key=lambda anchor: abs(anchor.start - span.start)))
        elif span.label == task.anchor:
            warnings.append(overruled(proposal.member, span))
    return warnings


def overruled(member: str, span: Span) -> str:
    return say("outvoted", member=member, words=span.text[:60], start=span.start, end=span.end, label=span.label)


def _doubt(span: Span) -> None:
    if DISAGREE not in span.doubts:
        span.doubts.append(DISAGREE)
