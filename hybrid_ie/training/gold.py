"""Line up an example's gold spans with the passages that members read."""

import re
from collections.abc import Collection, Iterator, Sequence

from hybrid_ie.core.document import Places, Span, Tokens
from hybrid_ie.core.example import Example
from hybrid_ie.core.frame import Frame
from hybrid_ie.core.task import Selection, Task
from hybrid_ie.corpus.minutes.labels import MENTION
from hybrid_ie.text.passages import Passage, cut_passages
from hybrid_ie.text.selector import select

Located = tuple[int, int, Span]
# A span of whole tokens takes in the punctuation that happens to end the last one. A mark that is a token is meant.
_CLOSING_MARKS = re.compile(r"(?<=[^\s.,;:])[.,;:]+$")


def gold_passages(
    example: Example, selection: Selection | None, task: Task
) -> Iterator[tuple[Passage, Sequence[Located]]]:
    """Each selected passage, with its gold spans as ranges of `passage.text`."""
    for passage in select(cut_passages(example, task), selection, sparing=False):
        inside = [span for span in example.spans if passage.place.start <= span.start < passage.place.end]
        located = [(*place, span) for span in inside if (place := passage.locate(span))]
        located += _mentions_standing_in(example.frames or [], passage, located)
        if example.tokens:
            located = [
                (start, start + len(_CLOSING_MARKS.sub("", passage.text[start:end])), span)
                for start, end, span in located
            ]
        yield passage, located


def _mentions_standing_in(frames: Sequence[Frame], passage: Passage, located: Sequence[Located]) -> list[Located]:
    """Where a vote's subject is not in the text that is read, its nearest other mention there is the subject."""
    found: list[Located] = []
    for frame in frames:
        if not passage.place.start <= frame.anchor.start < passage.place.end:
            continue
        if any(map(passage.locate, frame.linked("SUBJECT"))):
            continue
        for link in sorted(frame.linked(MENTION), key=lambda link: abs(link.start - frame.anchor.start)):
            place = passage.locate(link)
            if place and not any(link.overlaps(span) for *_, span in (*located, *found)):
                found.append((*place, link.model_copy(update={"label": "SUBJECT", "kind": frame.value("kind")})))
                break
    return found


def word_spans(located: Sequence[Located], words: Places, labels: Collection[str]) -> list[tuple[int, int, str]]:
    """The spans that have these labels, as ranges of words."""
    tokens = Tokens(words)
    return [(*tokens.touched(start, end), span.label) for start, end, span in located if span.label in labels]
