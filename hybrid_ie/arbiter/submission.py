"""What one member said of one document, and where it had a say."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence

from pydantic import BaseModel, Field

from hybrid_ie.core.document import Quote, Span
from hybrid_ie.core.frame import Frame
from hybrid_ie.members.model import MemberEntry
from hybrid_ie.members.protocol import Reading

LLM = "llm"


class Submission(BaseModel):
    member: str
    kind: str = Field(default="file", description="The kind of member, such as `encoder` or `llm`.")
    spans: list[Span]
    frames: list[Frame] | None = None
    answered: list[tuple[int, int]] | None = Field(default=None, description="Ranges, in order. None is all the text.")
    labels: list[str] | None = Field(default=None, description="The labels that it can find. None is all.")

    @classmethod
    def of(
        cls, member: str, reading: Reading, entries: Sequence[MemberEntry], asked: list[str] | None = None
    ) -> "Submission":
        """A member that is not among a model's `entries` is an LLM, which was `asked` for some labels or all."""
        kind, labels = next(((entry.kind, entry.labels) for entry in entries if entry.name == member), (LLM, asked))
        answered = sorted((passage.place.start, passage.place.end) for passage in reading.answered)
        return cls(
            member=member, kind=kind, spans=reading.spans, frames=reading.frames, answered=answered, labels=labels
        )

    def passage(self, offset: int) -> tuple[int, int] | None:
        """The range that it answered around an offset."""
        ranges = self.answered or []
        at = bisect_right(ranges, offset, key=lambda edges: edges[0])
        return ranges[at - 1] if at and offset < ranges[at - 1][1] else None

    def read(self, offset: int) -> bool:
        """False where it failed or was never asked."""
        return self.answered is None or self.passage(offset) is not None

    def had_a_say(self, span: Span) -> bool:
        """Whether its silence on this span counts against it."""
        return self.read(span.start) and (self.labels is None or span.label in self.labels)

    def within(self, place: Quote) -> list[Span]:
        return [span for span in self.spans if place.start <= span.start < place.end]


# Each document's submissions, by its id.
Submissions = Mapping[str, Sequence[Submission]]
