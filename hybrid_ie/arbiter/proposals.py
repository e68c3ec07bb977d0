"""All that the members proposed in one document, by place."""

import sys
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from hybrid_ie.arbiter.submission import LLM, Submission
from hybrid_ie.arbiter.trust import is_minor
from hybrid_ie.core.document import Quote, Span
from hybrid_ie.core.result import Review
from hybrid_ie.core.task import Task

DISAGREE = Review.MEMBERS_DISAGREE.value


class Proposal(NamedTuple):
    member: str
    kind: str
    span: Span

    @property
    def key(self) -> tuple[int, int, str]:
        return self.span.start, self.span.end, self.span.label


class Proposals:
    def __init__(self, submissions: Sequence[Submission], task: Task) -> None:
        self.submissions = submissions
        self.task = task
        proposed = (
            Proposal(submission.member, submission.kind, span)
            for submission in submissions
            for span in submission.spans
        )
        self.all = sorted(proposed, key=lambda proposal: (proposal.key, proposal.member))
        self._starts = [proposal.span.start for proposal in self.all]
        self._furthest = list(accumulate((proposal.span.end for proposal in self.all), max))

    def family(self, label: str) -> str:
        """Labels of one family are rival readings of a span, as the stances of a voter are."""
        known = self.task.labels.get(label)
        return known.parent if known and known.parent else label

    def at(self, place: Quote) -> list[Proposal]:
        near = self.all[bisect_right(self._furthest, place.start) : bisect_left(self._starts, place.end)]
        return [proposal for proposal in near if proposal.span.overlaps(place)]

    def between(self, start: int, end: int) -> list[Proposal]:
        return self.all[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def passage(self, span: Span) -> tuple[int, int]:
        """The range of its passage, or all the text if no member tells of passages."""
        return next(filter(None, (submission.passage(span.start) for submission in self.submissions)), (0, sys.maxsize))

    def group(self, span: Span) -> list[Proposal]:
        """The proposals that overlap a span and are of its family."""
        return [other for other in self.at(span) if self.family(other.span.label) == self.family(span.label)]

    def silent(self, span: Span) -> list[Submission]:
        """The members that could have proposed something like it, and did not."""
        proposers = {proposal.member for proposal in self.group(span)}
        return [
            submission
            for submission in self.submissions
            if submission.member not in proposers and submission.had_a_say(span)
        ]

    def is_denied(self, span: Span) -> bool:
        return any(not is_minor(submission.kind) for submission in self.silent(span))

    def merged(self, span: Span, confidence: float, sources: Iterable[str] | None = None) -> Span:
        """The span as it is reported: who proposed it, its kind, and whether they disagree on what it is."""
        group = self.group(span)
        backers = [proposal for proposal in group if proposal.span.label == span.label]
        backing = {proposal.member for proposal in backers}
        kinds = [proposal.span.kind for proposal in sorted(backers, key=_surest_of_kind) if proposal.span.kind]
        doubts = [doubt for proposal in backers for doubt in proposal.span.doubts]
        if len(set(kinds)) > 1 or any(proposal.span.label != span.label for proposal in group):
            doubts.append(DISAGREE)
        return Span(
            start=span.start,
            end=span.end,
            text=span.text,
            label=span.label,
            confidence=round(confidence, 4),
            sources=sorted(backing if sources is None else sources),
            kind=kinds[0] if kinds else None,
            doubts=list(dict.fromkeys(doubts)),
        )


def _surest_of_kind(proposal: Proposal) -> tuple[bool, float]:
    return proposal.kind != LLM, -proposal.span.confidence


def without_overlaps(ranked: Iterable[Span]) -> list[Span]:
    """In text order, each span that overlaps none ranked before it."""
    kept: list[Span] = []
    for span in ranked:
        at = bisect_left(kept, span.start, key=lambda other: other.start)
        if not any(other.overlaps(span) for other in kept[max(0, at - 1) : at + 1]):
            kept.insert(at, span)
    return kept
