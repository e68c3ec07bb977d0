"""A passage: one agenda item of a document, and the parts of it that members read."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, groupby, pairwise

from hybrid_ie.core.bag_network import BagNetwork
from hybrid_ie.core.document import Document, Quote
from hybrid_ie.core.task import MEETING_TASK, VOTING_TASK, Task
from hybrid_ie.text.outline import Sentence, bundled_outline, read_outline
from hybrid_ie.text.view import View

OMISSION = "\n…\n"
SHORT_DOCUMENT = 600  # characters; it is read whole, whatever its outline
_LIKELY, _PLAIN, _SURE = 0.5, 0.6, 0.85
_MAY_BE_MATTER = 0.1
_LONGEST_ITEM = 500  # sentences
_ASIDE = re.compile(r"\([^\W\d]{4}")
_NUMBER = re.compile(r"(?<![^\n])(\d{1,3})\. [A-ZÀ-Ý]")
_DECISION = re.compile(r"(?:delibera[çc][ãa]o|decis[ãa]o)\b[^\n]{0,20}:\n", re.I)
_MARKED = re.compile(r"\W*(?:\d{1,3}\W(?!\d{4})|[A-ZÀ-Ý]{4}|[IVX]+\W|(?i:ponto|item) )")


@dataclass(frozen=True, eq=False)
class Passage:
    document: Document
    view: View
    # These are offsets in the view's text.
    start: int
    end: int
    kept: tuple[tuple[int, int], ...]
    sentences: Sequence[Sentence] = ()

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


def cut_passages(document: Document, task: Task | None = None, outline: BagNetwork | None = None) -> list[Passage]:
    """The document's agenda items, each kept whole, by this outline or the bundled one. Together they hold its view.

    A letterhead or a footer holds no vote, but it may hold a span of any other task.
    """
    is_other_task = task is not None and task.name not in (VOTING_TASK, MEETING_TASK)
    view = View(document.text, keep_furniture=is_other_task, shorten_runs=not is_other_task)
    items = _items(read_outline(view.text, outline or bundled_outline()), view.text, whole_lines=is_other_task)
    return [Passage(document, view, *(place := (item[0].start, item[-1].end)), (place,), item) for item in items]


def cut_at(passages: Sequence[Passage], starts: Sequence[int]) -> list[list[Passage]]:
    """Whole passages in groups, a new one at each sentence in which one of these offsets lies."""
    groups: list[list[Passage]] = [[] for _ in range(len(starts) + 1)]
    for passage in passages:
        for group, run in groupby(passage.sentences, lambda sentence: bisect_right(starts, sentence.end - 1)):
            own = list(run)
            start, end = own[0].start, own[-1].end
            groups[group].append(replace(passage, start=start, end=end, kept=((start, end),), sentences=own))
    return groups


def joined(places: Iterable[tuple[int, int]], shortest_gap: int) -> tuple[tuple[int, int], ...]:
    """In order, with those that lie close made one."""
    runs: list[tuple[int, int]] = []
    for start, end in sorted(places):
        if runs and start - runs[-1][1] < shortest_gap:
            runs[-1] = (runs[-1][0], max(end, runs[-1][1]))
        else:
            runs.append((start, end))
    return tuple(runs)


def _items(sentences: Sequence[Sentence], text: str, whole_lines: bool) -> list[Sequence[Sentence]]:
    """A wrong cut parts a vote from its heading, so an item with no result yet is slow to end."""
    starts = [at for at, sentence in enumerate(sentences) if at == 0 or sentence.item > _LIKELY]
    starts = sorted(
        {*(at - _opens_too_late(sentences, at) for at in starts), *_next_in_number(sentences, starts, text)}
    )
    if whole_lines:  # the outline knows only minutes, and in other prose may cut through a name
        starts = [at for at in starts if at == 0 or text[sentences[at].start - 1] == "\n"]
    items: list[Sequence[Sentence]] = []
    for first, stop in pairwise([*starts, len(sentences)]):
        item = sentences[first:stop]
        if items and _goes_on(items[-1], item, text):
            items[-1] = [*items[-1], *item]
        else:
            items.append(item)
    return items


def _next_in_number(sentences: Sequence[Sentence], starts: Sequence[int], text: str) -> Iterator[int]:
    """After item 7 and its result, a line numbered 8 is the next item, unless a list inside the item leads up to it."""
    for first, stop in pairwise([*starts, len(sentences)]):
        heading = _NUMBER.match(text, sentences[first].start)
        due, listed = int(heading[1]) + 1 if heading else None, 0
        for at in range(first + 1, stop) if due else ():
            if found := _NUMBER.match(text, sentences[at].start):
                if int(found[1]) == due != listed + 1 and _has_result(sentences[first:at]):
                    yield at
                    break
                listed = int(found[1])


def _opens_too_late(sentences: Sequence[Sentence], at: int) -> bool:
    """Whether an item would start with its result, just after a sentence that may name its matter."""
    before = sentences[at - 1]
    is_free = at > 1 and before.item <= _LIKELY and before.result < _LIKELY
    return is_free and sentences[at].result > _LIKELY and before.matter > _MAY_BE_MATTER


def _goes_on(earlier: Sequence[Sentence], item: Sequence[Sentence], text: str) -> bool:
    """A clerk keeps one pattern: among numbered or capitalised headings, prose starts no item."""
    if _ASIDE.match(text, item[0].start) and not _has_result(item):
        return True  # an aside, such as the title that some clerks repeat after the result
    if _is_opening(earlier) or len(earlier) > _LONGEST_ITEM or _has_result(earlier):
        return False
    is_bare = _has_result(item) and all(sentence.matter < _PLAIN for sentence in item)
    is_decision = bool(_DECISION.match(text, item[0].start))  # the label of the earlier item's
    return (
        is_bare or is_decision or bool(_MARKED.match(text, earlier[0].start) and not _MARKED.match(text, item[0].start))
    )


def _is_opening(passage: Sequence[Sentence]) -> bool:
    """An excerpt has none: it starts with an item, whatever its first sentence looks like."""
    is_excerpt = passage[0].start == 0 and all(sentence.opening < _LIKELY for sentence in passage)
    return passage[0].item < _LIKELY and not is_excerpt


def _has_result(item: Sequence[Sentence]) -> bool:
    return any(sentence.result > _SURE for sentence in item)
