"""Labelled attendance, as data for the task `meeting`."""

from collections.abc import Iterable

from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example


def meeting_examples(examples: Iterable[Example]) -> list[Example]:
    """Those that have attendance. They say nothing of dates or places, nor of parties unless they mark some."""
    return [_example(example) for example in examples if example.attendance]


def _example(example: Example) -> Example:
    frames = example.attendance or []
    parties = {link.start: Span(**link.model_dump()) for frame in frames for link in frame.linked("PARTY")}
    spans = sorted([*(frame.anchor for frame in frames), *parties.values()], key=lambda span: span.start)
    annotated = frozenset(["PRESENT", "ABSENT", *(span.label for span in spans)])
    return example.model_copy(update={"spans": spans, "frames": frames, "annotated": annotated, "tokens": None})
