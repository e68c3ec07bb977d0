"""From the spans and frames of the task `meeting` to the meeting."""

from collections.abc import Sequence

from hybrid_ie.core.document import Quote, Span
from hybrid_ie.core.frame import Frame
from hybrid_ie.core.result import Fact, Meeting, Movement, Result
from hybrid_ie.record.meeting.attendance import read_attendance
from hybrid_ie.record.meeting.identity import read_identity
from hybrid_ie.text.passages import Passage


def add_meeting(
    result: Result, opening: Passage | None, spans: Sequence[Span], frames: Sequence[Frame], domain: str | None
) -> None:
    """A passage cut from a minute has no meeting."""
    if opening:
        inside = [span for span in spans if span.start < opening.place.end]
        meeting, warnings = read_identity(opening, inside)
        meeting.attendance = read_attendance(opening, frames, meeting)
        listed = {frame.anchor.start for frame in frames}
        meeting.movements = [
            Movement(**_place(span), direction="leaves" if span.label == "LEAVES" else "arrives")
            for span in spans
            if span.label in ("LEAVES", "ARRIVES") and span.start not in listed
        ]
        meeting.blanket = next((Quote(**_place(span)) for span in spans if span.label == "BLANKET"), None)
        if meeting.attendance or (meeting.date and (meeting.number or meeting.body)):
            result.meeting = meeting
            result.warnings += warnings
    if domain and not (result.meeting and result.meeting.municipality):
        result.meeting = result.meeting or Meeting()
        result.meeting.municipality = Fact(start=0, end=0, text="", value=domain)


def _place(span: Span) -> dict:
    return span.model_dump(include=set(Quote.model_fields))
