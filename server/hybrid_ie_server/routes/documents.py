"""The archive's documents."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated, BinaryIO, Literal

from fastapi import APIRouter, Query, Response, UploadFile
from fastapi.concurrency import run_in_threadpool

from hybrid_ie.archive import DocumentSummary, StoredDocument, upload_key
from hybrid_ie.archive.records import Verdict
from hybrid_ie.core.messages import say
from hybrid_ie.output import write_results
from hybrid_ie_server.downloads import download, file_answer
from hybrid_ie_server.errors import Refusal, documented
from hybrid_ie_server.routes.extraction import Domain
from hybrid_ie_server.service import Served
from hybrid_ie_server.training_passages import write_passages

router = APIRouter(tags=["Review"], responses=documented(404))

Key = Annotated[str, Query(description="A key from `/v1/documents`. It is only looked up in the archive.")]
Format = Literal["csv", "xlsx", "popolo", "jsonl", "html", "labelled"]


@router.get("/v1/documents")
def list_documents(service: Served) -> list[DocumentSummary]:
    return [summary.public() for summary in service.archive.documents()]


@router.post("/v1/documents", responses=documented(408, 413, 415, 429, 504))
async def add_document(file: UploadFile, service: Served, domain: Domain = None) -> list[DocumentSummary]:
    """Extract a file into the archive. Sent again, it keeps its corrections. A JSONL file may hold many documents."""
    documents = await service.reader.read(await file.read(), file.filename or "upload")
    extract = service.extract if len(documents) == 1 else service.extract_or_fail
    summaries = []
    for document in documents:
        result = await extract(document, domain)
        key = upload_key(result.source, result.text.encode())
        await run_in_threadpool(service.archive.store, key, result)
        summaries.append((await run_in_threadpool(service.archive.get, key)).summary.public())
    return summaries


@router.get("/v1/document")
def get_document(key: Key, service: Served) -> StoredDocument:
    return service.archive.get(key).public()


@router.delete("/v1/document", status_code=204)
def delete_document(key: Key, service: Served) -> None:
    """Take a document out of the record, with its `sole_corrections`. It can be restored."""
    service.archive.delete(key)


@router.get("/v1/deleted")
def list_deleted(service: Served) -> list[DocumentSummary]:
    """The documents that can be restored, the latest first."""
    return [summary.public() for summary in service.archive.deleted()]


@router.delete("/v1/deleted", status_code=204)
def purge(service: Served) -> None:
    """Erase the deleted documents for good, but for those whose corrections another document shows."""
    service.archive.purge()


@router.post("/v1/document/restore")
def restore_document(key: Key, service: Served) -> StoredDocument:
    return service.archive.restore(key).public()


@router.post("/v1/document/overrule")
def overrule(key: Key, verdict: Verdict, service: Served, other: str | None = None) -> StoredDocument:
    """Say that a document is a `copy` of `other`, or `apart` from it or from all. `auto` takes that back."""
    return service.archive.overrule(key, verdict, other).public()


@router.get("/v1/document/download", **file_answer("csv", "xlsx", "popolo", "jsonl", "html"))
def download_document(key: Key, format: Format, service: Served) -> Response:
    """One document, with its corrections. `labelled` is its checked passages, for `hybrid-ie train`."""
    stored = service.archive.get(key)
    if format == "labelled":
        return _passages([stored])
    return download(format, partial(write_results, [stored.result.cited()], format, task=service.task))


@router.get("/v1/labelled", **file_answer("labelled"))
def download_checked_passages(service: Served) -> Response:
    """The checked passages of all documents, for `hybrid-ie train`."""
    archive = service.archive
    corrected = sorted((each for each in archive.documents() if each.corrections), key=lambda each: not each.counted)
    return _passages(archive.get(summary.key) for summary in corrected)


def _passages(documents: Iterable[StoredDocument]) -> Response:
    def write(destination: BinaryIO) -> None:
        write_passages(documents, destination)
        if not destination.tell():
            raise Refusal("nothing_checked", say("nothing_checked"))

    return download("labelled", write)
