"""The default arbiter. Among overlapping spans it settles existence, label and edges apart. It needs no dev data."""

from collections import defaultdict
from collections.abc import Sequence
from math import prod

from hybrid_ie.arbiter.proposals import Proposal, Proposals, without_overlaps
from hybrid_ie.arbiter.quotas import within_quotas
from hybrid_ie.arbiter.trust import is_minor, trust
from hybrid_ie.core.document import Span

# A span that another member splits, as a list into its names, counts this much in the choice of edges.
_WHEN_SPLIT = 1 / 3
# In a span's confidence, what other edges count for it, and what a denial counts against it.
_PART = 0.4


def consensus(proposals: Proposals) -> list[Span]:
    places = {proposal.key: proposal.span for proposal in proposals.all}
    settled = [kept for span in places.values() if (kept := _settle(span, proposals))]
    settled.sort(key=lambda span: -_edge_support(span, proposals))
    return within_quotas(without_overlaps(settled), proposals)


def _settle(span: Span, proposals: Proposals) -> Span | None:
    """The span at these edges, under the label that its group favours, unless silence outweighs the group."""
    # Each member counts once, by its proposal that covers most of the span.
    group = {other.member: other for other in sorted(proposals.group(span), key=lambda other: _shared(span, other))}
    support: dict[str, float] = defaultdict(float)
    for other in group.values():
        support[other.span.label] += trust(other.kind).finding * other.span.confidence
    silences = [trust(submission.kind).silence for submission in proposals.silent(span)]
    if sum(support.values()) < sum(silences):
        return None
    label = max(sorted(support), key=support.__getitem__)
    backers = [other for other in group.values() if other.span.label == label]
    # A fragment of their span, from a member that read it otherwise, is no span of its own.
    if all(not _same_edges(span, other) and _is_split(proposals.group(other.span)) for other in backers):
        return None
    doubt = prod(
        1 - trust(other.kind).alone * other.span.confidence * (1 if _same_edges(span, other) else _PART)
        for other in backers
    )
    denials = [*silences, *(support[rival] for rival in support if rival != label)]
    confidence = (1 - doubt) * prod(1 - _PART * min(denial, 1) for denial in denials)
    return proposals.merged(span.model_copy(update={"label": label}), confidence)


def _edge_support(span: Span, proposals: Proposals) -> float:
    group = proposals.group(span)
    backers = [other for other in group if _same_edges(span, other) and not _is_shard(other, proposals)]
    support = sum(trust(other.kind).edges * other.span.confidence for other in backers)
    alike = [other for other in group if other.span.label == span.label and not is_minor(other.kind)]
    return support * (_WHEN_SPLIT if _is_split([other for other in alike if not _is_shard(other, proposals)]) else 1)


def _is_shard(proposal: Proposal, proposals: Proposals) -> bool:
    """Whether its member has cut one run of words, such as a long name, with nothing between the parts."""
    span = proposal.span
    around = proposals.group(span.model_copy(update={"start": span.start - 2, "end": span.end + 2}))
    own = [other.span for other in around if other.member == proposal.member]
    return any(left.text[-1:].isalnum() for left in own[:-1])


def _is_split(group: Sequence[Proposal]) -> bool:
    return len({other.member for other in group}) < len(group)


def _same_edges(span: Span, other: Proposal) -> bool:
    return (other.span.start, other.span.end) == (span.start, span.end)


def _shared(span: Span, other: Proposal) -> int:
    return min(span.end, other.span.end) - max(span.start, other.span.start)
