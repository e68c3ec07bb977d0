"""What an archive says of a meeting, and what a person may say of one."""

import datetime
from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from hybrid_ie.core.result import Attendee

#: One line, with a letter or a figure in it.
Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200, pattern=r"^.*[\p{L}\p{N}].*$")]


class MeetingDoubt(StrEnum):
    """Reasons to have a person look at a meeting."""

    NO_DATE = "no_date"
    DATES_DIFFER = "dates_differ"
    DATE_OUT_OF_ORDER = "date_out_of_order"
    NUMBER_REPEATED = "number_repeated"
    COUNCIL_DIFFERS = "council_differs"
    NO_ATTENDANCE = "no_attendance"
    UNCERTAIN_ATTENDEE = "uncertain_attendee"


#: Those that put in doubt which meeting it is.
CONTRADICTIONS = {
    MeetingDoubt.DATES_DIFFER,
    MeetingDoubt.DATE_OUT_OF_ORDER,
    MeetingDoubt.NUMBER_REPEATED,
    MeetingDoubt.COUNCIL_DIFFERS,
}


class MeetingSummary(BaseModel):
    id: str = Field(description="Made from its date, number and council.")
    council: str = Field(description="The same for all meetings of one council, even if it has no name.")
    municipality: str | None
    body: str | None
    date: str | None
    number: str | None
    kind: str | None
    key: str = Field(description="The document that is its best account.")
    source: str
    at: int = Field(description="Where it starts in that document.")
    votes: int
    present: int
    absent: int
    corrected: list[str] = Field(description="The fields that a person has set or confirmed.")
    doubts: list[MeetingDoubt]


class Seat(BaseModel):
    """A line of an attendance list, as a person gives it."""

    model_config = ConfigDict(extra="forbid")

    name: Words
    status: Literal["present", "absent"] = "present"
    party: Words | None = None
    role: Words | None = Field(default=None, description='"Presidente" for whoever chaired.')
    replaces: Words | None = None

    @classmethod
    def of(cls, attendee: Attendee) -> Self:
        facts = {name: fact.value for name in ("party", "role", "replaces") if (fact := getattr(attendee, name))}
        return cls(name=attendee.name, status=attendee.status, **{name: text for name, text in facts.items() if text})


class MeetingChange(BaseModel):
    """Only the fields that are given change, and null clears one. To give a field as it stands confirms it."""

    model_config = ConfigDict(extra="forbid")

    date: datetime.date | None = None
    number: Words | None = None
    municipality: Words | None = None
    parish: Words | None = None
    body: Words | None = None
    attendance: list[Seat] | None = Field(default=None, max_length=500, description="The whole list.")


class MeetingCorrection(BaseModel):
    """A person's word on a meeting."""

    id: int = 0
    kind: Literal["meeting"] = "meeting"
    at: int = Field(description="A place in the meeting's opening.")
    is_first: bool = Field(default=True, description="Whether it was made on the first meeting of its document.")
    change: MeetingChange
    changed: list[str] = Field(description="The fields of `change` that were given.")
    fits: bool = Field(default=True, description="False if its meeting is now read as part of another.")
