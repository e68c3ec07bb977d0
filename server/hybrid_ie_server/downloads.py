"""Answer with a file. It is written whole first, so that a fault is an error and never a file cut short."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from tempfile import TemporaryFile
from typing import Any, BinaryIO, cast

from fastapi.responses import StreamingResponse

from hybrid_ie.output.cells import Record
from hybrid_ie.output.listing import write_records

_KINDS = {
    "csv": ("csv", "text/csv"),
    "xlsx": ("xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    "popolo": ("popolo.json", "application/json"),
    "jsonl": ("jsonl", "application/x-ndjson"),
    "labelled": ("labelled.jsonl", "application/x-ndjson"),
    "html": ("html", "text/html"),
}
_CHUNK_BYTES = 1 << 18


def file_answer(*formats: str) -> dict[str, Any]:
    """What a route that downloads tells OpenAPI."""
    content: dict[str, Any] = {_KINDS[name][1]: {} for name in formats}
    return {"response_class": StreamingResponse, "responses": {200: {"content": content}}}


def download(format_name: str, write: Callable[[BinaryIO], None], name: str = "votes") -> StreamingResponse:
    def chunks() -> Iterator[bytes]:
        with TemporaryFile() as file:
            write(cast(BinaryIO, file))
            file.seek(0)
            yield b""
            yield from iter(lambda: file.read(_CHUNK_BYTES), b"")

    ending, media_type = _KINDS[format_name]
    next(content := chunks())
    return StreamingResponse(
        content, media_type=media_type, headers={"Content-Disposition": f'attachment; filename="{name}.{ending}"'}
    )


def download_table(name: str, format_name: str, records: Iterable[Record]) -> StreamingResponse:
    return download(format_name, partial(write_records, records, format_name), name)
