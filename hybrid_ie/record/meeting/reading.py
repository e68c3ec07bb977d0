"""From a view to its meeting."""

from collections.abc import Sequence

from hybrid_ie.core.result import Fact, Meeting, Result
from hybrid_ie.record.meeting.attendance import read_attendance
from hybrid_ie.record.meeting.identity import is_brazilian, is_titled, read_identity
from hybrid_ie.record.meeting.opening import Opening
from hybrid_ie.text.passages import Passage
from hybrid_ie.text.view import View


def add_meeting(result: Result, passages: Sequence[Passage]) -> None:
    if not passages:
        return
    result.meeting, warnings = read_meeting(passages[0].view)
    result.warnings += warnings
    if (domain := passages[0].document.domain) and not (result.meeting and result.meeting.municipality):
        result.meeting = result.meeting or Meeting()
        result.meeting.municipality = Fact(start=0, end=0, text="", value=domain)


def read_meeting(view: View) -> tuple[Meeting | None, list[str]]:
    """The meeting, or None for a passage cut from a minute; and warnings."""
    opening = Opening(view)
    meeting, warnings = read_identity(opening)
    meeting.brazilian = is_brazilian(opening, meeting.value("body"))
    titled = is_titled(opening) and bool(meeting.date or meeting.number)
    meeting.attendance = read_attendance(opening, meeting, titled)
    if titled or meeting.attendance:
        return meeting, warnings
    return None, []
