"""The paper's ten cases. It states them for two spans; here each is applied to a whole group at once, in a fixed
sequence (equal, nested, overlapping), so that the order of the systems cannot matter."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, TypeVar

from hybrid_ie.arbiter.merging.hierarchy import Hierarchy
from hybrid_ie.arbiter.merging.report import Case, Finding, Kind, Merged, Part
from hybrid_ie.arbiter.proposals import DISAGREE, Proposal
from hybrid_ie.arbiter.submission import Submission
from hybrid_ie.core.document import Span

Item = TypeVar("Item")


@dataclass
class _Entity:
    """A span in the making, with the proposals that have gone into it."""

    start: int
    end: int
    label: str
    proposals: list[Proposal]
    contested: bool = False

    @property
    def sources(self) -> list[str]:
        return sorted({proposal.member for proposal in self.proposals})


def merge(id: str, text: str, submissions: Sequence[Submission], hierarchy: Hierarchy) -> Merged:
    rules = _Rules(text, hierarchy)
    proposals = (
        Proposal(submission.member, submission.kind, span) for submission in submissions for span in submission.spans
    )
    alike = _grouped(proposals, lambda proposal: proposal.key)
    places = _grouped((_Entity(*same[0].key, same) for same in alike), lambda entity: (entity.start, entity.end))
    placed = [entity for place in places for entity in rules.equal(place)]
    trees = _grouped(placed, lambda entity: hierarchy.root(entity.label))
    kept = sorted((entity for tree in trees for entity in rules.overlapping(rules.nested(tree))), key=_reading_order)
    rules.unrelated(kept)
    report = sorted(rules.report, key=lambda finding: (finding.start, finding.end, finding.case))
    return Merged(
        id=id, text=text, spans=[_span(entity, text, submissions, hierarchy) for entity in kept], report=report
    )


class _Rules:
    def __init__(self, text: str, hierarchy: Hierarchy) -> None:
        self.text = text
        self.hierarchy = hierarchy
        self.report: list[Finding] = []

    def equal(self, place: list[_Entity]) -> list[_Entity]:
        """Case 1: one label for each tree, then the tree with most systems. A tie keeps them all."""
        readings = []
        for related in _grouped(place, lambda entity: self.hierarchy.root(entity.label)):
            specific = self.hierarchy.most_specific(entity.label for entity in related)
            readings.append(joined := _joined(related, self.hierarchy.covering(specific)))
            if len(joined.proposals) > 1:
                self._note("1c" if len(specific) > 1 else "1b" if len(related) > 1 else "1a", related, [joined])
        if len(readings) == 1:
            return readings
        most = max(len(reading.sources) for reading in readings)
        winners = [replace(reading, contested=True) for reading in readings if len(reading.sources) == most]
        self._note("1d", readings, winners)
        return winners

    def nested(self, tree: list[_Entity]) -> list[_Entity]:
        """Cases 2a and 2b: the longer span stays, with its own label."""
        nests: list[list[_Entity]] = []
        for entity in sorted(tree, key=_reading_order):
            if nests and entity.end <= nests[-1][0].end:
                nests[-1].append(entity)
            else:
                nests.append([entity])
        return [self._join(nest, nest[0].label, "2a", "2b") for nest in nests]

    def overlapping(self, outermost: list[_Entity]) -> list[_Entity]:
        """Cases 3a and 3b: a chain of overlaps becomes one span, with the label that covers them all."""
        chains: list[list[_Entity]] = []
        for entity in outermost:
            if chains and entity.start < chains[-1][-1].end:
                chains[-1].append(entity)
            else:
                chains.append([entity])
        return [self._join(chain, self.hierarchy.covering(e.label for e in chain), "3a", "3b") for chain in chains]

    def unrelated(self, kept: list[_Entity]) -> None:
        """Cases 2c and 3c: spans of different trees all stay, and are only reported."""
        unclosed: list[_Entity] = []
        for entity in kept:
            unclosed = [other for other in unclosed if other.end > entity.start]
            for other in unclosed:
                self._note("2c" if entity.end <= other.end else "3c", [other, entity], [other, entity], "overlap")
            unclosed.append(entity)

    def _join(self, parts: list[_Entity], label: str, if_same: Case, if_related: Case) -> _Entity:
        joined = _joined(parts, label)
        if len(parts) > 1:
            self._note(if_same if all(part.label == label for part in parts) else if_related, parts, [joined])
        return joined

    def _note(self, case: Case, parts: list[_Entity], kept: list[_Entity], kind: Kind | None = None) -> None:
        self.report.append(
            Finding(
                **_quote(self.text, min(part.start for part in parts), max(part.end for part in parts)),
                kind=kind or ("conflict" if self.hierarchy.has_rivals(part.label for part in parts) else "merge"),
                case=case,
                parts=[Part(**_quote(self.text, p.start, p.end), label=p.label, sources=p.sources) for p in parts],
                kept=[entity.label for entity in kept],
            )
        )


def _span(entity: _Entity, text: str, submissions: Sequence[Submission], hierarchy: Hierarchy) -> Span:
    given, sources = [proposal.span for proposal in entity.proposals], entity.sources
    kinds = {span.kind for span in given if span.kind and span.label == entity.label}
    doubts = {doubt for span in given for doubt in span.doubts}
    if entity.contested or len(kinds) > 1 or hierarchy.has_rivals(span.label for span in given):
        doubts.add(DISAGREE)
    heard = sum(submission.member in sources or submission.read(entity.start) for submission in submissions)
    return Span(
        **_quote(text, entity.start, entity.end),
        label=entity.label,
        confidence=round(len(sources) / heard, 4),
        sources=sources,
        kind=kinds.pop() if len(kinds) == 1 else None,
        doubts=sorted(doubts),
    )


def _joined(parts: list[_Entity], label: str) -> _Entity:
    start, end = min(part.start for part in parts), max(part.end for part in parts)
    proposals = [proposal for part in parts for proposal in part.proposals]
    return _Entity(start, end, label, proposals, any(part.contested for part in parts))


def _quote(text: str, start: int, end: int) -> dict[str, Any]:
    return {"start": start, "end": end, "text": text[start:end]}


def _reading_order(entity: _Entity) -> tuple[int, int, str]:
    return entity.start, -entity.end, entity.label


def _grouped(items: Iterable[Item], key: Callable[[Item], Any]) -> list[list[Item]]:
    return [list(group) for _, group in groupby(sorted(items, key=key), key)]
