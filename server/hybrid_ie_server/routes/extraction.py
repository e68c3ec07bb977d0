"""Extraction. These routes store nothing."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from io import BytesIO
from typing import Annotated, Any

from fastapi import APIRouter, Form, Response, UploadFile
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, ConfigDict, Field

from hybrid_ie.core.document import Document
from hybrid_ie.core.messages import say
from hybrid_ie.core.result import Result
from hybrid_ie.output import write_results
from hybrid_ie.readers import Failure
from hybrid_ie_server.errors import Refusal, documented
from hybrid_ie_server.lanes import CORES
from hybrid_ie_server.service import Served, Service

router = APIRouter(tags=["Extraction"], responses=documented(408, 413, 429))

_EXAMPLE = "A Câmara deliberou, por maioria, com o voto contra do Vereador do PS, aprovar o orçamento para 2025."
_LINES = "application/x-ndjson"
_STREAMED: dict[str, Any] = {
    "response_class": StreamingResponse,
    "responses": {200: {"description": "One result a line, in input order.", "content": {_LINES: {}}}},
}
Domain = Annotated[str | None, Form(description="The municipality that the minutes come from.")]


class Text(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_extra={"examples": [{"text": _EXAMPLE}]})

    # A length makes pydantic check that the string is whole Unicode.
    text: str = Field(min_length=0)
    domain: str | None = Field(default=None, max_length=200, description="The municipality that it comes from.")
    id: str | None = Field(default=None, max_length=1000, description="Given back in the result.")

    def document(self, default_id: str) -> Document:
        return Document(id=self.id or default_id, text=self.text, domain=self.domain)


class Batch(BaseModel):
    model_config = ConfigDict(
        extra="forbid", json_schema_extra={"examples": [{"documents": [{"id": "ata-1", "text": _EXAMPLE}]}]}
    )

    documents: list[Text]


@router.post("/v1/extract", response_model=Result, responses=documented(504))
async def extract_text(text: Text, service: Served) -> Response:
    """The votes in one text: the object that `hybrid-ie extract --format jsonl` prints."""
    return _answer(await service.extract(text.document("text")))


@router.post("/v1/extract/file", response_model=Result, responses=documented(415, 504))
async def extract_file(file: UploadFile, service: Served, domain: Domain = None) -> Response:
    """The votes in one file: a PDF, a scan, a word processor's document, a web page or text."""
    first, *others = await service.reader.read(await file.read(), file.filename or "upload")
    if others:
        raise Refusal("several_documents", say("several_documents"))
    return _answer(await service.extract(first, domain))


@router.post("/v1/extract/batch", **_STREAMED)
async def extract_batch(batch: Batch, service: Served) -> Response:
    """A result for each text, sent as it is ready. One that fails has the status `failed`, and the rest go on."""
    if len(batch.documents) > service.limits.batch_documents:
        raise Refusal("too_large", say("too_many_documents", limit=service.limits.batch_documents))

    async def documents() -> AsyncIterator[Document]:
        for number, text in enumerate(batch.documents, 1):
            yield text.document(str(number))

    return StreamingResponse(_lines(documents(), service), media_type=_LINES)


@router.post("/v1/extract/files", **_STREAMED)
async def extract_files(files: list[UploadFile], service: Served, domain: Domain = None) -> Response:
    """Likewise for files. A JSONL file gives a result for each of its lines."""

    async def documents() -> AsyncIterator[Document | Failure]:
        for file in files:
            for document in await service.reader.read(await file.read(), file.filename or "upload"):
                yield document

    return StreamingResponse(_lines(documents(), service, domain), media_type=_LINES)


def _answer(result: Result) -> Response:
    return Response(result.model_dump_json(), media_type="application/json")


async def _lines(
    documents: AsyncIterator[Document | Failure], service: Service, domain: str | None = None
) -> AsyncIterator[bytes]:
    running: deque[asyncio.Task[Result]] = deque()
    try:
        async for document in documents:
            running.append(asyncio.create_task(service.extract_or_fail(document, domain)))
            while running and (len(running) > CORES or running[0].done()):
                yield _line(await running.popleft())
        while running:
            yield _line(await running.popleft())
    finally:
        for task in running:
            task.cancel()


def _line(result: Result) -> bytes:
    write_results([result], "jsonl", line := BytesIO())
    return line.getvalue()
