"""From a tagger's findings to frames."""

import math
from collections.abc import Sequence

from hybrid_ie.core.bag_network import BagNetwork, chances
from hybrid_ie.core.frame import Frame, Link
from hybrid_ie.members.link_head.features import anchor_features, pair_features
from hybrid_ie.members.link_head.findings import Finding, Findings
from hybrid_ie.members.link_head.unanchored import unanchored_frames
from hybrid_ie.members.linker import frame_at, with_classes

LINK_HEAD = "links.npz"
_KEEP_ANCHOR = 0.15
_KEEP_FAINT_ANCHOR = 0.4
_PLAUSIBLE_RESULT = 0.2
_KEEP_LINK = 0.25
_DISPUTE_LINK = 0.1
_KEEP_REQUIRED = 0.03
_KEEP_SHARED = 0.5
_PAIRS_AT_ONCE = 500  # all of a long minute's would take hundreds of MB


def link_frames(findings: Findings, network: BagNetwork) -> list[Frame]:
    """A doubtful anchor is kept, with its low score. Only one that is almost surely false is dropped."""
    frames = _anchored(findings, network)
    pairs = [(anchor, other) for anchor, other in findings.pairs() if anchor in frames]
    scores = []
    for first in range(0, len(pairs), _PAIRS_AT_ONCE):
        features = [pair_features(*pair, findings) for pair in pairs[first : first + _PAIRS_AT_ONCE]]
        scores += chances(network.scores(features))[:, 0].tolist()
    ranked = sorted(zip(scores, pairs, strict=True), key=lambda scored: -scored[0])
    owned: set[Finding] = set()
    for score, (anchor, other) in ranked:
        frame, link = frames[anchor], Link(**dict(other.span), score=round(score, 4))
        if other.span.label in findings.task.frame.shared:
            # Taken in order of their scores, so that a span goes to a second frame only on good evidence.
            least = _KEEP_REQUIRED if other not in owned else _KEEP_SHARED
            if score >= least and not frame.linked(link.label):
                frame.links.append(link)
                owned.add(other)
        elif score >= _KEEP_LINK and other not in owned:
            frame.links.append(link)
            owned.add(other)
        elif score >= _DISPUTE_LINK:
            frame.disputed.append(link)
    for frame in frames.values():
        frame.links.sort(key=lambda link: link.start)
    every = [*frames.values(), *unanchored_frames(findings, {*frames, *owned})]
    return [with_classes(frame, findings.task) for frame in sorted(every, key=lambda frame: frame.anchor.start)]


def _anchored(findings: Findings, network: BagNetwork) -> dict[Finding, Frame]:
    frames = {}
    for anchor, (is_real, is_of_its_kind) in zip(findings.anchors, _judged(findings, network), strict=True):
        if is_real >= _least_chance(anchor):
            frame = frames[anchor] = frame_at(anchor.span, findings.task)
            frame.score = round(is_real, 4)
            for choice in frame.classes.values():
                choice.score = round(is_of_its_kind, 4)
    return frames


def _least_chance(anchor: Finding) -> float:
    """A near miss is seldom a vote in real minutes, and hardly ever outside a sentence that reads as a result."""
    if anchor.candidate.is_best:
        return _KEEP_ANCHOR
    return _KEEP_FAINT_ANCHOR if anchor.outlined.result > _PLAUSIBLE_RESULT else math.inf


def _judged(findings: Findings, network: BagNetwork) -> Sequence[Sequence[float]]:
    return chances(network.scores([anchor_features(anchor, findings) for anchor in findings.anchors])).tolist()
