"""Open the ZIP files in which Word, OpenDocument and folders of minutes come. Nothing is written to disk."""

import io
import zipfile
import zlib

from hybrid_ie.core import limits
from hybrid_ie.core.errors import Unreadable
from hybrid_ie.core.messages import say

DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, LookupError, ValueError, NotImplementedError, OSError)
_ENTRY = b"PK\x01\x02"
_PARTS_OF_A_DOCUMENT = 30


def open_package(data: bytes) -> zipfile.ZipFile:
    # Listing the entries takes many times their size in memory. Those of documents stored inside are counted too.
    limits.check(data.count(_ENTRY) // _PARTS_OF_A_DOCUMENT, limits.ZIP_FILES, "files")
    try:
        return zipfile.ZipFile(io.BytesIO(data))
    except DAMAGE as error:
        raise Unreadable("corrupt", say("corrupt")) from error


def unpack(package: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """No more is unpacked than the entry declares."""
    if entry.flag_bits & 1:
        raise Unreadable("encrypted", say("encrypted"))
    # The other methods are unpacked with no bound on their size.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unreadable("unsupported", say("unusual_packing"))
    try:
        with package.open(entry) as file:
            return file.read(entry.file_size + 1)
    except DAMAGE as error:
        raise Unreadable("corrupt", say("corrupt")) from error


def markup_parts(data: bytes) -> dict[str, bytes]:
    """The XML parts of a document, by name."""
    package = open_package(data)
    entries = package.infolist()
    markup = [entry for entry in entries if entry.filename.endswith((".xml", ".rels"))]
    limits.check(sum(entry.file_size for entry in entries), limits.UNPACKED_BYTES, "mb_unpacked")
    limits.check(sum(entry.file_size for entry in markup), limits.MARKUP_BYTES, "mb_of_markup")
    parts = {entry.filename: unpack(package, entry) for entry in markup}
    limits.check(sum(part.count(b"<") for part in parts.values()), limits.TAGS, "tags")
    return parts
