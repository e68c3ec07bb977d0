"""Read files of any supported format. What cannot be read becomes a failed result, and the rest go on."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from pkgutil import resolve_name

from hybrid_ie.core import limits
from hybrid_ie.core.decoding import decode
from hybrid_ie.core.document import Document
from hybrid_ie.core.errors import Unreadable
from hybrid_ie.core.files import STDIN, list_files, load_file, printable
from hybrid_ie.core.jsonl import DocumentLine, numbered_lines, parse_record
from hybrid_ie.core.messages import say
from hybrid_ie.readers.bundles import Bundle
from hybrid_ie.readers.failure import Failure
from hybrid_ie.readers.formats import binary_format, named_format, text_format
from hybrid_ie.readers.tables import UNTOLD
from hybrid_ie.text.blanks import blanked
from hybrid_ie.text.line_numbers import line_numbers

# By name, since their libraries are slow to import and most runs need one.
_BINARY_READERS = {
    "pdf": "hybrid_ie.readers.pdf:read_pdf",
    "docx": "hybrid_ie.readers.word:read_docx",
    "doc": "hybrid_ie.readers.doc:read_doc",
    "odt": "hybrid_ie.readers.office:read_odt",
    "rtf": "hybrid_ie.readers.office:read_rtf",
    "image": "hybrid_ie.readers.images:read_image",
}
_MARKUP_READERS = {
    "html": "hybrid_ie.readers.markup:read_html",
    "xml": "hybrid_ie.readers.markup:read_xml",
    "markdown": "hybrid_ie.readers.markdown:read_markdown",
}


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
        limits.check(len(data), limits.FILE_BYTES, "mb")
        if not data:
            raise Unreadable("empty", say("empty_file"))
        yield from _documents(data, name)
    except Unreadable as error:
        yield Failure.of(name, error)


def _load(path: str) -> bytes:
    if path == STDIN:
        return sys.stdin.buffer.read(limits.FILE_BYTES + 1)
    try:
        if Path(path).is_dir():
            list(Path(path).iterdir())
            raise Unreadable("empty", say("empty_folder"))
    except OSError as error:
        raise Unreadable("inaccessible", str(error.strerror)) from error
    return load_file(Path(path))


def _text(data: bytes, name: str) -> str:
    """Decoding takes several times a file's size in memory, so what is sure to be refused is refused first."""
    if named_format(name) in ("text", "markdown"):
        limits.check(len(data) // 4, limits.CHARACTERS, "characters")
    elif named_format(name) in ("html", "xml"):
        limits.check(len(data), limits.MARKUP_BYTES, "mb_of_markup")
    return decode(data)


def _documents(data: bytes, name: str) -> Iterator[Document | Failure]:
    text = ""
    kind = binary_format(data, name) or text_format(text := _text(data, name), name)
    if kind == "zip":
        for member in Bundle().members(data, name):
            yield from [member] if isinstance(member, Failure) else read_bytes(member.data, member.name)
    elif kind == "jsonl" and text.strip():
        yield from _lines(text, name)
    elif kind in _BINARY_READERS:
        yield _finished(resolve_name(_BINARY_READERS[kind])(data, name))
    elif kind in _MARKUP_READERS and text.strip():
        yield _finished(resolve_name(_MARKUP_READERS[kind])(text, name))
    else:
        yield _finished(Document(id=name, text=text))


def _lines(text: str, name: str) -> Iterator[Document | Failure]:
    if text.lstrip().startswith("["):
        raise Unreadable("corrupt", say("json_list"))
    for number, line in numbered_lines(text):
        place, record = f"{name}:{number}", DocumentLine()
        try:
            record = parse_record(line, DocumentLine)
            yield _checked(record.document(place))
        except Unreadable as error:
            yield Failure.of(place, error).model_copy(update={"id": record.id or place})


def _checked(document: Document) -> Document:
    if not document.text.strip():
        raise Unreadable("empty", say("no_text"))
    limits.check(len(document.text), limits.CHARACTERS, "characters")
    return document


def _finished(document: Document) -> Document:
    """Line numbers become spaces, which keeps them out of quotes and moves no offset."""
    text = _checked(document).text
    document.text = blanked(text, line_numbers(text), " ")
    if UNTOLD in text:
        document.warnings.append(say("unread_ticks"))
    if document.ocr:
        document.ocr.warnings = list(document.warnings)
    return document
