"""Choose the text that members read: by the outline, or around a task's cue words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from hybrid_ie.core.folding import fold
from hybrid_ie.core.task import Selection
from hybrid_ie.portuguese.dates import find_dates
from hybrid_ie.portuguese.stances import (
    ABSTENTION,
    AGAINST,
    FAVOR,
    LEAVES,
    MAJORITY,
    PLAINLY_STANDS_ASIDE,
    STANDS_ASIDE,
    UNANIMITY,
)
from hybrid_ie.portuguese.verbs import DEFEATS, ELECTS, PLAIN_RESULT, RESOLVES
from hybrid_ie.text.cues import around_cues
from hybrid_ie.text.openings import people_passages
from hybrid_ie.text.outline import Sentence
from hybrid_ie.text.passages import SHORT_DOCUMENT, Passage, joined

# The outline errs on the side of reading: a sentence that is passed over can hold no vote.
_MAY_BE_RESULT = 0.06
_MAY_BE_MATTER = 0.05
_PLAUSIBLE, _LIKELY, _SURE = 0.3, 0.5, 0.9
_LEAD_IN = 300  # characters before a plain result
_MATTERS_A_RESULT = 3
_LONGEST_HEADING = 3  # sentences
_LONGEST_ROLL = 40  # parts of a sentence
_FARTHEST = 150  # sentences
_SHORTEST_OMISSION = 90  # characters
_TITLE_BLOCK = 500
_LONG_DOCUMENT = 4000  # characters; to cut down the items of a shorter one saves no time, and loses subjects
_OF_A_VOTE = re.compile(
    rf"\b(?:{PLAIN_RESULT}|{DEFEATS}|{ELECTS}|{RESOLVES.pattern}|vot[oa]|escrut|{UNANIMITY}|{MAJORITY}"
    rf"|{FAVOR}|{AGAINST}|{ABSTENTION}|{STANDS_ASIDE}|{LEAVES})"
)
_STANDS_APART = re.compile(rf"\b(?:{ABSTENTION}|vot\w+ (?:{AGAINST})|{PLAINLY_STANDS_ASIDE})")
_ASIDE = re.compile(rf", (?:\w+ )?(?:em|n[ao]|aos) [^,]{{8,70}}, (?={RESOLVES.pattern}|{PLAIN_RESULT})", re.I)


def select(passages: Iterable[Passage], selection: Selection | None, *, sparing: bool = True) -> list[Passage]:
    """The passages worth reading, each cut down to what matters. Without a selection, all of them, whole.

    Training is not `sparing`: from the sentences that only look like votes, a tagger learns what is none.
    """
    passages = list(passages)
    if selection is None or not passages:
        return passages
    if selection.outline == "people":
        return people_passages(passages)
    if sparing and selection.outline and len(passages[0].view.text) < _LONG_DOCUMENT:
        voted = (p for p in passages if _around_results(p, sparing=False, formulas=set()))
        return [replace(passage, kept=_without_own_day(passage.kept, passage)) for passage in voted]
    formulas = _formulas(passages) if sparing and selection.outline else set()
    parts = (
        (p, _around_results(p, sparing, formulas) if selection.outline else around_cues(p, selection)) for p in passages
    )
    return [replace(passage, kept=kept) for passage, kept in parts if kept]


def _formulas(passages: Sequence[Passage]) -> set[Sentence]:
    """Sentences that the clerk has written before, word for word, and that tell of no matter and no vote."""
    text, seen, formulas = passages[0].view.text, set(), set()
    for sentence in (sentence for passage in passages for sentence in passage.sentences):
        if sentence.end - sentence.start > _SHORTEST_OMISSION and sentence.matter < _MAY_BE_MATTER:
            words = text[sentence.start : sentence.end]
            if words in seen and not _speaks_of_a_vote(words):
                formulas.add(sentence)
            seen.add(words)
    return formulas


def _around_results(passage: Passage, sparing: bool, formulas: set[Sentence]) -> tuple[tuple[int, int], ...]:
    sentences, text = passage.sentences, passage.view.text
    if len(text) < SHORT_DOCUMENT:
        return _without_own_day(passage.kept, passage)
    results = _results(sentences, text, sparing)
    if not results:
        return ()
    places = [_with_its_clauses(sentences, at, text) for at in results]
    around = [next((sentence for sentence in sentences if sentence.furniture < _LIKELY), sentences[0])]  # the heading
    # Its rest, such as "– Aprovação da minuta", looks faintly like a result.
    around += [sentence for sentence in sentences[:_LONGEST_HEADING] if sentence.result > _MAY_BE_RESULT]
    since = 0  # the sentence after the last plain result
    for at in results:
        result, before = sentences[at], sentences[max(since, at - _FARTHEST) : at]
        if result.result > _PLAUSIBLE or not sparing:
            around += _matters(before, result, sparing)
            around += [after for after in sentences[at + 1 : at + 2] if after.matter > _LIKELY]
        if result.result > _LIKELY:
            around += [each for each in before if result.start - each.start < _LEAD_IN and each not in formulas]
            around += _stances_after(sentences, at, text)
            since = at + 1
    places += [(sentence.start, sentence.end) for sentence in around]
    return _without_own_day(joined(places, _SHORTEST_OMISSION), passage)


def _results(sentences: Sequence[Sentence], text: str, sparing: bool) -> list[int]:
    """Most faint ones are recitals and speeches. Those worth reading speak of a vote, or go on from a result."""
    results: list[int] = []
    goes_on = False
    for at, sentence in enumerate(sentences):
        goes_on = sentence.result > (_MAY_BE_RESULT if goes_on else _LIKELY)
        if sentence.result > _MAY_BE_RESULT:
            is_its_rest = results[-1:] == [at - 1] and _is_cut(text, sentence.start)
            is_credible = goes_on or is_its_rest or sentence.result > _PLAUSIBLE or not sparing
            if is_credible or _speaks_of_a_vote(text[sentence.start : sentence.end]):
                results.append(at)
    return results


def _stances_after(sentences: Sequence[Sentence], at: int, text: str) -> list[Sentence]:
    """The outline may miss who stood apart, where a title or an aside comes between that and the result."""
    near = [each for each in sentences[at + 1 : at + _LONGEST_ROLL] if each.start - sentences[at].end < _LEAD_IN]
    return [each for each in near if _STANDS_APART.search(fold(text[each.start : each.end]))]


def _speaks_of_a_vote(words: str) -> bool:
    return bool(_OF_A_VOTE.search(fold(words)))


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


def _matters(before: Sequence[Sentence], result: Sentence, sparing: bool) -> list[Sentence]:
    """The sentences likeliest to name what was voted on. More are read where a plain result does not name it."""
    matters = [sentence for sentence in before if sentence.matter > _MAY_BE_MATTER]
    matters.sort(key=lambda sentence: (round(sentence.matter, 1), sentence.start), reverse=True)
    wanted = _MATTERS_A_RESULT if result.result > _LIKELY and result.matter < _SURE else 1
    if sparing and len(matters) >= wanted and matters[wanted - 1].matter < _PLAUSIBLE:
        wanted -= 1
    return matters[:wanted]
