"""Members that record and replay readings, so that a member reads a document once, however many systems use it."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from pydantic import BaseModel, Field

from hybrid_ie.arbiter import Submission
from hybrid_ie.core.document import Span
from hybrid_ie.core.frame import Frame
from hybrid_ie.members.llm import LLMReading
from hybrid_ie.members.model import Manifest, MemberEntry
from hybrid_ie.members.protocol import Member, Reading
from hybrid_ie.text.passages import Passage


class Answer(BaseModel):
    """One member's reading of one document."""

    submission: Submission
    frames: list[Frame] | None = None
    attendance: list[Frame] | None = None
    opening: list[Frame] | None = Field(default=None, description="The attendance, if it was asked for apart.")
    asked: list[int] = Field(default=[], description="Where each passage that it was shown starts.")
    seconds: float = 0.0
    tokens: int = 0
    failed: bool = False


class Recorder:
    """Stands for a member in the pipeline, for one document."""

    def __init__(self, member: Member, manifest: Manifest) -> None:
        self.name, self._member, self._entries = member.name, member, manifest.members
        self.answer = Answer(submission=Submission.of(member.name, Reading(), self._entries))

    def read(self, passages: Sequence[Passage]) -> Reading:
        started = time.monotonic()
        reading = self._member.read(passages)
        self.answer.submission = Submission.of(self.name, reading, self._entries)
        self.answer.frames, self.answer.attendance = reading.frames, reading.attendance
        self.answer.asked = [passage.place.start for passage in passages]
        return self._charged(reading, started)

    def read_opening(self, passage: Passage) -> Reading:
        started = time.monotonic()
        reading = self._member.read_opening(passage) if hasattr(self._member, "read_opening") else Reading()
        self.answer.opening = reading.attendance
        return self._charged(reading, started)

    def _charged(self, reading: Reading, started: float) -> Reading:
        self.answer.seconds += time.monotonic() - started
        self.answer.tokens += reading.usage.tokens if isinstance(reading, LLMReading) else 0
        self.answer.failed |= bool(reading.failures)
        return reading


class _Entry(MemberEntry):
    kind: str  # type: ignore[assignment]  # also `llm` and `file`, which no model folder holds


@dataclass
class Replay:
    """Gives a recorded answer, less what lies in passages that it is now spared, as by the cascade."""

    name: str
    answer: Answer
    shown: list[Passage] = field(default_factory=list)

    @property
    def entry(self) -> MemberEntry:
        return _Entry(name=self.name, kind=self.answer.submission.kind, labels=self.answer.submission.labels)

    def read(self, passages: Sequence[Passage]) -> Reading:
        self.shown = list(passages)
        answer = self.answer.model_copy(deep=True)
        spared = set(answer.asked) - {passage.place.start for passage in passages}

        def is_kept(span: Span) -> bool:
            return not spared or any(passage.place.start <= span.start < passage.place.end for passage in passages)

        return Reading(
            spans=list(filter(is_kept, answer.submission.spans)),
            frames=answer.frames and [frame for frame in answer.frames if is_kept(frame.anchor)],
            attendance=answer.attendance,
            answered=[passage for passage in passages if answer.submission.read(passage.place.start)],
        )

    def read_opening(self, passage: Passage) -> Reading:
        attendance = self.answer.model_copy(deep=True).opening
        return Reading(attendance=attendance, answered=[] if attendance is None else [passage])
