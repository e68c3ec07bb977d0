"""The candidates that the stacker decides between, and what it knows of each."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from hybrid_ie.arbiter.proposals import Proposals
from hybrid_ie.core.document import Span
from hybrid_ie.core.folding import fold

Features = dict[str, float]


def candidates(proposals: Proposals, agreed: Sequence[Span]) -> Iterator[tuple[Span, Features]]:
    """Each pair of proposed edges, under each label proposed there. `agreed` is what the consensus keeps."""
    found = {
        (proposal.span.start, proposal.span.end, other.span.label): proposal.span
        for proposal in proposals.all
        for other in proposals.group(proposal.span)
    }
    chosen = {(span.start, span.end, span.label) for span in agreed}
    anchors = [span.start for span in agreed if span.label == proposals.task.anchor]
    for (start, end, label), proposed in found.items():
        span = proposed.model_copy(update={"label": label})
        features = {"bias": 1.0, "voted": float((start, end, label) in chosen), "length": _scaled(end - start)}
        # A council has its habits: where in an item its subjects stand, and what its spans begin with.
        features["place in the passage"] = _scaled(start - proposals.passage(span)[0])
        features[f"begins with {fold(next(iter(span.text.split()), ''))}"] = 1.0
        at = bisect_left(anchors, start)
        if near := anchors[max(0, at - 1) : at + 1]:
            features["distance to the anchor"] = _scaled(min(abs(anchor - start) for anchor in near))
        yield span, features | _opinions(span, proposals)


def _opinions(span: Span, proposals: Proposals) -> Features:
    """An LLM's confidence is the quality of its quote's alignment."""
    features = {}
    for member, _, other in proposals.at(span):
        if other.label != span.label:
            relation = "other label"
        elif (other.start, other.end) == (span.start, span.end):
            relation = "same"
        else:
            relation = "other edges"
            features[f"{member}: one edge same"] = float(other.start == span.start or other.end == span.end)
            features[f"{member}: longer"] = float(other.end - other.start > span.end - span.start)
        features[f"{member}: {relation}"] = 1.0
        features[f"{member}: {relation}, doubt"] = _doubt(other.confidence)
    return features


def _doubt(confidence: float) -> float:
    """From 0 to 2, on a log scale, since most confidences lie close to 1."""
    return math.log10(1 + 99 * (1 - min(confidence, 1)))


def _scaled(characters: int) -> float:
    return math.log10(1 + characters) - 1.5
