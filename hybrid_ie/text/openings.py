"""Find the passages that tell who was in the room: a minute's opening, and each coming and going."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from hybrid_ie.text.outline import Sentence
from hybrid_ie.text.passages import SHORT_DOCUMENT, Passage, joined

_MAY_BE_OPENING = 0.05
_IS_OPENING = _IS_RESULT = 0.5
_MAY_BE_MOVEMENT = 0.05
_SHORTEST_OMISSION = 400  # characters
_WIDEST_GAP = 1800  # between two parts of one opening
_RUN_ON = 700
_TITLE = 250
_TITLE_BLOCK = 1500
_IS_CLOSING = 0.85
_SHORTEST_OPENING = 100


def people_passages(passages: Sequence[Passage]) -> list[Passage]:
    """`passages` are all of the document's."""
    opening = find_opening(passages)
    if not opening and passages and len(passages[0].view.text) < SHORT_DOCUMENT:
        return list(passages)
    return [*([opening] if opening else []), *find_moves(passages, opening)]


def find_moves(passages: Sequence[Passage], opening: Passage | None) -> list[Passage]:
    """The sentences after the opening that may tell of someone's leaving or arriving, or of a blanket clause."""
    return [
        replace(passage, start=sentence.start, end=sentence.end, kept=((sentence.start, sentence.end),))
        for passage in passages
        for sentence in passage.sentences
        if sentence.movement > _MAY_BE_MOVEMENT and sentence.start >= (opening.end if opening else 0)
    ]


def find_opening(passages: Sequence[Passage]) -> Passage | None:
    """Its text keeps the source's lines and cells, since a list has nothing else between its names."""
    sentences = [sentence for passage in passages for sentence in passage.sentences]
    first = next((at for at, sentence in enumerate(sentences) if sentence.opening > _IS_OPENING), None)
    if first is None:
        return None
    above = [sentence for sentence in sentences[:first] if sentences[first].start - sentence.start < _TITLE_BLOCK]
    return _opening(passages, [*(above if len(above) == first else above[-2:]), *_run_on(sentences[first:])])


def later_openings(passages: Sequence[Passage], first: Passage) -> Iterator[Passage]:
    """The stretches after the first opening that read like one. Most are a header or a list of names."""
    sentences = [sentence for passage in passages for sentence in passage.sentences]
    done = bisect_left(sentences, first.end, key=lambda sentence: sentence.start)
    for at, sentence in enumerate(sentences):
        if at >= done and sentence.opening > max(_IS_OPENING, sentence.closing):
            above = list(takewhile(_may_be_letterhead, reversed(sentences[max(done, at - 2) : at])))
            taken = [*above, *_run_on(sentences[at:], shortest=0)]
            done = bisect_left(sentences, taken[-1].end, key=lambda sentence: sentence.start)
            yield _opening(passages, taken)


def _may_be_letterhead(sentence: Sentence) -> bool:
    return max(sentence.opening, sentence.furniture) > max(_MAY_BE_OPENING, sentence.closing, sentence.result)


def _opening(passages: Sequence[Passage], taken: Sequence[Sentence]) -> Passage:
    kept = joined([(sentence.start, sentence.end) for sentence in taken], _SHORTEST_OMISSION)
    view = passages[0].view.with_layout(kept[0][0], kept[-1][1])
    return Passage(passages[0].document, view, kept[0][0], kept[-1][1], kept)


def _run_on(sentences: Sequence[Sentence], shortest: int = _SHORTEST_OPENING) -> list[Sentence]:
    """A list may go on after the agenda, so the text is kept some way past its last plain sentence, or to a vote."""
    taken, reach, plain = [], sentences[0].end, 0
    for sentence in sentences:
        # A stamp above the title may say how these minutes were approved.
        is_vote = sentence.result > _IS_RESULT > sentence.opening and plain > _TITLE
        is_closed = sentence.closing > _IS_CLOSING and sentence.opening < _IS_OPENING and plain > shortest
        if is_vote or is_closed or sentence.start - reach > _WIDEST_GAP:
            break
        if sentence.opening > _MAY_BE_OPENING or sentence.start - reach < _RUN_ON:
            taken.append(sentence)
        if sentence.opening > _IS_OPENING:
            reach, plain = sentence.end, plain + sentence.end - sentence.start
    return taken
