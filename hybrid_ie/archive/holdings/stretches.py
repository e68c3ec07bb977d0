"""An account is a result of its own: one meeting's stretch of a document, with offsets that count from its start."""

from typing import TypeVar

from pydantic import BaseModel

from hybrid_ie.core.document import Quote
from hybrid_ie.core.result import Meeting, Result

Part = TypeVar("Part")


def starts_of(result: Result) -> list[int]:
    return [0, *(meeting.start for meeting in result.meetings[1:])]


def stretch(result: Result, start: int) -> Result:
    """It shares nothing with the whole."""
    number = result.meeting_number(start)
    meeting = result.meetings[number]
    return Result(
        **result.model_dump(include={"id", "source", "status", "warnings", "warning_codes", "task"}),
        text=result.text[start : meeting.end],
        spans=shifted([span for span in result.spans if start <= span.start < meeting.end], -start),
        events=shifted([event for event in result.events if event.meeting == number], -start),
        meeting=shifted(meeting, -start),
    )


def shifted(part: Part, by: int) -> Part:
    """A copy in which each place is moved. A fact that `--domain` gave has no place."""
    if isinstance(part, list):
        return type(part)(shifted(item, by) for item in part)
    if not isinstance(part, BaseModel):
        return part
    fields = {name: shifted(value, by) for name, value in part if isinstance(value, BaseModel | list)}
    if isinstance(part, Meeting) or (isinstance(part, Quote) and part.text):
        fields |= {name: value + by for name, value in part if name in ("start", "end")}
    return part.model_copy(update=fields)
