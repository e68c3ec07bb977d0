"""What is counted in a minute, and the figures that follow from the counts."""

from collections.abc import Iterable, Sequence
from typing import Self

from pydantic import BaseModel, Field


class RecordFigures(BaseModel):
    """All but `votes` are per cent, to one decimal."""

    votes: int
    detection_f1: float
    vote_f1: float
    ballot_precision: float
    ballot_recall: float
    ballot_f1: float
    against_or_abstaining_f1: float
    kind: float
    attendance_f1: float
    date_and_number: float
    flagged: float
    wrong_among_unflagged: float


class Matches(BaseModel):
    gold: int = 0
    given: int = 0
    right: int = 0

    def __add__(self, other: "Matches") -> "Matches":
        return Matches(gold=self.gold + other.gold, given=self.given + other.given, right=self.right + other.right)

    @property
    def f1(self) -> float:
        return _percent(2 * self.right, max(self.gold + self.given, 2))


class RecordCounts(BaseModel):
    votes: Matches = Matches()
    ballots: Matches = Matches()
    dissents: Matches = Field(default=Matches(), description="The ballots that are not in favour.")
    attendance: Matches = Matches()
    facts: Matches = Field(default=Matches(), description="The meeting's date and number.")
    detected: int = 0
    right_kinds: int = 0
    flagged: int = 0
    unflagged_errors: int = 0

    @classmethod
    def total(cls, parts: Iterable["RecordCounts"]) -> Self:
        parts = list(parts)
        return cls(**{name: sum((getattr(part, name) for part in parts), zero) for name, zero in cls()})

    def figures(self) -> RecordFigures:
        return RecordFigures(
            votes=self.votes.gold,
            detection_f1=self.votes.model_copy(update={"right": self.detected}).f1,
            vote_f1=self.votes.f1,
            ballot_precision=_percent(self.ballots.right, self.ballots.given),
            ballot_recall=_percent(self.ballots.right, self.ballots.gold),
            ballot_f1=self.ballots.f1,
            against_or_abstaining_f1=self.dissents.f1,
            kind=_percent(self.right_kinds, self.detected),
            attendance_f1=self.attendance.f1,
            date_and_number=_percent(self.facts.right, self.facts.gold),
            flagged=_percent(self.flagged, self.votes.given),
            wrong_among_unflagged=_percent(self.unflagged_errors, self.votes.given - self.flagged),
        )


class RecordError(BaseModel):
    id: str
    at: int | None = Field(default=None, description="The vote's offset in the labelled text; null for the meeting.")
    faults: list[str]
    unflagged: bool = Field(default=False, description="A wrong event with no reason for review.")

    def __str__(self) -> str:
        place = self.id if self.at is None else f"{self.id}@{self.at}"
        return f"{place}: {', '.join(self.faults)}{' (unflagged)' if self.unflagged else ''}"


class MinuteScore(BaseModel):
    council: str
    counts: RecordCounts
    errors: list[RecordError]


class RecordReport(BaseModel):
    minutes: int
    overall: RecordFigures
    councils: dict[str, RecordFigures]
    counts: RecordCounts


def vote_f1(minutes: Sequence[Matches]) -> float:
    """From 0 to 1 and unrounded, for a bootstrap."""
    return 2 * sum(votes.right for votes in minutes) / (sum(votes.gold + votes.given for votes in minutes) or 1)


def _percent(part: int, whole: int) -> float:
    return round(100 * part / (whole or 1), 1)
