"""Tell a file's format from its first bytes, then from its name."""

import re
from pathlib import PurePath
from typing import Literal

from hybrid_ie.core.errors import Cause, Unreadable

TextFormat = Literal["text", "jsonl", "html", "xml"]

_SUFFIXES: dict[str, TextFormat] = {
    **dict.fromkeys(("txt", "text", "md"), "text"),
    **dict.fromkeys(("jsonl", "ndjson"), "jsonl"),
    **dict.fromkeys(("html", "htm", "xhtml"), "html"),
    "xml": "xml",
}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")
_HTML = re.compile(r"<(!doctype html|html|body|p|div|table|h1)[\s>]", re.I)
_ADVICE = "save it as PDF, DOCX, HTML, XML, text or JSONL"


def binary_format(data: bytes, name: str) -> Literal["pdf", "docx"] | None:
    """None for what may be text."""
    suffix = _suffix(name)
    if re.search(rb"(?:^|\xef\xbb\xbf|[\r\n])\s*%PDF-\d", data[:1024]):
        return "pdf"
    if data.startswith(b"PK\x03\x04") and (suffix == "docx" or b"word/document" in data):
        return "docx"
    if data.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise Unreadable("encrypted", "encrypted; save a copy without the password")
        raise Unreadable("unsupported", f"the old Office formats, such as .doc, are not supported; {_ADVICE}")
    if data.startswith((b"{\\rtf", b"PK\x03\x04", b"\x89PNG", b"\xff\xd8\xff", b"II*\0", b"\x1f\x8b")):
        raise Unreadable("unsupported", f"its format is not supported; {_ADVICE}")
    if suffix in ("pdf", "docx"):
        raise Unreadable("corrupt", f"corrupt, or not a {suffix.upper()} file despite its name; get it again")
    if suffix and suffix not in _SUFFIXES:
        raise Unreadable("unsupported", f".{suffix} files are not supported; {_ADVICE}")
    return None


def text_format(text: str, name: str) -> TextFormat:
    start = text[:4096].lstrip()
    if len(_BINARY.findall(start)) > len(start) / 50:
        cause: Cause = "corrupt" if _suffix(name) else "unsupported"
        raise Unreadable(cause, "binary data, or UTF-16 with no byte order mark; save text as UTF-8")
    if named := named_format(name):
        return named
    if re.match(r'\{\s*"', start):
        return "jsonl"
    if re.match(r"<[?!\w]", start):
        return "html" if _HTML.search(start) and not start.startswith("<?xml") else "xml"
    return "text"


def named_format(name: str) -> TextFormat | None:
    return _SUFFIXES.get(_suffix(name))


def may_be_jsonl(name: str) -> bool:
    return named_format(name) == "jsonl" or not _suffix(name)


def _suffix(name: str) -> str:
    # "ata 12.03.2025" and "ata n.º 4" have none.
    suffix = PurePath(name).suffix[1:].lower()
    return suffix if re.fullmatch(r"[a-z][a-z\d]{0,7}|7z", suffix) else ""
