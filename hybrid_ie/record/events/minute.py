"""A minute as event assembly reads it: the cleaned text, its sentences and items, and the spans in it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import cast

from hybrid_ie.core.document import Span
from hybrid_ie.core.folding import fold
from hybrid_ie.core.frame import Frame, Link
from hybrid_ie.core.result import Stance
from hybrid_ie.portuguese.papers import Paper
from hybrid_ie.portuguese.roles import DECIDING_BODY
from hybrid_ie.portuguese.sentences import sentence_starts
from hybrid_ie.text.outline import PARTS, Sentence
from hybrid_ie.text.passages import Passage

NEAR = 400  # characters
_BODY = re.compile(
    rf"\W*(?:(?:pel|d)?(?:[ao]|est[ae]) )?(?:(?:exm|ex\.m|digm)\S* )?{DECIDING_BODY}"
    r"(?! d[ao] (?:partido|coligacao|movimento|oposicao|[a-z/.-]{2,4}$))"
)
_MEMBERS_DECIDE = re.compile(
    r"(?:os )?(?:restantes|demais|membros|presentes)\b[\w ]{0,40}?(?:,[\w ]{1,40},)? (?:deliberaram|decidiram)"
)
_LIKELY = 0.5
_NOT_OUTLINED = Sentence(0, 0, **{part: float(part == "result") for part in PARTS})
_SLOTS = ("ACTION", "MATTER", "SHARE")  # these may lie inside other spans
_LONGEST_SENTENCE = 2500  # on each side of a place; a text without stops is not read to its ends for every vote


@dataclass(frozen=True, eq=False)
class Mark:
    """A span, at its offsets in the view."""

    start: int
    end: int
    span: Span
    is_body: bool = False  # the deciding body, which is labelled as a voter in favour

    @property
    def label(self) -> str:
        return self.span.label

    @property
    def score(self) -> float:
        """The chance that it is there, and belongs to its vote."""
        return self.span.score if isinstance(self.span, Link) else self.span.confidence

    @property
    def stance(self) -> Stance:
        return cast(Stance, self.label.partition("-")[2].lower())

    @property
    def is_voter(self) -> bool:
        return self.label.startswith("VOTER") and not self.is_body


@dataclass(eq=False)
class Vote:
    """A voting word, and the marks that belong to it."""

    frame: Frame
    voting: Mark
    subject: Mark | None
    arguments: list[Mark]
    start: int  # of its sentence, less what belongs to other votes there
    end: int
    lead_in: int  # where the text since the vote before it starts, in its item
    follow_on: bool
    since: int = 0  # where the vote before it ends, in any item
    may_be_twin: bool = False  # it and the vote beside it may be one
    in_hand: list[Paper] = field(default_factory=list)  # the bill that the council is dealing with, if any

    def marks(self, prefix: str) -> list[Mark]:
        return [mark for mark in self.arguments if mark.label.startswith(prefix) and not mark.is_body]


class Minute:
    def __init__(self, passages: Sequence[Passage], frames: Sequence[Frame]) -> None:
        self.view = passages[0].view
        self.text = self.view.text
        self.plain = fold(self.text)
        spans = {(span.start, span.label): span for frame in frames for span in (frame.anchor, *frame.links)}
        links = sorted((link for frame in frames for link in frame.links), key=lambda link: link.score)
        self._scores = {(link.start, link.label): link.score for link in links}
        located = (self.mark(span) for span in spans.values() if span.label not in _SLOTS)
        self.marks = sorted(filter(None, located), key=lambda mark: mark.start)
        self._mark_starts = [mark.start for mark in self.marks]
        self._items = [passage.start for passage in passages]
        self._outline = [sentence for passage in passages for sentence in passage.sentences]
        self.furniture = {sentence.start for sentence in self._outline if sentence.furniture > _LIKELY}
        # A full stop inside a name or a subject ends no sentence.
        starts = [start for start in sentence_starts(self.text) if not self.mark_at(start - 1)]
        self._sentences = [*sorted({*starts, *self._items}), len(self.text) + 1]

    def mark(self, span: Span) -> Mark | None:
        """None if the view has cleaned it away."""
        start, end = self.view.locate(span)
        names_body = _BODY.match(self.plain, start, end) or _MEMBERS_DECIDE.match(self.plain, start)
        return Mark(start, end, span, span.label == "VOTER-FAVOR" and bool(names_body)) if start < end else None

    def best_score(self, mark: Mark) -> float:
        """Of its links to any vote."""
        return self._scores.get((mark.span.start, mark.label), 0.0)

    def outlined(self, offset: int) -> Sentence:
        """What the outline says of this place."""
        at = bisect_right(self._outline, offset, key=lambda sentence: sentence.start)
        return self._outline[at - 1] if at else _NOT_OUTLINED

    def item_start(self, offset: int) -> int:
        return self._items[bisect_right(self._items, offset) - 1]

    def item_end(self, offset: int) -> int:
        following = bisect_right(self._items, offset)
        return self._items[following] if following < len(self._items) else len(self.text)

    def is_first_in_item(self, vote: Vote) -> bool:
        return vote.lead_in == self.item_start(vote.start)

    def afterword_end(self, vote: Vote, length: int) -> int:
        """Where the text that follows a vote ends: at the next vote, at the item's end, or after `length`."""
        end = min(self.item_end(vote.voting.start), vote.end + length)
        later = (self.sentence(mark.start)[0] for mark in self.marks_between(vote.end, end) if mark.label == "VOTING")
        return max(vote.end, next(later, end))

    def sentence(self, offset: int) -> tuple[int, int]:
        after = min(bisect_right(self._sentences, offset), len(self._sentences) - 1)
        start, end = self._sentences[after - 1], self._sentences[after] - 1
        return max(start, offset - _LONGEST_SENTENCE), min(end, offset + _LONGEST_SENTENCE)

    def mark_at(self, offset: int) -> Mark | None:
        at = bisect_right(self._mark_starts, offset) - 1
        return self.marks[at] if at >= 0 and offset < self.marks[at].end else None

    def marks_between(self, start: int, end: int) -> list[Mark]:
        return self.marks[bisect_left(self._mark_starts, start) : bisect_left(self._mark_starts, end)]

    def voters_between(self, start: int, end: int) -> list[Mark]:
        return [mark for mark in self.marks_between(start, end) if mark.is_voter]

    def unmarked(self, pattern: re.Pattern[str], start: int, end: int, but: str = "?") -> list[re.Match[str]]:
        """Matches that are no part of a name, a subject or any other span, `but` those whose label starts so."""
        found = pattern.finditer(self.plain, start, end)
        return [each for each in found if not (mark := self.mark_at(each.start())) or mark.label.startswith(but)]

    def words(self, mark: Mark) -> str:
        return self.plain[mark.start : mark.end]
