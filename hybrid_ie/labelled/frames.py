"""The frames of a labelled line: `frames` for the task's events, and `attendance` for who was there."""

from collections.abc import Collection, Iterable

from pydantic import BaseModel, Field

from hybrid_ie.core.document import Span
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.frame import Choice, Frame, Link
from hybrid_ie.core.task import Task
from hybrid_ie.labelled.spans import WrittenSpan

_ATTENDANCE_ANCHORS = ("PRESENT", "ABSENT")
_ATTENDANCE_LINKS = ("ROLE", "PARTY", "ABSENT")


class _WrittenLink(WrittenSpan):
    share: int | None = Field(default=None, ge=0)


class WrittenFrame(BaseModel):
    anchor: WrittenSpan
    links: list[_WrittenLink] = []
    classes: dict[str, str] = {}

    def quoted(self, text: str) -> Frame:
        links = [Link(**dict(link.quoted(text)), share=link.share) for link in self.links]
        return Frame(
            anchor=self.anchor.quoted(text),
            links=sorted(links, key=lambda link: (link.start, link.end)),
            classes={name: Choice(value=value) for name, value in self.classes.items()},
        )


def check_frames(frames: Iterable[Frame], spans: Iterable[Span], task: Task) -> None:
    marked = {(span.start, span.end, span.label) for span in spans}
    for frame in frames:
        if task.anchor is None:
            raise HybridIEError(f'it has "frames", but the task {task.name!r} has no `anchor`')
        _check_labels(frame, [task.anchor], [*task.labels, *task.frame.slots])
        for span in (frame.anchor, *frame.links):
            # A tagger would learn that these words are nothing, and a linker that they belong to a frame.
            if span.label in task.labels and (span.start, span.end, span.label) not in marked:
                raise HybridIEError(f"a frame holds the {span.label} at {span.start}-{span.end}, which is no span")
        for name, choice in frame.classes.items():
            _check_among(name, task.frame.classes, "a class of a frame")
            _check_among(choice.value, task.frame.classes[name], f"a value of {name}")


def check_attendance(frames: Iterable[Frame]) -> None:
    for frame in frames:
        _check_labels(frame, _ATTENDANCE_ANCHORS, _ATTENDANCE_LINKS)


def _check_labels(frame: Frame, anchors: Collection[str], links: Collection[str]) -> None:
    _check_among(frame.anchor.label, anchors, "the label of an anchor")
    for link in frame.links:
        _check_among(link.label, links, "the label of a link")


def _check_among(given: str, allowed: Collection[str], what: str) -> None:
    if given not in allowed:
        raise HybridIEError(f"{given!r} is not {what}; it may be {', '.join(allowed) or 'nothing in this task'}")
