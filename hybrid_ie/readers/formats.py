"""Tell a file's format from its first bytes, then from its name."""

import re
from pathlib import PurePath
from typing import Literal

from hybrid_ie.core.errors import Cause, Unreadable
from hybrid_ie.core.messages import say
from hybrid_ie.readers.packages import open_package

TextFormat = Literal["text", "jsonl", "html", "xml", "markdown"]
BinaryFormat = Literal["pdf", "docx", "doc", "odt", "rtf", "image", "zip"]

_SUFFIXES: dict[str, TextFormat] = {
    **dict.fromkeys(("txt", "text"), "text"),
    **dict.fromkeys(("md", "markdown"), "markdown"),
    **dict.fromkeys(("jsonl", "ndjson"), "jsonl"),
    **dict.fromkeys(("html", "htm", "xhtml"), "html"),
    "xml": "xml",
}
_BINARY_SUFFIXES = ("pdf", "docx", "doc", "odt", "rtf", "zip", "png", "jpg", "jpeg", "tif", "tiff")
ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_IMAGES = (b"\x89PNG", b"\xff\xd8\xff", b"II*\0", b"MM\0*")
_ODT = b"application/vnd.oasis.opendocument.text"
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")
_HTML = re.compile(r"<(!doctype html|html|body|p|div|table|h1)[\s>]", re.I)


def is_named_as_document(name: str) -> bool:
    return _suffix(name) in (*_SUFFIXES, *_BINARY_SUFFIXES)


def binary_format(data: bytes, name: str) -> BinaryFormat | None:
    """None for what may be text."""
    suffix = _suffix(name)
    if data.startswith(ZIP):
        return _package_format(data, suffix)
    if re.search(rb"(?:^|\xef\xbb\xbf|[\r\n])\s*%PDF-\d", data[:1024]):
        return "pdf"
    if data.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise Unreadable("encrypted", say("encrypted"))
        if suffix == "doc" or "WordDocument".encode("utf-16-le") in data:
            return "doc"
    if data.startswith(b"{\\rtf"):
        return "rtf"
    if data.startswith(_IMAGES):
        return "image"
    if data.startswith((_OLD_OFFICE, b"\x1f\x8b")):
        raise Unreadable("unsupported", say("unsupported_format"))
    if suffix == "doc" and re.search(rb"(?i)<html[\s>]", data[:1024]):
        return None  # as many sites export to Word
    if suffix in _BINARY_SUFFIXES:
        raise Unreadable("corrupt", say("misnamed", kind=suffix.upper()))
    if suffix and suffix not in _SUFFIXES:
        raise Unreadable("unsupported", say("unsupported_suffix", suffix=suffix))
    return None


def is_bundle(data: bytes, name: str) -> bool:
    """Whether it is a ZIP archive of other files. A damaged one is not: reading it will say why."""
    try:
        return data.startswith(ZIP) and binary_format(data, name) == "zip"
    except Unreadable:
        return False


def text_format(text: str, name: str) -> TextFormat:
    start = text[:4096].lstrip()
    if len(_BINARY.findall(start)) > len(start) / 50:
        cause: Cause = "corrupt" if _suffix(name) else "unsupported"
        raise Unreadable(cause, say("binary_data"))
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


def _package_format(data: bytes, suffix: str) -> BinaryFormat:
    names = open_package(data).namelist()
    if any(name.lower().startswith("word/document") for name in names) or suffix == "docx":
        return "docx"
    if "content.xml" in names and (_ODT in data[:200] or suffix == "odt"):
        return "odt"
    if "[Content_Types].xml" in names or "mimetype" in names:
        raise Unreadable("unsupported", say("unsupported_format"))
    return "zip"


def _suffix(name: str) -> str:
    # "ata 12.03.2025" and "ata n.º 4" have none.
    suffix = PurePath(name).suffix[1:].lower()
    return suffix if re.fullmatch(r"[a-z][a-z\d]{0,7}|7z", suffix) else ""
