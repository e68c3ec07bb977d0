"""Labelled frames as the quotes that a model should give."""

from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.core.frame import Frame, Link
from hybrid_ie.core.task import Task
from hybrid_ie.members.linker import link_spans
from hybrid_ie.members.llm.aligner import Claim
from hybrid_ie.text.passages import Passage, cut_passages


def gold_events(example: Example, passage: Passage, task: Task) -> list[list[Claim]]:
    """What lies in the passage, as its text has it."""
    if task.anchor is None:
        return [claims] if (claims := _claims(_known_spans(example, task), example, passage)) else []
    events = []
    for frame in _frames(example, task):
        if anchors := _claims([frame.anchor], example, passage):
            classes = tuple((name, choice.value) for name, choice in frame.classes.items())
            events.append([anchors[0]._replace(classes=classes), *_claims(list(frame.links), example, passage)])
    return events


def gold_labels(example: Example, task: Task) -> frozenset[str]:
    """The labels that it annotates. Data that links its spans and no more, as CitiLink does, has no frame's slots."""
    frames = example.frames or []
    has_slot = any(link.label in task.frame.slots for frame in frames for link in frame.links)
    has_classes = any(frame.classes.keys() >= task.frame.classes.keys() for frame in frames)
    return example.annotated | (task.frame.slots.keys() if has_slot or has_classes else set())


def grouped(example: Example, task: Task) -> list[list[Span]]:
    """The spans by event, each in text order."""
    if task.anchor is None:
        return [_known_spans(example, task)]
    events = [[frame.anchor, *frame.links] for frame in _frames(example, task)]
    return [sorted((s for s in event if s.label in task.labels), key=lambda span: span.start) for event in events]


def _frames(example: Example, task: Task) -> list[Frame]:
    if example.frames is not None:
        return sorted(example.frames, key=lambda frame: frame.anchor.start)
    return link_spans(_known_spans(example, task), cut_passages(example, task), task)


def _known_spans(example: Example, task: Task) -> list[Span]:
    return sorted((span for span in example.spans if span.label in task.labels), key=lambda span: span.start)


def _claims(spans: list[Span], example: Example, passage: Passage) -> list[Claim]:
    # Labels on whole tokens carry the punctuation after them, which is no part of a quote.
    trailing = ",.;:" if example.tokens else ""
    return [
        Claim(
            span.label,
            passage.text[slice(*place)].rstrip(trailing),
            span.kind,
            share=span.share if isinstance(span, Link) else None,
        )
        for span in spans
        if (place := passage.locate(span))
    ]
