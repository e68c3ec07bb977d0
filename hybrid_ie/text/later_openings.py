"""Find the stretches after a file's first opening that read like one. Most are a header or a list of names."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from hybrid_ie.core.bag_network import BagNetwork
from hybrid_ie.text.openings import opening_of, run_on
from hybrid_ie.text.outline import Sentence, read_outline
from hybrid_ie.text.passages import Passage

_LIKELY, _SURE = 0.5, 0.85
_TITLE_LINES, _TITLE_LINE = 5, 120  # sentences, characters
_LAST_SENTENCES = 20


class Candidate(NamedTuple):
    """A stretch that reads like an opening, and what the outline says of the text around it."""

    opening: Passage
    follows_closing: bool
    follows_votes: bool
    leads_to_votes: bool
    holds_result: bool


def find_candidates(passages: Sequence[Passage], outline: BagNetwork) -> Iterator[Candidate]:
    """In order, from the file's first opening."""
    sentences = [sentence for passage in passages for sentence in passage.sentences]
    plain = [at for at, sentence in enumerate(sentences) if sentence.opening > _LIKELY]
    if not plain:
        return
    text = passages[0].view.text
    first_vote = next((at for at, sentence in enumerate(sentences) if _is_vote(sentence)), len(sentences))
    seams = [at for before, at in pairwise(plain) if _closes(sentences[before + 1 : at], text, outline)]
    done = 0
    for at in plain:
        if at < done:
            continue
        stop = next((seam for seam in seams if seam > at), len(sentences))
        above = reversed(sentences[max(done, at - _TITLE_LINES) : at])
        taken = [*takewhile(lambda sentence: _may_be_title(sentence, text), above), *run_on(sentences[at:stop])]
        done = bisect_left(sentences, taken[-1].end, key=lambda sentence: sentence.start)
        yield Candidate(
            opening_of(passages, taken),
            follows_closing=at in seams,
            follows_votes=first_vote < at,
            leads_to_votes=any(each.result > _LIKELY > each.closing for each in sentences[at:stop]),
            holds_result=any(each.result > _LIKELY for each in taken),
        )


def _closes(between: Sequence[Sentence], text: str, outline: BagNetwork) -> bool:
    """The outline learnt from single minutes, so it also reads the last sentences as if nothing came after them."""
    votes = [at for at, sentence in enumerate(between) if _is_vote(sentence)]
    if any(sentence.closing > _LIKELY for sentence in between[max(votes[-1] - 1, 0) if votes else 0 :]):
        return True
    last = between[-_LAST_SENTENCES:]
    while last and _may_be_title(last[-1], text):
        last = last[:-1]
    return bool(last) and any(
        each.closing > _LIKELY for each in read_outline(text[last[0].start : last[-1].end], outline)
    )


def _may_be_title(sentence: Sentence, text: str) -> bool:
    line = text[sentence.start : sentence.end].rstrip()
    return len(line) < _TITLE_LINE and not line.endswith(".") and max(sentence.closing, sentence.result) < _LIKELY


def _is_vote(sentence: Sentence) -> bool:
    return sentence.result > _SURE and sentence.closing < _LIKELY
