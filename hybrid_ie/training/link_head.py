"""Teach the link head, on what a tagger finds: its errors are what the head must learn to see."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from hybrid_ie.core.bag_network import BagNetwork
from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.core.frame import Frame
from hybrid_ie.core.progress import track
from hybrid_ie.core.task import Task
from hybrid_ie.corpus.minutes.labels import MENTION
from hybrid_ie.members.encoder import EncoderMember
from hybrid_ie.members.link_head.features import anchor_features, pair_features
from hybrid_ie.members.link_head.findings import Finding, Findings
from hybrid_ie.text.passages import cut_passages
from hybrid_ie.text.selector import select
from hybrid_ie.training.bag_network import Lesson, fit_network, new_network, with_new_features
from hybrid_ie.training.calibration import SAME_VOTE


def link_lessons(member: EncoderMember, examples: Iterable[Example], task: Task) -> Iterator[Lesson]:
    for example in track([example for example in examples if example.frames is not None], "Linking"):
        findings = member.findings(select(cut_passages(example, task), task.selection))
        if findings.anchors:
            yield _lesson(findings, example.frames or [], example.annotated)


def fit_link_head(lessons: Sequence[Lesson], start: BagNetwork | None, seed: int) -> BagNetwork:
    if start:
        network = with_new_features(start, lessons, most=3000)
        return fit_network(network, lessons, epochs=4, rate=1e-3, forget=0.3, seed=seed)
    network = new_network(lessons, features=12_000, width=24, depth=0, seed=seed)
    return fit_network(network, lessons, epochs=5, rate=5e-3, forget=0.3, seed=seed)


def _lesson(findings: Findings, frames: Sequence[Frame], annotated: frozenset[str]) -> Lesson:
    """An anchor's row says whether it is real, and whether its kind is right. A pair's says whether it is linked."""
    gold = _gold_frames(findings, frames)
    bags, targets = [], []
    for anchor in findings.anchors:
        frame = gold.get(anchor)
        kind = (frame.anchor.kind or frame.value("outcome")) if frame else None
        bags.append(anchor_features(anchor, findings))
        targets.append([frame is not None, kind == anchor.span.kind if kind and anchor.span.kind else -1])
    for anchor, other in findings.pairs():
        if anchor in gold and other.span.label in annotated:
            bags.append(pair_features(anchor, other, findings))
            targets.append([any(_is_same(other.span, link) for link in gold[anchor].links), -1])
    return Lesson(bags, np.array(targets, np.float32))


def _gold_frames(findings: Findings, frames: Sequence[Frame]) -> dict[Finding, Frame]:
    gold = {}
    for frame in frames:
        gaps = {
            each: max(each.span.start - frame.anchor.end, frame.anchor.start - each.span.end)
            for each in findings.anchors
        }
        near = [each for each, gap in gaps.items() if gap < SAME_VOTE]
        if free := [each for each in near if each not in gold]:
            gold[min(free, key=lambda each: (not each.candidate.is_best, gaps[each]))] = frame
    return gold


def _is_same(found: Span, link: Span) -> bool:
    """Any mention of the subject is right, if enough of it was found."""
    shared = min(found.end, link.end) - max(found.start, link.start)
    is_alike = found.label == link.label or (found.label, link.label) == ("SUBJECT", MENTION)
    return is_alike and 4 * shared >= min(len(found.text), len(link.text)) > 0
