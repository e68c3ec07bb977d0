"""Find a roll that is not in the opening: one that is called after the first business, or is signed at the end."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese.stances import ATTENDS
from hybrid_ie.text.openings import opening_of
from hybrid_ie.text.outline import Sentence, is_names
from hybrid_ie.text.passages import Passage

_ATTENDS = re.compile(rf"\b(?:{ATTENDS})")
_FAINT, _LIKELY = 0.25, 0.5
_FIRST_LINES = 900  # characters
_FEWEST_CAPITALS = 10
_MOST_LISTS = 4
_MOST_SENTENCES = 80


def with_later_lists(opening: Passage, passages: Sequence[Passage]) -> Iterator[Passage]:
    """The opening with each of the first few lists of names that follow a word of presence, or the closing."""
    later = [sentence for passage in passages for sentence in passage.sentences if sentence.start >= opening.end]
    for names in islice(_lists(later, opening.view.text), _MOST_LISTS):
        yield opening_of(passages, [*opening.sentences, *names])


def faint_opening(passages: Sequence[Passage]) -> Passage | None:
    """The first lines of a text in which the outline found no opening, if it found something like one or a closing."""
    sentences = [sentence for passage in passages for sentence in passage.sentences]
    first = [sentence for sentence in sentences if sentence.start - sentences[0].start < _FIRST_LINES]
    is_whole = any(each.opening > _FAINT for each in first) or any(each.closing > _LIKELY for each in sentences)
    return opening_of(passages, first) if is_whole and len(first) < len(sentences) else None


def _lists(sentences: Sequence[Sentence], text: str) -> Iterator[Sequence[Sentence]]:
    done = 0
    for at, sentence in enumerate(sentences):
        is_call = (at == 0 or sentence.result < _LIKELY) and _ATTENDS.search(fold(text[sentence.start : sentence.end]))
        if at >= done and (is_call or max(sentence.opening, sentence.closing) > _LIKELY):
            taken = _with_its_names(sentences[at : at + _MOST_SENTENCES], text)
            done, words = at + len(taken), text[taken[0].start : taken[-1].end].split()
            if sum(word[0].isupper() for word in words) >= _FEWEST_CAPITALS:
                yield taken


def _with_its_names(sentences: Sequence[Sentence], text: str) -> Sequence[Sentence]:
    for at, sentence in enumerate(sentences[1:], 1):
        if not is_names(text[sentence.start : sentence.end]) and sentence.opening < _LIKELY:
            return sentences[:at]
    return sentences
