"""People's corrections to the archive's votes and meetings."""

from typing import Annotated, Literal

from fastapi import APIRouter, Body, Query
from pydantic import AfterValidator, BaseModel, Field

from hybrid_ie.archive import MeetingChange, StoredDocument
from hybrid_ie.core.messages import say
from hybrid_ie.core.result import Event
from hybrid_ie.core.task import VOTING_TASK
from hybrid_ie_server.corrected_voters import identify_voters
from hybrid_ie_server.errors import Refusal, documented
from hybrid_ie_server.routes.documents import Key
from hybrid_ie_server.service import Served

router = APIRouter(tags=["Review"], responses=documented(404, 409))

_MOST_VOTES = 9999
At = Annotated[int, Field(description="Where the vote's `voting` starts.")]
Revision = Annotated[
    str | None, Query(description="The document's, when it was read. If it has changed since, the answer is 409.")
]


def _storable(event: Event) -> Event:
    if not all(0 <= count <= _MOST_VOTES for count in [*event.counts.values(), *(v.count or 0 for v in event.voters)]):
        raise ValueError(say("bad_count", limit=_MOST_VOTES))
    event.model_dump_json()  # raises a ValueError at half a surrogate pair
    return event


CheckedEvent = Annotated[Event, AfterValidator(_storable)]


class Verdict(BaseModel):
    kind: Literal["confirm", "remove"]
    at: At


class Replacement(BaseModel):
    kind: Literal["replace"]
    at: At
    event: CheckedEvent


class Addition(BaseModel):
    kind: Literal["add"]
    event: CheckedEvent


class OfMeeting(BaseModel):
    kind: Literal["meeting"]
    at: int = Field(default=0, description="Any offset in the meeting's text.")
    change: MeetingChange


Change = Annotated[
    Verdict | Replacement | Addition | OfMeeting, Body(discriminator="kind", examples=[{"kind": "confirm", "at": 9}])
]


@router.post("/v1/document/corrections", responses=documented(408, 413))
def correct(key: Key, change: Change, service: Served, revision: Revision = None) -> StoredDocument:
    """Confirm, replace, add or remove a vote, or correct a meeting. Each quote must be the text at its offsets."""
    if service.task != VOTING_TASK:
        raise Refusal("invalid", say("not_a_voting_task", task=service.task))
    archive = service.archive
    if isinstance(change, OfMeeting):
        return archive.correct_meeting(key, change.at, change.change, revision=revision).public()
    if isinstance(change, Verdict):
        act = archive.confirm if change.kind == "confirm" else archive.remove
        return act(key, change.at, revision=revision).public()
    identify_voters(change.event, archive.get(key).result, service.extractor.roster)
    if isinstance(change, Addition):
        return archive.add(key, change.event, revision=revision).public()
    return archive.replace(key, change.at, change.event, revision=revision).public()


@router.delete("/v1/document/corrections")
def undo(key: Key, service: Served, id: int | None = None, revision: Revision = None) -> StoredDocument:
    """Take back the correction with this id, or else the latest. One that a later one covers gets 409."""
    return service.archive.undo(key, id, revision=revision).public()
