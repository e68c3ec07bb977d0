"""The form for a meeting's opening: who attended."""

from typing import Literal

from hybrid_ie.core.frame import Frame
from hybrid_ie.members.llm.aligner import Claim
from hybrid_ie.members.llm.form import Event
from hybrid_ie.members.llm.slots import Strict

_STATUS_LABELS = {"present": "PRESENT", "absent": "ABSENT"}
_LINK_LABELS = {"role": "ROLE", "party": "PARTY", "replaces": "ABSENT"}


class Attendee(Strict):
    name: str
    status: Literal["present", "absent"]
    role: str | None = None
    party: str | None = None
    replaces: str | None = None


class Attendance(Strict):
    attendance: list[Attendee]


class OpeningForm:
    key = "attendance"
    # The aligner needs one label for all anchors. Each one's own label is its kind.
    anchor: str | None = "NAME"
    classes: tuple[str, ...] = ("status",)
    reply: type[Strict] = Attendance
    schema = Attendance.model_json_schema(mode="serialization")

    def claims(self, event: Event) -> list[Claim]:
        # One "Vereadores" or "PS" stands for a whole list, and who is replaced has an entry of their own.
        links = [Claim(label, event[field], overlay=True) for field, label in _LINK_LABELS.items() if event[field]]
        return [Claim("NAME", event["name"], _STATUS_LABELS[event["status"]]), *links]


def with_status(frame: Frame) -> Frame:
    """The frame with its name labelled PRESENT or ABSENT."""
    anchor = frame.anchor.model_copy(update={"label": frame.anchor.kind, "kind": None})
    return frame.model_copy(update={"anchor": anchor})
