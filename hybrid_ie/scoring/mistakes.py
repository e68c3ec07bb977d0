"""Sort a document's errors into four kinds."""

from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel

from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.scoring.matching import _ranges


class Mistake(BaseModel):
    """`boundary` has the right label and other edges; `type` overlaps a gold span of another label."""

    kind: Literal["missing", "spurious", "boundary", "type"]
    gold: Span | None = None
    predicted: Span | None = None


def find_mistakes(example: Example, predicted: Iterable[Span]) -> list[Mistake]:
    """A span is right as in exact scoring, and is in at most one mistake."""
    gold, found = _by_place(example, example.spans), _by_place(example, predicted)
    missed = [span for place, span in gold.items() if place not in found]
    wrong = [span for place, span in found.items() if place not in gold]
    mistakes = []
    for same_label in (True, False):
        for span in list(missed):
            rivals = (other for other in wrong if other.overlaps(span) and (other.label == span.label) == same_label)
            if rival := next(rivals, None):
                mistakes.append(Mistake(kind="boundary" if same_label else "type", gold=span, predicted=rival))
                missed.remove(span)
                wrong.remove(rival)
    mistakes += [Mistake(kind="missing", gold=span) for span in missed]
    return mistakes + [Mistake(kind="spurious", predicted=span) for span in wrong]


def _by_place(example: Example, spans: Iterable[Span]) -> dict[tuple[str, int, int], Span]:
    scored = (span for span in spans if span.label in example.annotated)
    return {(span.label, *place): span for span in scored for place in _ranges(example, [span])[span.label]}
