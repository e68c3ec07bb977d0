"""What an archive says of its documents."""

from hashlib import sha256
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import BaseModel, Field, TypeAdapter

from hybrid_ie.archive.councils.records import MeetingCorrection, MeetingDoubt, MeetingSummary
from hybrid_ie.core.citing import cite_id
from hybrid_ie.core.document import Quote
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.messages import Warned, Warnings
from hybrid_ie.core.result import Event, Result

CorrectionKind = Literal["confirm", "replace", "add", "remove"]
Verdict = Literal["copy", "apart", "auto"]


class NotInArchive(HybridIEError):
    """There is no such document, vote or correction."""


class StaleReading(HybridIEError):
    """A change rests on a reading of the document that is no longer true."""


class Correction(BaseModel):
    """A person's word on one vote. If it fits, its offsets count in the document's present text."""

    id: int = 0
    kind: CorrectionKind
    before: Event | None = Field(default=None, description="The vote that the person saw; null if it was added.")
    after: Event | None = Field(default=None, description="The vote that they left; null if it was removed.")
    beside: list[Quote] = Field(default=[], description="Where other votes stood in the same sentences.")
    fits: bool = Field(default=True, description="False if its passage has changed or gone. It is then not applied.")
    ground: list[int] = Field(default=[], description="The corrections of the meeting that its inferred votes rest on.")

    @property
    def at(self) -> int:
        return self.vote.voting.start

    @property
    def vote(self) -> Event:
        vote = self.after or self.before
        assert vote
        return vote

    def touches(self, event: Event) -> bool:
        return any(state.voting.overlaps(event.voting) for state in (self.before, self.after) if state)


_EITHER: TypeAdapter[Correction | MeetingCorrection] = TypeAdapter(
    Annotated[Correction | MeetingCorrection, Field(discriminator="kind")]
)


def parse_correction(stored: str) -> Correction | MeetingCorrection:
    return _EITHER.validate_json(stored)


class DocumentSummary(Warned):
    key: str
    name: str = Field(description="The result's id when it was stored.")
    source: str = Field(description="How it is cited.")
    status: Literal["ok", "degraded", "failed"]
    warnings: Warnings
    is_minute: bool
    meetings: int = Field(description="How many it holds. The facts that follow are the first one's.")
    municipality: str | None
    body: str | None
    date: str | None
    number: str | None
    draft: bool
    duplicate_of: str | None = Field(description="If none of its votes counts from it, the document that stands in.")
    overruled: bool = Field(description="Whether a person has said what it is, or is not, a copy of.")
    events: int
    counted: int = Field(description="How many of its votes count from it. The others count from another document.")
    to_review: int = Field(description="Among those counted.")
    corrections: int
    sole_corrections: int = Field(description="Those that no other document shows, and so would go with it.")
    unfit_corrections: int
    doubts: list[MeetingDoubt] = Field(default=[], description="On any of its meetings.")

    def public(self) -> Self:
        """A copy with no local path."""
        duplicate_of = self.duplicate_of and public_key(self.duplicate_of)
        return self.model_copy(update={"key": public_key(self.key), "name": self.source, "duplicate_of": duplicate_of})


class LeftOut(BaseModel):
    """A vote that counts from another document."""

    at: int
    key: str = Field(description="That document.")
    at_there: int | None = Field(description="Null if a person ruled the whole document a copy.")


class StoredDocument(BaseModel):
    summary: DocumentSummary
    result: Result = Field(description="With its corrections applied. Its id is the key.")
    corrections: list[Correction] = Field(description="Oldest first.")
    meeting_corrections: list[MeetingCorrection] = Field(
        description="Oldest first. No vote's correction has their ids."
    )
    meetings: list[MeetingSummary] = Field(description="One for each of the result's; none if it is no minute.")
    left_out: list[LeftOut]
    revision: str = Field(description="It changes whenever its text, meetings, votes or corrections do.")

    def public(self) -> Self:
        """A copy with no local path."""
        summary = self.summary.public()
        left_out = [vote.model_copy(update={"key": public_key(vote.key)}) for vote in self.left_out]
        result = self.result.model_copy(update={"id": summary.key})
        meetings = [meeting.model_copy(update={"key": public_key(meeting.key)}) for meeting in self.meetings]
        return self.model_copy(
            update={"summary": summary, "result": result, "left_out": left_out, "meetings": meetings}
        )


class Gaps(NamedTuple):
    """What a query may miss."""

    incomplete: int
    unfit_corrections: int
    undated: int
    doubtful_meetings: int
    #: Words that were read as a voter and name no member. They have no row in the totals.
    misread_voters: int


def upload_key(name: str, content: bytes) -> str:
    """A key for a document that has no path. Two different files of one name stay apart."""
    return f"{name}@{sha256(content).hexdigest()[:12]}"


def public_key(key: str) -> str:
    """What stands for a key in anything that may be passed on. An archive takes either."""
    return key if cite_id(key) == key else upload_key(cite_id(key), key.encode())
