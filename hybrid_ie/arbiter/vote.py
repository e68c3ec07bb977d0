"""The default vote. Among overlapping spans it settles edges, label and existence apart. It needs no dev data."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hybrid_ie.arbiter.proposals import Proposal, Proposals, without_overlaps
from hybrid_ie.document import Span


class Trust(NamedTuple):
    """How much a kind of member counts. The first two are multiplied by its confidence."""

    finding: float
    edges: float
    silence: float


_TAGGER = Trust(finding=1.0, edges=1.0, silence=0.7)
_TRUST = {"llm": Trust(finding=1.0, edges=0.5, silence=0.5), "crf": Trust(finding=0.4, edges=0.3, silence=0.1)}


def trust(kind: str) -> Trust:
    return _TRUST.get(kind, _TAGGER)


def vote(proposals: Proposals) -> list[Span]:
    places = {proposal.key: proposal.span for proposal in proposals.all}
    ranked = [(_edge_votes(span, proposals), settled) for span in places.values() if (settled := _settle(span, proposals))]
    return without_overlaps(span for _, span in sorted(ranked, key=lambda pair: -pair[0]))


def _edge_votes(span: Span, proposals: Proposals) -> float:
    return sum(trust(other.kind).edges * other.span.confidence for other in _same_edges(span, proposals.group(span)))


def _same_edges(span: Span, group: Sequence[Proposal]) -> list[Proposal]:
    return [other for other in group if (other.span.start, other.span.end) == (span.start, span.end)]


def _settle(span: Span, proposals: Proposals) -> Span | None:
    """The span at these edges, under the label that its group favours, unless silence outweighs the group."""
    group = proposals.group(span)
    # Each member counts once, by what it proposed that covers most of the span.
    closest = {other.member: other for other in sorted(group, key=lambda other: _shared(span, other.span))}
    labels: Counter[str] = Counter()
    for other in closest.values():
        labels[other.span.label] += trust(other.kind).finding * other.span.confidence
    against = sum(trust(ballot.kind).silence for ballot in proposals.silent(span))
    if labels.total() < against:
        return None
    label = max(sorted(labels), key=labels.__getitem__)
    confidence = max(other.span.confidence for other in closest.values() if other.span.label == label)
    return proposals.merged(span.model_copy(update={"label": label}), confidence)


def _shared(one: Span, other: Span) -> int:
    return min(one.end, other.end) - max(one.start, other.start)
