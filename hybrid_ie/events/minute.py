"""A minute as event assembly reads it: the cleaned text, its sentences and items, and the spans in it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from hybrid_ie.document import Span
from hybrid_ie.text.folding import fold
from hybrid_ie.text.passages import Passage
from hybrid_ie.text.sentences import sentence_starts

NEAR = 400  # characters
_LONGEST_SENTENCE = 2500  # on each side of a place; a text without stops is not read to its ends for every vote


@dataclass(frozen=True, eq=False)
class Mark:
    """A span, at its offsets in the view."""

    start: int
    end: int
    span: Span

    @property
    def label(self) -> str:
        return self.span.label


@dataclass(eq=False)
class Vote:
    """A voting word, and the marks that belong to it."""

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

    def marks(self, prefix: str) -> list[Mark]:
        return [mark for mark in self.arguments if mark.label.startswith(prefix)]


class Minute:
    def __init__(self, passages: Sequence[Passage], spans: Iterable[Span]) -> None:
        self.view = passages[0].view
        self.text = self.view.text
        self.plain = fold(self.text)
        located = (Mark(*self.view.locate(span), span) for span in spans)
        self.marks = sorted((mark for mark in located if mark.start < mark.end), key=lambda mark: mark.start)
        self._mark_starts = [mark.start for mark in self.marks]
        self._items = [passage.start for passage in passages]
        # A full stop inside a name or a subject ends no sentence.
        starts = [start for start in sentence_starts(self.text) if not self.mark_at(start - 1)]
        self._sentences = [*sorted({*starts, *self._items}), len(self.text) + 1]

    def item_start(self, offset: int) -> int:
        return self._items[bisect_right(self._items, offset) - 1]

    def item_end(self, offset: int) -> int:
        following = bisect_right(self._items, offset)
        return self._items[following] if following < len(self._items) else len(self.text)

    def sentence(self, offset: int) -> tuple[int, int]:
        after = min(bisect_right(self._sentences, offset), len(self._sentences) - 1)
        start, end = self._sentences[after - 1], self._sentences[after] - 1
        return max(start, offset - _LONGEST_SENTENCE), min(end, offset + _LONGEST_SENTENCE)

    def mark_at(self, offset: int) -> Mark | None:
        at = bisect_right(self._mark_starts, offset) - 1
        return self.marks[at] if at >= 0 and offset < self.marks[at].end else None

    def marks_between(self, start: int, end: int) -> list[Mark]:
        return self.marks[bisect_left(self._mark_starts, start) : bisect_left(self._mark_starts, end)]

    def words(self, mark: Mark) -> str:
        return self.plain[mark.start : mark.end]
