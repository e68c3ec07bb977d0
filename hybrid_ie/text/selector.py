"""Choose the text that members read: by the outline, or around a task's cue words."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from hybrid_ie.core.task import Selection
from hybrid_ie.text.cues import around_cues
from hybrid_ie.text.openings import people_passages
from hybrid_ie.text.outline import Sentence
from hybrid_ie.text.passages import SHORT_DOCUMENT, Passage, joined

# The outline errs on the side of reading: a sentence that is passed over can hold no vote.
_MAY_BE_RESULT = 0.03
_MAY_BE_MATTER = 0.03
_LIKELY = 0.5
_MATTERS_A_RESULT = 3
_SHORTEST_OMISSION = 90  # characters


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
        return passage.kept
    results = [at for at, sentence in enumerate(sentences) if sentence.result > _MAY_BE_RESULT]
    if not results:
        return ()
    places = [_with_its_clauses(sentences, at, passage.view.text) for at in results]
    for earlier, at in zip([-1, *results], results, strict=False):
        places += _matters(sentences[earlier + 1 : at], wanted=1 if sentences[at].matter > 0.9 else _MATTERS_A_RESULT)
        places += [(after.start, after.end) for after in sentences[at + 1 : at + 2] if after.matter > _LIKELY]
    heading = next((sentence for sentence in sentences if sentence.furniture < 0.5), sentences[0])
    places.append((heading.start, heading.end))
    return joined(places, _SHORTEST_OMISSION)


def _with_its_clauses(sentences: Sequence[Sentence], at: int, text: str) -> tuple[int, int]:
    """Where a long sentence was cut, the parts on either side of a plain result are read with it."""
    start, end = sentences[at].start, sentences[at].end
    if sentences[at].result > _LIKELY:
        start = sentences[at - 1].start if at and _is_cut(text, start) else start
        end = sentences[at + 1].end if at + 1 < len(sentences) and _is_cut(text, end) else end
    return start, end


def _is_cut(text: str, offset: int) -> bool:
    return text[offset - 2 : offset].lower() in (", ", "; ", "e ")


def _matters(sentences: Sequence[Sentence], wanted: int) -> list[tuple[int, int]]:
    """The likeliest to name what was voted on, the later before the earlier where they are about as likely."""
    ranked = sorted(sentences, key=lambda sentence: (round(sentence.matter, 1), sentence.start), reverse=True)
    return [(sentence.start, sentence.end) for sentence in ranked if sentence.matter > _MAY_BE_MATTER][:wanted]
