"""From the spans and frames of the task `meeting` to the meeting."""

from collections.abc import Sequence

from hybrid_ie.core.document import Quote, Span
from hybrid_ie.core.frame import Frame
from hybrid_ie.core.messages import say
from hybrid_ie.core.result import Fact, Meeting, Movement, Result
from hybrid_ie.portuguese.names import name_words
from hybrid_ie.record.meeting.attendance import read_attendance
from hybrid_ie.record.meeting.identity import read_identity
from hybrid_ie.text.passages import Passage


def read_meeting(
    opening: Passage, spans: Sequence[Span], frames: Sequence[Frame], roll: Passage | None = None
) -> tuple[Meeting, list[str]]:
    """The meeting, and warnings. `roll` is where the frames were read, if that is more than the opening."""
    inside = [span for span in spans if span.start < opening.place.end]
    meeting, warnings = read_identity(opening, inside)
    meeting.attendance = read_attendance(roll or opening, frames, meeting)
    listed = {frame.anchor.start for frame in frames}
    meeting.movements = [
        Movement(**_place(span), direction="leaves" if span.label == "LEAVES" else "arrives")
        for span in spans
        if span.label in ("LEAVES", "ARRIVES") and span.start not in listed
    ]
    meeting.blanket = next((Quote(**_place(span)) for span in spans if span.label == "BLANKET"), None)
    return meeting, warnings


def add_meeting(result: Result, passages: Sequence[Passage], meeting: Meeting, warnings: Sequence[str]) -> None:
    """`passages` are this meeting's, and follow those of the result's others. One cut from a minute has no meeting."""
    is_later = passages[0].start > 0
    if meeting.attendance or (meeting.date and (meeting.number or meeting.body)):
        result.warnings += warnings
    else:
        meeting = Meeting()
    if (domain := passages[0].document.domain) and not meeting.municipality:
        meeting.municipality = Fact.unquoted(domain)
    elif domain and meeting.municipality and not _is_named(domain, meeting.municipality.value):
        result.warnings.append(say("domain_differs", named=meeting.municipality.value, domain=domain))
    if is_later:
        meeting.start = passages[0].place.start
        result.set_meetings([*(result.meetings or [Meeting()]), meeting])
    elif meeting != Meeting():
        result.set_meetings([meeting])


def _is_named(domain: str, municipality: str) -> bool:
    """A data set may write "CampoMaior" or "campo_maior"."""
    return "".join(name_words(domain.replace("_", " "))) == "".join(name_words(municipality))


def _place(span: Span) -> dict:
    return span.model_dump(include=set(Quote.model_fields))
