"""A passage: one agenda item of a document, and the parts of it that members read."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from hybrid_ie.core.document import Document, Quote
from hybrid_ie.core.task import VOTING_TASK, Task
from hybrid_ie.text.headings import item_starts
from hybrid_ie.text.view import View

OMISSION = "\n…\n"


@dataclass(frozen=True, eq=False)
class Passage:
    document: Document
    view: View
    # These are offsets in the view's text.
    start: int
    end: int
    kept: tuple[tuple[int, int], ...]

    @cached_property
    def text(self) -> str:
        """What a member reads: the kept parts, cleaned, with a mark where text is left out."""
        return OMISSION.join(self.view.text[start:end] for start, end in self.kept)

    @cached_property
    def place(self) -> Quote:
        """The whole passage in the document."""
        return self.view.quote(self.start, self.end)

    @cached_property
    def _text_starts(self) -> list[int]:
        """Where each kept part starts in `text`."""
        return list(accumulate((end - start + len(OMISSION) for start, end in self.kept), initial=0))

    def quote(self, start: int, end: int) -> Quote | None:
        """The document's place for a range of `text`. It stops at an omission, and is None inside one."""
        first = max(0, bisect_right(self._text_starts, start) - 1)
        for part in range(first, len(self.kept)):
            (kept_start, kept_end), shift = self.kept[part], self.kept[part][0] - self._text_starts[part]
            if start + shift < kept_end and end + shift > max(start + shift, kept_start):
                return self.view.quote(max(start + shift, kept_start), min(end + shift, kept_end))
        return None

    def locate(self, quote: Quote) -> tuple[int, int] | None:
        """The range of `text` for a place in the document, or None if it starts outside the kept parts."""
        start, end = self.view.locate(quote)
        offset = 0
        for kept_start, kept_end in self.kept:
            if kept_start <= start < min(end, kept_end):
                return offset + start - kept_start, offset + min(end, kept_end) - kept_start
            offset += kept_end - kept_start + len(OMISSION)
        return None


def cut_passages(document: Document, task: Task | None = None) -> list[Passage]:
    """The document's agenda items, each kept whole. Together they hold all of its view.

    A letterhead or a footer holds no vote, but it may hold a span of any other task.
    """
    view = View(document.text, keep_furniture=task is not None and task.name != VOTING_TASK)
    starts = item_starts(view.text)
    edges = zip(starts, [*starts[1:], len(view.text)], strict=True)
    return [Passage(document, view, start, end, ((start, end),)) for start, end in edges if start < end]
