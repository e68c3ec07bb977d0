"""Cut files into jobs of one document each, and run them here."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from hybrid_ie.core.decoding import decode
from hybrid_ie.core.document import Document
from hybrid_ie.core.errors import Unreadable
from hybrid_ie.core.files import STDIN, load_file, printable
from hybrid_ie.core.result import Result
from hybrid_ie.readers import Failure, read_bytes, read_documents
from hybrid_ie.readers.formats import binary_format, may_be_jsonl, text_format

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

    def read(self) -> Document | Failure:
        return self.document or next(read_documents([self.name]))


#: Yields each job with its result, in order.
Runner = Callable[[Iterable[Job]], Iterator[tuple[Job, Result]]]


def jobs_in(file: str) -> Iterator[Job]:
    """One job, unless it is JSONL. A pipe is read here too, since nobody else could."""
    path = Path(file)
    try:
        if file == STDIN or path.is_fifo():
            return (Job(document.id, document) for document in read_documents([file]))
        if may_be_jsonl(file) and path.is_file():
            data = load_file(path)
            if not binary_format(data, file) and text_format(text := decode(data), file) == "jsonl" and text.strip():
                return (Job(document.id, document) for document in read_bytes(data, printable(file)))
    except (OSError, Unreadable):
        pass  # the job will say why
    return iter([Job(file)])


def run_here(jobs: Iterable[Job], extractor: "Extractor", domain: str | None = None) -> Iterator[tuple[Job, Result]]:
    started: deque[Job] = deque()

    def documents() -> Iterator[Document | Result]:
        for job in jobs:
            started.append(job)
            yield job.read()

    for result in extractor.extract_all(documents(), domain=domain):
        yield started.popleft(), result
