"""The archive's documents, and people's corrections to them."""

from collections.abc import Iterable
from functools import partial
from pathlib import PurePath
from typing import Annotated, BinaryIO, Literal

from fastapi import APIRouter, Body, Query, Response, UploadFile
from fastapi.concurrency import run_in_threadpool
from pydantic import AfterValidator, BaseModel, Field

from hybrid_ie.archive import DocumentSummary, StoredDocument, upload_key
from hybrid_ie.core.result import Event
from hybrid_ie.core.task import VOTING_TASK
from hybrid_ie.output import write_results
from hybrid_ie_server.corrected_voters import identify_voters
from hybrid_ie_server.downloads import download, file_answer
from hybrid_ie_server.errors import Refusal, documented
from hybrid_ie_server.routes.extraction import Domain
from hybrid_ie_server.service import Served
from hybrid_ie_server.training_passages import write_passages

router = APIRouter(tags=["Review"], responses=documented(404))

_MOST_VOTES = 9999
Key = Annotated[str, Query(description="A key from `/v1/documents`. It is only looked up in the archive.")]
At = Annotated[int, Field(description="Where the vote's `voting` starts.")]
Format = Literal["csv", "xlsx", "popolo", "jsonl", "html", "labelled"]


def _storable(event: Event) -> Event:
    if not all(0 <= count <= _MOST_VOTES for count in [*event.counts.values(), *(v.count or 0 for v in event.voters)]):
        raise ValueError(f"a count must be from 0 to {_MOST_VOTES}")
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


Change = Annotated[
    Verdict | Replacement | Addition, Body(discriminator="kind", examples=[{"kind": "confirm", "at": 9}])
]


@router.get("/v1/documents")
def list_documents(service: Served) -> list[DocumentSummary]:
    return service.archive.documents()


@router.post("/v1/documents", responses=documented(408, 413, 415, 429, 504))
async def add_document(file: UploadFile, service: Served, domain: Domain = None) -> list[DocumentSummary]:
    """Extract a file into the archive. Sent again, it keeps its corrections. A JSONL file may hold many documents."""
    documents = await service.reader.read(await file.read(), file.filename or "upload")
    extract = service.extract if len(documents) == 1 else service.extract_or_fail
    summaries = []
    for document in documents:
        result = await extract(document, domain)
        key = upload_key(result.id, result.text.encode())
        await run_in_threadpool(service.archive.store, key, result)
        summaries.append((await run_in_threadpool(service.archive.get, key)).summary)
    return summaries


@router.get("/v1/document")
def get_document(key: Key, service: Served) -> StoredDocument:
    return service.archive.get(key)


@router.delete("/v1/document", status_code=204)
def delete_document(key: Key, service: Served) -> None:
    """Remove a document and its corrections from the archive."""
    service.archive.delete(key)


@router.post("/v1/document/corrections", responses=documented(408, 413))
def correct(key: Key, change: Change, service: Served) -> StoredDocument:
    """Confirm, replace, add or remove a vote. Every quote must be the document's text at its offsets."""
    if service.task != VOTING_TASK:
        raise Refusal("invalid", f"corrections are to votes, and this model's task is {service.task}")
    archive = service.archive
    if isinstance(change, Verdict):
        return (archive.confirm if change.kind == "confirm" else archive.remove)(key, change.at)
    identify_voters(change.event, archive.get(key).result, service.extractor.roster)
    return (
        archive.add(key, change.event)
        if isinstance(change, Addition)
        else archive.replace(key, change.at, change.event)
    )


@router.delete("/v1/document/corrections")
def undo(key: Key, service: Served, id: int | None = None) -> StoredDocument:
    """Take back the correction with this id, or else the latest."""
    return service.archive.undo(key, id)


@router.get("/v1/document/download", **file_answer("csv", "xlsx", "popolo", "jsonl", "html"))
def download_document(key: Key, format: Format, service: Served) -> Response:
    """One document, with its corrections. `labelled` is its checked passages, for `hybrid-ie train`."""
    stored = service.archive.get(key)
    if format == "labelled":
        return _passages([stored])
    # The file is for sending to others, who have no use for this machine's folders.
    result = stored.result.model_copy(update={"id": PurePath(stored.summary.name).name})
    return download(format, partial(write_results, [result], format, task=service.task))


@router.get("/v1/labelled", **file_answer("labelled"))
def download_checked_passages(service: Served) -> Response:
    """The checked passages of all documents, for `hybrid-ie train`."""
    archive = service.archive
    return _passages(archive.get(summary.key) for summary in archive.documents() if not summary.duplicate_of)


def _passages(documents: Iterable[StoredDocument]) -> Response:
    def write(destination: BinaryIO) -> None:
        write_passages(documents, destination)
        if not destination.tell():
            raise Refusal("nothing_checked", "no passage is checked yet; confirm every vote of an agenda item first")

    return download("labelled", write)
