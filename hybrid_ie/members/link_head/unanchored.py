"""Frames for the tallies that no anchor claims, as in "Ana Reis, com oito votos a favor e um contra"."""

from collections.abc import Collection, Iterator
from itertools import groupby

from hybrid_ie.core.frame import Frame, Link
from hybrid_ie.members.link_head.findings import Finding, Findings

_PLAIN_RESULT = 0.9
_CHANCE = 0.5
_TALLY = "COUNT"


def unanchored_frames(findings: Findings, claimed: Collection[Finding]) -> Iterator[Frame]:
    """The first count stands in for the voting word."""
    task = findings.task
    for _, run in groupby(findings.all, lambda finding: finding.sentence):
        sentence = list(run)
        if any(each in claimed and each.span.label not in task.frame.shared for each in sentence):
            continue
        free = [each for each in sentence if each.candidate.is_best and each.span.label not in task.anchors]
        counts = [each for each in free if each.family == _TALLY]
        if len({each.span.label for each in counts}) < 2 or counts[0].outlined.result < _PLAIN_RESULT:
            continue
        shared = [each for each in free if each.span.label in task.frame.shared and each not in claimed]
        own = [each for each in free if each.span.label not in task.frame.shared]
        own += sorted(shared, key=lambda each: each.candidate.presence)[-1:]
        links = [Link(**dict(each.span), score=each.span.confidence) for each in sorted(own, key=_start)]
        anchor = counts[0].span.model_copy(update={"label": task.anchor})
        yield Frame(anchor=anchor, score=_CHANCE, links=links)


def _start(finding: Finding) -> int:
    return finding.start
