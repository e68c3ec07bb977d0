"""A minute as event assembly reads it: the cleaned text, its sentences and items, and the spans in it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from hybrid_ie.core.document import Span
from hybrid_ie.core.folding import fold
from hybrid_ie.core.frame import Frame, Link
from hybrid_ie.portuguese.sentences import sentence_starts
from hybrid_ie.text.passages import Passage

NEAR = 400  # characters
_BODY = re.compile(
    r"\W*(?:(?:pel|d)?(?:[ao]|est[ae]) )?(?:(?:exm|ex\.m|digm)\S* )?(?:camara|executivo|assembleia|junta|orgao"
    r"|plenario|edilidade"
    r"|vereacao|colegiado|coletivo|elenco|casa|mesa|c\.?m)\b(?! d[ao] (?:partido|coligacao|movimento|oposicao"
    r"|[a-z/.-]{2,4}$))"
)
_MEMBERS_DECIDE = re.compile(
    r"(?:os )?(?:restantes|demais|membros|presentes)\b[\w ]{0,40}?(?:,[\w ]{1,40},)? (?:deliberaram|decidiram)"
)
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
    def is_voter(self) -> bool:
        return self.label.startswith("VOTER") and not self.is_body


@dataclass(eq=False)
class Vote:
    """A voting word, and the marks that belong to it."""

    frame: Frame
    voting: Mark
    follow_on: bool = False
    subject: Mark | None = None
    arguments: list[Mark] = field(default_factory=list)
    # Its sentence, less what belongs to other votes there.
    start: int = 0
    end: int = 0
    # The text since the vote before it, in its item.
    lead_in: int = 0
    doubtful_link: bool = False
    doubtful_subject: bool = False

    def marks(self, prefix: str) -> list[Mark]:
        return [mark for mark in self.arguments if mark.label.startswith(prefix) and not mark.is_body]

    @property
    def sided(self) -> bool:
        """Whether anyone is named as for or against."""
        return bool(self.marks("VOTER-FAVOR") or self.marks("VOTER-AGAINST"))


class Minute:
    def __init__(self, passages: Sequence[Passage], frames: Iterable[Frame]) -> None:
        self.view = passages[0].view
        self.text = self.view.text
        self.plain = fold(self.text)
        spans = {(span.start, span.label): span for frame in frames for span in (frame.anchor, *frame.links)}
        located = (self.mark(span) for span in spans.values() if span.label not in _SLOTS)
        self.marks = sorted(filter(None, located), key=lambda mark: mark.start)
        self._mark_starts = [mark.start for mark in self.marks]
        self._items = [passage.start for passage in passages]
        # A full stop inside a name or a subject ends no sentence.
        starts = [start for start in sentence_starts(self.text) if not self.mark_at(start - 1)]
        self._sentences = [*sorted({*starts, *self._items}), len(self.text) + 1]

    def mark(self, span: Span) -> Mark | None:
        """None if the view has cleaned it away."""
        start, end = self.view.locate(span)
        names_body = _BODY.match(self.plain, start, end) or _MEMBERS_DECIDE.match(self.plain, start)
        return Mark(start, end, span, span.label == "VOTER-FAVOR" and bool(names_body)) if start < end else None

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

    def subjects_between(self, start: int, end: int) -> list[Mark]:
        return [mark for mark in self.marks_between(start, end) if mark.label == "SUBJECT"]

    def words(self, mark: Mark) -> str:
        return self.plain[mark.start : mark.end]
