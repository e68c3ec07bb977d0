"""What a tagger found in one document, laid out for linking."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from hybrid_ie.core.document import Span
from hybrid_ie.core.folding import fold
from hybrid_ie.core.task import Task
from hybrid_ie.portuguese.sentences import sentence_starts
from hybrid_ie.text.outline import Sentence
from hybrid_ie.text.passages import Passage

_TOKEN = re.compile(r"[a-z]+|\d+|[^\w ]")
_FARTHEST = 60_000  # characters
_LONGEST_ITEM, _LONGEST_CLAUSE = 8000, 400
_RIVALS = 6
_REMEMBERED = 4096


class Candidate(NamedTuple):
    span: Span
    presence: float  # the chance that something of its label is here, whatever its edges
    sureness: float = 1.0  # of its kind
    is_best: bool = True  # whether it is on the tagger's best path


@dataclass(frozen=True, eq=False)
class Finding:
    """A candidate, and where it stands in the view."""

    candidate: Candidate
    family: str
    start: int
    end: int
    sentence: int
    passage: int
    opens_passage: bool
    outlined: Sentence  # what the outline says of its sentence

    @property
    def span(self) -> Span:
        return self.candidate.span


class Findings:
    def __init__(self, read: Sequence[tuple[Passage, Sequence[Candidate]]], task: Task) -> None:
        self.task, self.all = task, list[Finding]()
        self._text = read[0][0].view.text if read else ""
        self._stems = lru_cache(_REMEMBERED)(_stems)  # each span is in many pairs
        sentences = 0
        for at, (passage, candidates) in enumerate(read):
            starts = sentence_starts(passage.view.text[passage.start : passage.end]) if candidates else []
            for candidate in candidates:
                start, end = passage.view.locate(candidate.span)
                sentence = bisect_right(starts, start - passage.start)
                label = task.labels.get(candidate.span.label)
                family = label.parent if label and label.parent else candidate.span.label
                outlined = passage.sentences[max(0, bisect_right(passage.sentences, start, key=_start) - 1)]
                place = (start, end, sentences + sentence, at, sentence == 1)
                self.all.append(Finding(candidate, family, *place, outlined))
            sentences += len(starts)
        self.all.sort(key=lambda finding: finding.start)
        self._starts = [finding.start for finding in self.all]
        self.anchors = [finding for finding in self.all if finding.span.label in task.anchors]

    def pairs(self) -> Iterator[tuple[Finding, Finding]]:
        """Each anchor with the nearest spans of each shared label, and each other span with the nearest anchors."""
        for label in self.task.frame.shared:
            shared = [finding for finding in self.all if finding.span.label == label]
            yield from ((anchor, near) for anchor in self.anchors for near in _around(anchor, shared, _RIVALS, 2))
        for finding in self.all:
            if finding.span.label not in (*self.task.anchors, *self.task.frame.shared):
                yield from ((anchor, finding) for anchor in _around(finding, self.anchors, 2, 2))

    def between(self, start: int, end: int) -> list[Finding]:
        return self.all[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def since_last_anchor(self, anchor: Finding) -> list[Finding]:
        """What stands between the tagger's anchor before this one, and the end of this one's sentence."""
        near = self.between(anchor.start - _LONGEST_ITEM, anchor.end + _LONGEST_CLAUSE)
        earlier = [each for each in near if each.family == anchor.family and each.start < anchor.start]
        start = max((each.start for each in earlier if each.candidate.is_best), default=-1)
        return [each for each in near if each.start > start and each.sentence <= anchor.sentence]

    def placing(self, anchor: Finding, other: Finding) -> tuple[bool, int, str]:
        """How a clerk has placed a span: on which side of its anchor, how far away, and after what mark."""
        away = (
            -1
            if other.opens_passage and other.passage == anchor.passage
            else min(2, abs(other.sentence - anchor.sentence))
        )
        mark = self._text[max(0, other.start - 3) : other.start].rstrip(" ")[-1:]
        return other.start < anchor.start, away, "" if mark.isalnum() else mark

    @cached_property
    def habits(self) -> Counter[tuple[bool, int, str]]:
        """For each placing, the anchors for which the tagger found a required span so placed."""
        habits = Counter[tuple[bool, int, str]]()
        for anchor in self.anchors:
            after = [
                each
                for each in self.between(anchor.end, anchor.end + _LONGEST_CLAUSE)
                if each.sentence == anchor.sentence + 1
            ]
            near = [each for each in (*self.since_last_anchor(anchor), *after) if each.span.label in self.task.required]
            if anchor.candidate.is_best:
                habits.update({self.placing(anchor, each) for each in near if each.candidate.is_best})
        return habits

    def words(self, start: int, end: int) -> list[str]:
        """Stems and marks. A number is "0"."""
        return list(self._stems(self._text[max(0, start) : max(0, end)]))


def _stems(text: str) -> tuple[str, ...]:
    return tuple("0" if token.isdigit() else token[:7].replace("\n", "¶") for token in _TOKEN.findall(fold(text)))


def _start(sentence: Sentence) -> int:
    return sentence.start


def _around(finding: Finding, others: Sequence[Finding], before: int, after: int) -> list[Finding]:
    at = bisect_left(others, finding.start, key=lambda other: other.start)
    near = others[max(0, at - before) : at + after]
    return [other for other in near if abs(other.start - finding.start) < _FARTHEST]
