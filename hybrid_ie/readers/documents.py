"""Read files of any supported format. What cannot be read becomes a failed result, and the rest go on."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from hybrid_ie.core import limits
from hybrid_ie.core.decoding import decode
from hybrid_ie.core.document import Document
from hybrid_ie.core.errors import Unreadable
from hybrid_ie.core.files import STDIN, list_files, load_file, printable
from hybrid_ie.core.jsonl import DocumentLine, numbered_lines, parse_record
from hybrid_ie.readers.failure import Failure
from hybrid_ie.readers.formats import binary_format, named_format, text_format


def read_documents(paths: Iterable[str | Path]) -> Iterator[Document | Failure]:
    """The documents in files, in folders and their subfolders, and on standard input for "-"."""
    for path in list_files(paths):
        name = printable(path)
        try:
            data = _load(path)
        except Unreadable as error:
            yield Failure.of(name, error)
        else:
            yield from read_bytes(data, name)


def read_bytes(data: bytes, name: str) -> Iterator[Document | Failure]:
    """The documents in one file's content. A failure's `cause` says why it could not be read."""
    try:
        limits.check(len(data), limits.FILE_BYTES, "MB")
        if not data:
            raise Unreadable("empty", "the file is empty")
        yield from _documents(data, name)
    except Unreadable as error:
        yield Failure.of(name, error)


def _load(path: str) -> bytes:
    if path == STDIN:
        return sys.stdin.buffer.read(limits.FILE_BYTES + 1)
    try:
        if Path(path).is_dir():
            list(Path(path).iterdir())
            raise Unreadable("empty", "the folder holds no files that can be read")
    except OSError as error:
        raise Unreadable("inaccessible", str(error.strerror)) from error
    return load_file(Path(path))


def _text(data: bytes, name: str) -> str:
    """Decoding takes several times a file's size in memory, so what is sure to be refused is refused first."""
    if named_format(name) == "text":
        limits.check(len(data) // 4, limits.CHARACTERS, "characters")
    elif named_format(name) in ("html", "xml"):
        limits.check(len(data), limits.MARKUP_BYTES, "MB of markup")
    return decode(data)


def _documents(data: bytes, name: str) -> Iterator[Document | Failure]:
    """Each reader's library takes 10 to 40 ms to import, so it waits for a file of its kind."""
    text = ""
    match binary_format(data, name) or text_format(text := _text(data, name), name):
        case "pdf":
            from hybrid_ie.readers.pdf import read_pdf

            yield _checked(read_pdf(data, name))
        case "docx":
            from hybrid_ie.readers.word import read_docx

            yield _checked(read_docx(data, name))
        case "html" | "xml" as kind if text.strip():
            from hybrid_ie.readers.markup import read_html, read_xml

            yield _checked(read_html(text, name) if kind == "html" else read_xml(text, name))
        case "jsonl" if text.strip():
            yield from _lines(text, name)
        case _:
            yield _checked(Document(id=name, text=text))


def _lines(text: str, name: str) -> Iterator[Document | Failure]:
    if text.lstrip().startswith("["):
        raise Unreadable("corrupt", "it is a JSON list; write one object a line, with no brackets or commas between")
    for number, line in numbered_lines(text):
        place, record = f"{name}:{number}", DocumentLine()
        try:
            record = parse_record(line, DocumentLine)
            yield _checked(record.document(place))
        except Unreadable as error:
            yield Failure.of(place, error).model_copy(update={"id": record.id or place})


def _checked(document: Document) -> Document:
    if not document.text.strip():
        raise Unreadable("empty", "it is empty: it holds no text")
    limits.check(len(document.text), limits.CHARACTERS, "characters")
    return document
