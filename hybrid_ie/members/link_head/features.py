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
        f"#anchor result {_odds(anchor.outlined.result)}",
        f"#anchor closing {_odds(anchor.outlined.closing) // 2}",
        *_context("anchor", anchor, findings, 6),
        *(f"before it {word}" for word in findings.words(anchor.start - 2 * _NEAR, anchor.start)),
        *(f"after it {word}" for word in findings.words(anchor.end, anchor.end + _NEAR)),
    ]
    for other in near:
        if other.passage == anchor.passage and other.candidate.is_best:
            is_behind = any(each.family == anchor.family for each in _between(anchor, other, findings))
            features.append(f"#beside {other.family} {_side(anchor, other)} {_sentences(anchor, other)} {is_behind}")
    rivals = [
        other.candidate.presence for other in near if other.family == anchor.family and not _sentences(anchor, other)
    ]
    features.append(f"#outdone {max(rivals, default=0) > anchor.candidate.presence}")
    return list(dict.fromkeys(features))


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
        features += _as_its_subject(anchor, other, findings)
    return list(dict.fromkeys(features))


def _as_its_subject(anchor: Finding, other: Finding, findings: Findings) -> list[str]:
    """Whether the words at the anchor point back to the span or agree with it, and how it ranks among its rivals."""
    own = findings.words(other.start, other.end)
    head, side = own[0] if own else "", _side(anchor, other)
    around = findings.words(anchor.start - 2 * _NEAR, anchor.end + 2 * _NEAR)
    echoed = len(_telling(own) & _telling(around)) if _sentences(anchor, other) else -1
    # In "lido o parecer do projeto, foi o parecer aprovado", the first word of the right span comes again.
    lead = findings.words(max(other.end, anchor.start - 2 * _NEAR), anchor.start)[::-1] if side == "before" else []
    last_named = lead.index(head).bit_length() if head in lead else None
    rivals = [each for each in findings.since_last_anchor(anchor) if each.family == other.family]
    rank = sum(each.candidate.presence > other.candidate.presence for each in rivals)
    placing = findings.placing(anchor, other)
    habit = max(0, findings.habits[placing] - other.candidate.is_best)
    ending, first_word = anchor.span.text[-2:].lower(), other.span.text.partition(" ")[0].lower()
    return [
        f"#telling {min(len(_telling(own)), 4)} echoed {min(3, echoed)}",
        f"#named again {last_named}",
        f"#rank {min(rank, 3)} {side} {other in rivals}",
        f"#habit {min(habit, 3)} {4 * habit // len(findings.anchors)} {placing[:2]}",
        f"#outlined matter {_odds(other.outlined.matter)} {bool(_sentences(anchor, other))}",
        f"#outlined item {_odds(other.outlined.item) // 2} furniture {_odds(other.outlined.furniture) // 2}",
        f"#outlined opening {_odds(other.outlined.opening) // 2}",
        f"#has a number {'0' in own}",
        f"#ends {ending} after {findings.words(other.start - 12, other.start)[-1:]}",
        f"#ends {ending} as {first_word[-2:]}",
        f"ends {ending} for {head}",
        *(f"{head} then {word}" for word in lead[:8] if len(word) > 2),
    ]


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
