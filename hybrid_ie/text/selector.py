"""Choose the text that members read: by the outline, or around a task's cue words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from hybrid_ie.core.folding import fold
from hybrid_ie.core.task import Selection
from hybrid_ie.portuguese.dates import find_dates
from hybrid_ie.text.cues import around_cues
from hybrid_ie.text.openings import people_passages
from hybrid_ie.text.outline import Sentence
from hybrid_ie.text.passages import SHORT_DOCUMENT, Passage, joined

# The outline errs on the side of reading: a sentence that is passed over can hold no vote.
_MAY_BE_RESULT = 0.06
_MAY_BE_MATTER = 0.05
_LIKELY, _SURE = 0.5, 0.9
_LEAD_IN = 300  # characters before a plain result
_MATTERS_A_RESULT = 3
_LONGEST_ROLL = 40  # parts of a sentence
_FARTHEST = 150  # sentences
_SHORTEST_OMISSION = 90  # characters
_TITLE_BLOCK = 500
_ASIDE = re.compile(r", (?:em|n[ao]) [^,]{8,70}, (?=deliber|decid|aprov)", re.I)


def select(passages: Iterable[Passage], selection: Selection | None) -> list[Passage]:
    """The passages worth reading, each cut down to what matters. Without a selection, all of them, whole."""
    if selection is None:
        return list(passages)
    if selection.outline == "people":
        return people_passages(list(passages))
    parts = ((p, _around_results(p) if selection.outline else around_cues(p, selection)) for p in passages)
    return [replace(passage, kept=kept) for passage, kept in parts if kept]


def _around_results(passage: Passage) -> tuple[tuple[int, int], ...]:
    sentences = passage.sentences
    if len(passage.view.text) < SHORT_DOCUMENT:
        return _without_own_day(passage.kept, passage)
    results = [at for at, sentence in enumerate(sentences) if sentence.result > _MAY_BE_RESULT]
    if not results:
        return ()
    places = [_with_its_clauses(sentences, at, passage.view.text) for at in results]
    since = 0  # the sentence after the last plain result
    for at in results:
        places += _context(sentences[since:at], sentences[at])
        places += [(after.start, after.end) for after in sentences[at + 1 : at + 2] if after.matter > _LIKELY]
        since = at + 1 if sentences[at].result > _LIKELY else since
    heading = next((sentence for sentence in sentences if sentence.furniture < 0.5), sentences[0])
    places.append((heading.start, heading.end))
    return _without_own_day(joined(places, _SHORTEST_OMISSION), passage)


def _without_own_day(kept: Sequence[tuple[int, int]], passage: Passage) -> tuple[tuple[int, int], ...]:
    """A tagger takes "A Câmara, em 20 de março, deliberou" for a recalled vote: it cannot know that this is today."""
    text, parts = passage.view.text, []
    for start, end in kept:
        for aside in _ASIDE.finditer(text, start, end):
            days = _days(aside[0])
            if days and days == _days(text[:_TITLE_BLOCK])[:1] and aside.start() > start:
                parts.append((start, aside.start()))
                start = aside.end()
        parts.append((start, end))
    return tuple(parts)


def _days(text: str) -> list[date]:
    return [day for *_, day in find_dates(fold(text))]


def _with_its_clauses(sentences: Sequence[Sentence], at: int, text: str) -> tuple[int, int]:
    """Where a long sentence was cut, a plain result is read with the parts beside it, and with all its roll call."""
    start, end = sentences[at].start, sentences[at].end
    if sentences[at].result > _LIKELY:
        start = sentences[at - 1].start if at and _is_cut(text, start) else start
        for number, after in enumerate(sentences[at + 1 : at + 1 + _LONGEST_ROLL]):
            if not _is_cut(text, end) or (number and not _is_names(text[after.start : after.end])):
                break
            end = after.end
    return start, end


def _is_names(words: str) -> bool:
    return 2 * sum(word.istitle() for word in words.split()) > len(words.split())


def _is_cut(text: str, offset: int) -> bool:
    return text[offset - 2 : offset].lower() in (", ", "; ", ") ", "e ")


def _context(before: Sequence[Sentence], result: Sentence) -> list[tuple[int, int]]:
    """The sentences likeliest to name what was voted on. More are read where a plain result does not name it."""
    is_plain = result.result > _LIKELY
    is_wanting = is_plain and result.matter < _SURE
    matters = [sentence for sentence in before[-_FARTHEST:] if sentence.matter > _MAY_BE_MATTER]
    matters.sort(key=lambda sentence: (round(sentence.matter, 1), sentence.start), reverse=True)
    lead_in = [sentence for sentence in before[-_FARTHEST:] if is_plain and result.start - sentence.start < _LEAD_IN]
    return [(each.start, each.end) for each in (*matters[: _MATTERS_A_RESULT if is_wanting else 1], *lead_in)]
