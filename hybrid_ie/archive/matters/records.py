"""What an archive says of a matter."""

from typing import Literal, Self

from pydantic import BaseModel, Field

from hybrid_ie.archive.records import public_key
from hybrid_ie.core.result import Event
from hybrid_ie.text.view import tidy

Role = Literal["amendment", "procedure", "opinion", "reading", "final", "veto", "follow_on"]
Fate = Literal[
    "approved", "rejected", "veto_fell", "vetoed", "partly_vetoed", "first_reading", "set_aside", "open", "unknown"
]
MatterDoubt = Literal["unchecked_vote", "votes_differ", "undated_vote", "year_unstated"]


class Step(BaseModel):
    """One vote in a matter's history."""

    role: Role = Field(description="A `reading` is a vote on the matter itself that was not its last.")
    decides: bool = Field(default=False, description="Whether the matter's result comes from this vote.")
    key: str
    source: str
    date: str | None
    number: str | None = Field(description="The minute's.")
    event: Event


class Matter(BaseModel):
    """A numbered bill or proposal of one council."""

    id: str = Field(description="Made from its council, kind, number and year.")
    name: str
    title: str | None = Field(description="The fullest subject among the votes on the matter itself.")
    municipality: str | None
    body: str | None
    result: Fate = Field(description="`open` if the archive holds no vote on the matter itself, nor on a veto of it.")
    doubts: list[MatterDoubt] = Field(description="Why the result may be wrong.")
    steps: list[Step] = Field(description="In the order in which they were taken.")

    def public(self) -> Self:
        """A copy with no local path."""
        steps = [step.model_copy(update={"key": public_key(step.key)}) for step in self.steps]
        return self.model_copy(update={"steps": steps})


def subject_of(event: Event) -> str:
    return tidy(event.subject.text) if event.subject else ""
