"""Whether recorded requests answer for a passage, however the document was cut when they were made."""

from collections.abc import Iterable
from dataclasses import replace

from hybrid_ie.core.document import Quote
from hybrid_ie.core.task import Selection
from hybrid_ie.text.passages import Passage
from hybrid_ie.text.selector import select

Place = tuple[int, int]  # in the document


def touches(passage: Passage, place: Place) -> bool:
    return place[0] < passage.place.end and passage.place.start < place[1]


def in_view(passage: Passage, place: Place) -> tuple[int, int]:
    return passage.view.locate(Quote(start=place[0], end=place[1], text=""))


def is_covered(passage: Passage, asked: Iterable[Place], selection: Selection | None) -> bool:
    """What they leave of it must hold nothing that the model would be sent."""
    ranges = sorted(in_view(passage, place) for place in asked if touches(passage, place))
    gaps, done = [], passage.start
    for start, end in [*ranges, (passage.end, passage.end)]:
        if passage.view.text[done:start].strip():
            gaps.append(replace(passage, start=done, end=start, kept=((done, start),)))
        done = max(done, end)
    return bool(ranges) and not select(gaps, selection)
