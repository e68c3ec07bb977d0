"""What the queue holds."""

from typing import Literal, NamedTuple, Self

from pydantic import BaseModel, Field

from hybrid_ie.archive.records import public_key
from hybrid_ie.core.messages import Coded


class Check(BaseModel):
    """One thing to look at."""

    kind: Literal["vote", "attendance", "meeting", "person", "document"]
    priority: float = Field(description="A rough chance that it is wrong, times the harm if it is.")
    reasons: list[Coded]
    about: str = Field(default="", description="A vote's subject, or people's names.")
    municipality: str | None = None
    body: str | None = None
    date: str | None = None
    key: str | None = None
    source: str | None = None
    at: int | None = Field(default=None, description="Where the vote, or the meeting, starts in the document.")
    people: list[str] = Field(default=[], description="The ids of two people who may be one.")


class Queue(BaseModel):
    total: int
    checks: list[Check] = Field(description="The most urgent first.")

    def public(self) -> Self:
        """A copy with no local path."""
        checks = [check.model_copy(update={"key": check.key and public_key(check.key)}) for check in self.checks]
        return self.model_copy(update={"checks": checks})


class Found(NamedTuple):
    """The checks of one kind: how many there are, and at least the most urgent."""

    total: int
    checks: list[Check]
