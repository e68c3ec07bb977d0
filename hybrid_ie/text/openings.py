"""Find the passages that tell who was in the room: a minute's opening, and each coming and going."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hybrid_ie.text.outline import Sentence, is_names
from hybrid_ie.text.passages import SHORT_DOCUMENT, Passage, joined

_MAY_BE_OPENING = 0.05
_IS_OPENING = _IS_RESULT = 0.5
_MAY_BE_MOVEMENT = 0.05
_SHORTEST_OMISSION = 400  # characters
_WIDEST_GAP = 1800  # between two parts of one opening
_RUN_ON = 700
_A_NAME = 25
_TITLE = 250
_TITLE_BLOCK = 1500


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
    taken = [*(above if len(above) == first else above[-2:]), *run_on(sentences[first:])]
    rest = [sentence for sentence in sentences if sentence.start >= taken[-1].end]
    return opening_of(passages, [*taken, *_rest_of_list(rest, passages[0].view.text)])


def _rest_of_list(sentences: Sequence[Sentence], text: str) -> Iterator[Sentence]:
    """A long sentence may run from the roll into a vote, and have been cut between two names."""
    for sentence in sentences:
        if text[sentence.start - 1] == "\n" or not is_names(text[sentence.start : sentence.start + _A_NAME]):
            return
        yield sentence
        if sentence.result > _IS_RESULT:
            return


def opening_of(passages: Sequence[Passage], taken: Sequence[Sentence]) -> Passage:
    kept = joined([(sentence.start, sentence.end) for sentence in taken], _SHORTEST_OMISSION)
    view = passages[0].view.with_layout(kept[0][0], kept[-1][1])
    return Passage(passages[0].document, view, kept[0][0], kept[-1][1], kept, taken)


def run_on(sentences: Sequence[Sentence]) -> list[Sentence]:
    """A list may go on after the agenda, so the text is kept some way past its last plain sentence, or to a vote."""
    taken, reach, plain = [], sentences[0].end, 0
    for sentence in sentences:
        # A stamp above the title may say how these minutes were approved.
        is_vote = sentence.result > _IS_RESULT > sentence.opening and plain > _TITLE
        if is_vote or sentence.start - reach > _WIDEST_GAP:
            break
        if sentence.opening > _MAY_BE_OPENING or sentence.start - reach < _RUN_ON:
            taken.append(sentence)
        if sentence.opening > _IS_OPENING:
            reach, plain = sentence.end, plain + sentence.end - sentence.start
    return taken
