"""What the link head knows of an anchor, and of an anchor with a span. Names that start with "#" are of layout."""

import math
from collections.abc import Sequence

from hybrid_ie.members.link_head.findings import Finding, Findings

_NEAR = 90  # characters
_SHORTEST_TELLING = 5


def anchor_features(anchor: Finding, findings: Findings) -> list[str]:
    near = [other for other in findings.between(anchor.start - 600, anchor.end + 400) if other is not anchor]
    features = [
        f"#anchor {_odds(anchor.candidate.presence)} {anchor.candidate.is_best}",
        f"#anchor {anchor.span.kind} {_odds(anchor.candidate.sureness)}",
        *_context("anchor", anchor, findings, 6),
    ]
    for other in near:
        if other.passage == anchor.passage and other.candidate.is_best:
            is_behind = any(each.family == anchor.family for each in _between(anchor, other, findings))
            features.append(f"#beside {other.family} {_side(anchor, other)} {_sentences(anchor, other)} {is_behind}")
    return features


def pair_features(anchor: Finding, other: Finding, findings: Findings) -> list[str]:
    first, last = sorted([anchor, other], key=lambda finding: finding.start)
    key = f"{other.family} {_side(anchor, other)}"
    between = [finding for finding in _between(anchor, other, findings) if finding.candidate.is_best]
    anchors = min(3, sum(finding.family == anchor.family for finding in between))
    alike = min(2, sum(finding.family == other.family for finding in between))
    sentences = _sentences(anchor, other)
    features = [
        f"#{key} anchors {anchors} alike {alike}",
        f"#{key} anchors {anchors} sentences {sentences}",
        f"#{key} distance {(last.start - first.end).bit_length()}",
        f"#{key} passages {min(2, last.passage - first.passage)} opens {other.opens_passage}",
        f"#{other.family} presence {_odds(other.candidate.presence)} {other.candidate.is_best}",
        f"#{other.family} exactly {_odds(other.span.confidence)}",
        f"#{other.family} length {(other.end - other.start).bit_length()}",
        f"#{other.span.label} {other.span.kind} of {anchor.span.kind}",
        *{f"#{key} past {finding.family}" for finding in between},
        *(f"#{key} past its own label" for finding in between if finding.span.label == other.span.label),
        *_neighbours(f"{key} anchor", anchor, other.family, findings),
        *_neighbours(f"{key} span", other, anchor.family, findings),
        *_context(other.family, other, findings, 3),
        *_context("its anchor", anchor, findings, 3),
        *(f"from {word}" for word in findings.words(first.end, min(last.start, first.end + _NEAR))),
        *(f"to {word}" for word in findings.words(max(first.end, last.start - _NEAR), last.start)),
    ]
    if other.span.label in findings.task.required:
        own = _telling(findings.words(other.start, other.end))
        around = [
            *findings.words(anchor.start - 2 * _NEAR, anchor.start),
            *findings.words(anchor.end, anchor.end + 2 * _NEAR),
        ]
        features.append(
            f"#telling {min(len(own), 4)} echoed {min(3, len(own & _telling(around))) if sentences else -1}"
        )
    return list(dict.fromkeys(features))


def _neighbours(key: str, finding: Finding, family: str, findings: Findings) -> list[str]:
    """How near the closest of a family is on each side, which tells how good a rival the pair has."""
    features = []
    before, after = (
        findings.between(finding.start - 2000, finding.start),
        findings.between(finding.end, finding.end + 2000),
    )
    for side, others in enumerate([reversed(before), after]):
        rival = next((other for other in others if other.family == family and other.candidate.is_best), None)
        place = f"{_sentences(finding, rival)} {rival.passage == finding.passage}" if rival else "none"
        features.append(f"#{key} rival {side} {place}")
    return features


def _context(key: str, finding: Finding, findings: Findings, words: int) -> list[str]:
    before = findings.words(finding.start - _NEAR, finding.start)[-words:]
    after = findings.words(finding.end, finding.end + _NEAR)[:words]
    return [
        *(f"{key} is {word}" for word in findings.words(finding.start, finding.end)[:3]),
        *(f"{key} follows {word}" for word in before),
        *(f"{key} leads {word}" for word in after),
        f"{key} just follows {before[-1:]}",
        f"{key} just leads {after[:1]}",
    ]


def _between(one: Finding, other: Finding, findings: Findings) -> list[Finding]:
    return findings.between(min(one.start, other.start) + 1, max(one.start, other.start))


def _side(anchor: Finding, other: Finding) -> str:
    return "before" if other.start < anchor.start else "after"


def _sentences(one: Finding, other: Finding) -> int:
    return min(4, abs(one.sentence - other.sentence).bit_length())


def _telling(words: Sequence[str]) -> set[str]:
    return {word for word in words if len(word) >= _SHORTEST_TELLING}


def _odds(chance: float) -> int:
    chance = min(max(chance, 0.001), 0.999)
    return round(math.log(chance / (1 - chance)) / 1.5)
