"""Cut files into jobs of one document each, and run them here."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from zipfile import is_zipfile

from pydantic import ConfigDict

from hybrid_ie.core.citing import cite_id
from hybrid_ie.core.decoding import decode
from hybrid_ie.core.document import Document
from hybrid_ie.core.errors import Unreadable
from hybrid_ie.core.files import STDIN, load_file, printable
from hybrid_ie.core.messages import reworded
from hybrid_ie.core.result import Result
from hybrid_ie.readers import Failure, read_bytes, read_documents
from hybrid_ie.readers.bundles import Bundle
from hybrid_ie.readers.formats import binary_format, is_bundle, may_be_jsonl, text_format

if TYPE_CHECKING:
    from hybrid_ie.pipeline.extractor import Extractor


@dataclass
class Job:
    """A file that whoever runs the job will read, or a document that is already read."""

    name: str
    document: Document | Failure | None = None
    #: Where, and as what, an archive is to store it.
    key: str = ""
    stamp: str = ""
    #: How its result is cited; see `cite_files`.
    source: str = ""
    #: The bytes of a file that is inside a ZIP archive.
    content: bytes | None = None

    __pydantic_config__ = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    def read(self) -> Document | Failure:
        if self.document is None and self.content is not None:
            return next(read_bytes(self.content, self.name))
        return self.document or next(read_documents([self.name]))


#: Yields each job with its result, in order.
Runner = Callable[[Iterable[Job]], Iterator[tuple[Job, Result]]]


def jobs_in(file: str, source: str = "") -> Iterator[Job]:
    """One job, unless it is JSONL or ZIP. A pipe is read here too, since nobody else could."""
    path = Path(file)
    source = source or cite_id(printable(file))
    try:
        if file == STDIN or path.is_fifo():
            return jobs_for(read_documents([file]), file, source)
        if path.is_file() and is_zipfile(path) and is_bundle(data := load_file(path), file):
            return _jobs_in_bundle(data, file, source)
        if may_be_jsonl(file) and path.is_file() and _is_jsonl(data := load_file(path), file):
            return jobs_for(read_bytes(data, printable(file)), file, source)
    except (OSError, Unreadable):
        pass  # the job will say why
    return iter([Job(file, source=source)])


def _jobs_in_bundle(data: bytes, file: str, source: str) -> Iterator[Job]:
    for member in Bundle().members(data, name := printable(file)):
        if isinstance(member, Failure):
            yield from jobs_for([member], file, source)
        elif may_be_jsonl(member.name) and _is_jsonl(member.data, member.name):
            yield from jobs_for(read_bytes(member.data, member.name), file, source)
        else:
            yield Job(member.name, source=source + member.name.removeprefix(name), content=member.data)


def _is_jsonl(data: bytes, name: str) -> bool:
    try:
        return (
            not binary_format(data, name) and text_format(text := decode(data), name) == "jsonl" and bool(text.strip())
        )
    except Unreadable:
        return False


def jobs_for(documents: Iterable[Document | Failure], file: str, source: str) -> Iterator[Job]:
    """A file's documents. One with no id of its own is cited by its file and line: `atas/2024.jsonl:3`."""
    name = printable(file)
    for document in documents:
        if document.id == name or document.id.startswith(f"{name}:"):
            yield Job(document.id, document, source=source + document.id.removeprefix(name))
            continue
        if isinstance(document, Failure):  # its warning names the file, which its id does not
            document.warnings = [reworded(warning, warning.replace(name, source, 1)) for warning in document.warnings]
        yield Job(document.id, document, source=cite_id(document.id))


def cited_apart(jobs_by_file: Iterable[tuple[str, Iterable[Job]]], citations: Iterable[str]) -> Iterator[Job]:
    """Two lines may have the same id. The later is then cited with a number."""
    uses = Counter(set(citations))
    for citation, jobs in jobs_by_file:
        for job in jobs:
            if job.source != citation:
                while uses[wanted := job.source]:
                    uses[wanted] += 1
                    job.source = f"{wanted} ({uses[wanted]})"
                uses[job.source] = 1
            yield job


def run_here(jobs: Iterable[Job], extractor: "Extractor", domain: str | None = None) -> Iterator[tuple[Job, Result]]:
    started: deque[Job] = deque()

    def documents() -> Iterator[Document | Result]:
        for job in jobs:
            started.append(job)
            yield job.read()

    for result in extractor.extract_all(documents(), domain=domain):
        job = started.popleft()
        result.source = job.source or result.source
        yield job, result
