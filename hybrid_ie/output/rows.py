"""The rows of every table of votes: one per voter per vote, and one for a vote with no named voter."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

from pydantic import BaseModel, Field

from hybrid_ie.core.document import Quote
from hybrid_ie.core.result import Checked, Counting, Event, Meeting, Outcome, Result, Review, Stance, VoteKind, Voter
from hybrid_ie.text.view import tidy


class VoteRow(BaseModel):
    date: str | None
    municipality: str | None
    body: str | None
    meeting: str | None = Field(description="The minute's number.")
    subject: str | None
    action: str | None = Field(description="What was decided. The stance is on this, not on the subject.")
    stance: Stance | None = None
    stance_on: Literal["action", "proposal"] = Field(description='`proposal` if it fell, as in "foi rejeitada".')
    voter: str | None = Field(default=None, description="The person's full name, or else the voter as written.")
    party: str | None = None
    inferred: bool = False
    outcome: Outcome
    outcome_inferred: bool
    carried: bool | None = Field(description="Whether those in favour won.")
    counting: Counting | None
    count_favor: int | None
    count_against: int | None
    count_abstention: int | None
    count_blank: int | None
    secret: bool
    follow_on: bool
    review: list[Review]
    checked: Checked | None
    as_written: str | None = None
    resolved: bool = Field(default=False, description="Whether the voter is a known person.")
    person_id: str | None = None
    group_count: int | None = None
    expanded: bool = Field(default=False, description="A group whose people have rows of their own.")
    casting: bool = False
    reason: str | None = Field(default=None, description="Why an absent voter took no part.")
    ground: str | None = Field(default=None, description="What an inferred vote rests on.")
    file: str = Field(description="Cited from the folder that the user named.")
    page: int | None
    start: int = Field(description="Where the vote's verb starts. With the file, it tells one vote from another.")
    quote: str
    kind: VoteKind
    matter: str | None = Field(description="The numbered bill or proposal that the subject belongs to.")
    incomplete: list[str] = Field(default=[], description="Why some members' part in it is not known.")


COLUMNS = list(VoteRow.model_fields)


def vote_records(results: Iterable[Result]) -> Iterator[dict[str, Any]]:
    return map(dict, vote_rows(results))


def vote_rows(results: Iterable[Result]) -> Iterator[VoteRow]:
    for result in results:
        for meeting, events in result.by_meeting():
            yield from meeting_rows(result.source, meeting, events)


def meeting_rows(source: str, meeting: Meeting, events: Iterable[Event]) -> Iterator[VoteRow]:
    facts = {
        "date": meeting.value("date"),
        "municipality": meeting.value("municipality"),
        "body": meeting.council,
        "meeting": meeting.value("number"),
        "file": source,
    }
    for event in events:
        vote = facts | _event_cells(event)
        for voter in [_voter_cells(voter) for voter in event.voters] or [{}]:
            yield VoteRow(**vote, **voter)


def kind_and_matter(kind: VoteKind, matter: str | None, subject: str | None) -> str:
    """A line under the subject, for reading, with what the subject does not already say."""
    notes = [kind if kind != "matter" else None, matter if matter != subject else None]
    return f"[{': '.join(filter(None, notes))}]" if any(notes) else ""


def in_words(codes: Iterable[str]) -> str:
    return ", ".join(codes).replace("_", " ")


def _event_cells(event: Event) -> dict[str, Any]:
    as_they_are = ("outcome", "outcome_inferred", "counting", "secret", "follow_on", "review", "checked", "page")
    return {
        **{name: getattr(event, name) for name in as_they_are},
        **{f"count_{side}": event.counts.get(side) for side in ("favor", "against", "abstention", "blank")},
        "subject": shown(event.subject),
        "kind": event.kind,
        "incomplete": event.incomplete,
        "matter": event.matter and event.matter.value,
        "action": shown(event.action),
        "stance_on": "action" if event.action and event.carried is not False else "proposal",
        "carried": event.carried,
        "start": event.voting.start,
        "quote": shown(event.evidence or event.voting),
    }


def _voter_cells(voter: Voter) -> dict[str, Any]:
    return {
        **{name: getattr(voter, name) for name in ("stance", "party", "inferred", "person_id", "expanded", "casting")},
        "voter": voter.person or shown(voter),
        "as_written": None if voter.inferred else shown(voter),
        "resolved": voter.person is not None,
        "group_count": voter.count,
        "reason": shown(voter.reason),
        "ground": shown(voter.ground),
    }


def shown(quote: Quote | None) -> str | None:
    return tidy(quote.text) if quote else None
