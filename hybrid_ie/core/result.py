"""What extraction returns: the one object that the library, the CLI and the service share."""

from bisect import bisect_right
from enum import StrEnum
from itertools import groupby, pairwise
from typing import Literal, Self

from pydantic import BaseModel, Field, model_validator

from hybrid_ie.core.citing import cite_id
from hybrid_ie.core.document import Ocr, Quote, Span
from hybrid_ie.core.messages import Warned, Warnings, reworded
from hybrid_ie.core.task import VOTING_TASK

Stance = Literal["favor", "against", "abstention", "absent"]
Outcome = Literal["approved", "rejected", "other", "unknown"]
VoteKind = Literal["matter", "amendment", "procedure", "minutes", "election", "veto"]
Counting = Literal["unanimity", "majority"]
CountKey = Literal["favor", "against", "abstention", "blank"]
Checked = Literal["confirmed", "corrected", "added"]


class Review(StrEnum):
    """Reasons to have a person look at an event."""

    MEMBERS_DISAGREE = "members_disagree"
    LOW_CONFIDENCE = "low_confidence"
    TALLY_MISMATCH = "tally_mismatch"
    NO_SUBJECT = "no_subject"
    UNCERTAIN_SUBJECT = "uncertain_subject"
    UNKNOWN_OUTCOME = "unknown_outcome"
    UNCERTAIN_OUTCOME = "uncertain_outcome"
    APPROVED_REFUSAL = "approved_refusal"
    MIXED_DECISION = "mixed_decision"
    UNCERTAIN_VOTER = "uncertain_voter"
    AMBIGUOUS_STANCE = "ambiguous_stance"
    POSSIBLY_NO_VOTE = "possibly_no_vote"
    GARBLED_TEXT = "garbled_text"
    AMBIGUOUS_PERSON = "ambiguous_person"
    UNKNOWN_PERSON = "unknown_person"
    ATTENDANCE_MISMATCH = "attendance_mismatch"
    NOT_UNANIMOUS = "not_unanimous"
    OUTCOME_MISMATCH = "outcome_mismatch"


class Fact(Quote):
    """A place in the document, and what it says in a standard form."""

    value: str

    @classmethod
    def unquoted(cls, value: str) -> Self:
        """One that the text does not hold: `--domain`, a roster, other minutes or a person gave it."""
        return cls(start=0, end=0, text="", value=value)


class Attendee(Quote):
    """A member, where the attendance list names them. Staff and guests are not members."""

    name: str = Field(description="The roster's spelling if there is one, or else the list's, tidied.")
    status: Literal["present", "absent"]
    party: Fact | None = None
    role: Fact | None = Field(default=None, description='Such as "Presidente", "Vice-Presidente" or "Vereador".')
    replaces: Fact | None = Field(default=None, description="The member whom this one stands in for.")
    person_id: str | None = Field(default=None, description="From the roster. It tells namesakes apart.")
    other_names: list[str] = Field(default=[], description="What an archive knows that this minute also calls them.")
    archive_id: str | None = Field(default=None, description="The person's id, in an archive's answers.")
    confidence: float = Field(default=1.0, description="The chance that this is a member, with this status.")


class Movement(Quote):
    """The name or office of a member who leaves the meeting, or comes in."""

    direction: Literal["leaves", "arrives"]


class Meeting(BaseModel):
    """What a minute's opening says of its meeting."""

    start: int = Field(default=0, description="Where the text about it starts. A file's meetings cover all its text.")
    end: int = 0
    municipality: Fact | None = None
    parish: Fact | None = None
    body: Fact | None = Field(default=None, description='Such as "Câmara Municipal" or "Junta de Freguesia".')
    date: Fact | None = Field(default=None, description="Its value is YYYY-MM-DD.")
    number: Fact | None = Field(default=None, description='Its value is "7" for "Ata n.º 07/2024".')
    kind: Fact | None = Field(default=None, description="Its value is `ordinary` or `extraordinary`.")
    draft: Quote | None = Field(default=None, description="The words that mark a draft (minuta); null in a final one.")
    brazilian: bool = Field(default=False, description="A Brazilian câmara, whose chair seldom votes.")
    attendance: list[Attendee] = []
    movements: list[Movement] = []
    blanket: Quote | None = Field(default=None, description="Words that make unanimous each vote that says no more.")
    archive_id: str | None = Field(default=None, description="Its id, in an archive's answers.")
    council_id: str | None = Field(default=None, description="Likewise. It tells apart councils that have no name.")

    def value(self, fact: str) -> str | None:
        """The standard form of one of its facts, such as "date"."""
        return found.value if (found := getattr(self, fact)) else None

    @property
    def council(self) -> str | None:
        """The body, with its parish if it has one."""
        return ", ".join(fact.value for fact in (self.body, self.parish) if fact) or None


class Voter(Quote):
    """One person or group. The stance is on the event's action, not on its subject."""

    stance: Stance
    count: int | None = Field(default=None, description='A group\'s own stated count, as in "2 do PS".')
    reason: Quote | None = Field(default=None, description="Why an absent voter took no part.")
    casting: bool = Field(default=False, description="Whether this was a casting vote.")
    inferred: bool = Field(default=False, description="If so, it quotes the name in the attendance list.")
    ground: Quote | None = Field(default=None, description='What an inferred vote rests on, as "por unanimidade".')
    person: str | None = Field(default=None, description="The full name; null for a group or an unresolved voter.")
    person_id: str | None = Field(default=None, description="From the roster. It tells namesakes apart.")
    archive_id: str | None = Field(default=None, description="The person's id, in an archive's answers.")
    party: str | None = Field(default=None, description="A person's party, or the one that a group names.")
    expanded: bool = Field(default=False, description="A group whose people are also listed, as inferred voters.")


class Event(BaseModel):
    """One vote."""

    voting: Quote
    meeting: int = Field(default=0, description="Its place in the result's `meetings`, if there are any.")
    kind: VoteKind = "matter"
    subject: Quote | None = Field(default=None, description="What was voted on: the amendment, not its bill.")
    matter: Fact | None = Field(default=None, description='Its numbered bill or proposal: "Projeto de Lei 12/2025".')
    action: Quote | None = Field(default=None, description='What was decided, such as "indeferir".')
    outcome: Outcome
    outcome_inferred: bool = Field(default=False, description="The outcome follows from the tally alone.")
    carried: bool | None = Field(
        default=None,
        description='Whether those in favour won: true for "deliberou indeferir". If false, as for "foi rejeitada", '
        "the action only reports a defeat, and stances are on the proposal that fell.",
    )
    counting: Counting | None = None
    counts: dict[CountKey, int] = {}
    secret: bool = False
    casting_vote: Quote | None = None
    follow_on: bool = Field(default=False, description='A decision that follows on another: "Mais deliberou".')
    body: Quote | None = None
    voters: list[Voter] = []
    incomplete: list[str] = Field(default=[], description="Why some members' part in it is not known.")
    evidence: Quote | None = Field(default=None, description="The sentences that record the vote.")
    page: int | None = None
    confidence: float = 1.0
    review: list[Review] = []
    checked: Checked | None = Field(default=None, description="What a person did to it, in an archive.")

    @property
    def is_settled(self) -> bool:
        """Checked, and left with no doubt. A correction that contradicts itself keeps one until it is confirmed."""
        return bool(self.checked) and not self.review


class Result(Warned, BaseModel):
    id: str
    source: str = Field(default="", description="How exports cite the document. Unlike `id`, never a local path.")
    text: str
    status: Literal["ok", "degraded", "failed"] = "ok"
    warnings: Warnings = []
    ocr: Ocr | None = Field(default=None, description="Null if no page was read by OCR.")
    task: str = Field(default=VOTING_TASK, description="Any other task gives spans, and no events or meeting.")
    is_minute: bool = Field(default=True, description="False for an agenda, a list or the like, which has no events.")
    arbiter: str = "voting"
    spans: list[Span] = []
    events: list[Event] = []
    meeting: Meeting | None = Field(default=None, description="The first of `meetings`.")
    meetings: list[Meeting] = Field(default=[], description="In text order. A gazette or a bound year has several.")

    @model_validator(mode="after")
    def _has_source(self) -> Self:
        self.source = self.source or cite_id(self.id)
        return self

    @model_validator(mode="after")
    def _has_meetings(self) -> Self:
        """A stored result may have only `meeting`."""
        self.set_meetings([self.meeting, *self.meetings[1:]] if self.meeting else self.meetings)
        return self

    def set_meetings(self, meetings: list[Meeting]) -> None:
        """Each runs to where the next starts, and each event is given to the one in which it stands."""
        self.meetings, self.meeting = meetings, meetings[0] if meetings else None
        if meetings and self.text:  # an archive's answers have no text, and keep the ranges that they have
            edges = [0, *(meeting.start for meeting in meetings[1:]), len(self.text)]
            for meeting, (start, end) in zip(meetings, pairwise(edges), strict=True):
                meeting.start, meeting.end = start, end
        for event in self.events:
            event.meeting = self.meeting_number(event.voting.start)

    def meeting_number(self, offset: int) -> int:
        return bisect_right(self.meetings, offset, lo=1, key=lambda meeting: meeting.start) - 1

    def meeting_of(self, event: Event) -> Meeting:
        """The one in whose text the vote stands, or an empty one."""
        number = self.meeting_number(event.voting.start)
        return self.meetings[number] if number else self.meeting or Meeting()

    def by_meeting(self) -> list[tuple[Meeting, list[Event]]]:
        """The meetings that have votes, each with its own."""
        runs = groupby(self.events, lambda event: self.meeting_number(event.voting.start))
        return [(self.meeting_of(events[0]), events) for events in (list(run) for _, run in runs)]

    def cited(self) -> Self:
        """A copy that may be passed on: `source` stands in for `id`, which may be a local path, in warnings too."""
        warnings = []
        for warning in self.warnings:
            text = self.source + warning.removeprefix(self.id) if warning.startswith(f"{self.id}:") else warning
            warnings.append(reworded(warning, text.replace(f"the id {self.id!r}", f"the id {self.source!r}")))
        return self.model_copy(update={"id": self.source, "warnings": warnings})
