"""The default linker: frames for a member, or labelled data, that has only spans."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence

from hybrid_ie.core.document import Span
from hybrid_ie.core.frame import Choice, Frame, Link
from hybrid_ie.core.task import Task
from hybrid_ie.portuguese.sentences import sentence_starts
from hybrid_ie.text.passages import Passage


def link_spans(spans: Iterable[Span], passages: Sequence[Passage], task: Task) -> list[Frame]:
    """A span goes to the previous anchor of its item, or else to the next. `passages` are all of the document's."""
    if task.anchor is None or not passages:
        return []
    starts = [passage.place.start for passage in passages]
    by_item = defaultdict(list)
    for span in sorted(spans, key=lambda span: span.start):
        by_item[max(0, bisect_right(starts, span.start) - 1)].append(span)
    return [frame for item, inside in by_item.items() for frame in _item_frames(inside, passages[item], task)]


def frame_at(anchor: Span, task: Task) -> Frame:
    """A frame with no links yet."""
    return with_classes(Frame(anchor=anchor, score=anchor.confidence), task)


def with_classes(frame: Frame, task: Task) -> Frame:
    """The kind of its anchor, or of a link, is its choice in the class that has such a value."""
    for span in (frame.anchor, *frame.links):
        for name, values in task.frame.classes.items():
            if span.kind in values:
                frame.classes.setdefault(name, Choice(value=span.kind))
    return frame


def _item_frames(spans: Sequence[Span], passage: Passage, task: Task) -> list[Frame]:
    frames = [frame_at(span, task) for span in spans if span.label in task.anchors]
    if not frames:
        return []
    reaches = _reaches(frames, passage)
    for span in spans:
        if span.label in task.anchors:
            continue
        at = max(0, bisect_right(reaches, span.start) - 1)
        # What each event needs one of, as a subject, opens the next event if this one has its own.
        if span.label in task.required and frames[at].linked(span.label) and frames[at].anchor.start < span.start:
            at = min(at + 1, len(frames) - 1)
        frames[at].links.append(Link(**dict(span), score=1.0 if span.label in task.required else span.confidence))
    return [with_classes(frame, task) for frame in frames]


def _reaches(frames: Sequence[Frame], passage: Passage) -> list[int]:
    """Where each anchor's text starts: with its sentence or clause, unless the anchor before it stands there too."""
    view, reaches, previous = passage.view, [], -1
    sentences = [passage.start + start for start in sentence_starts(view.text[passage.start : passage.end])]
    for frame in frames:
        anchor = view.locate(frame.anchor)[0]
        start = sentences[max(0, bisect_right(sentences, anchor) - 1)]
        if start <= previous:
            start = view.text.rfind(";", previous, anchor) + 1 or anchor
        reaches.append(view.quote(start, start + 1).start)
        previous = anchor
    return reaches
