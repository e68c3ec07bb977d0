"""Word documents (DOCX)."""

import io
import zipfile
import zlib

import docx
from docx.opc.exceptions import OpcError
from docx.oxml import parse_xml
from lxml import etree

from hybrid_ie.core import limits
from hybrid_ie.core.document import Document
from hybrid_ie.core.errors import Unreadable
from hybrid_ie.readers.word.body import Body

_PARTS = ("styles", "numbering", "footnotes", "endnotes")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OpcError, etree.LxmlError, LookupError, ValueError)
_DAMAGE_IN_PARTS = (AttributeError, TypeError, NotImplementedError, OSError)


def read_docx(data: bytes, name: str) -> Document:
    try:
        _check_archive(zipfile.ZipFile(io.BytesIO(data)))
        document = docx.Document(io.BytesIO(data))
        parts = {
            kind: parse_xml(relation.target_part.blob)
            for relation in document.part.rels.values()
            if (kind := relation.reltype.rpartition("/")[2]) in _PARTS
        }
    except (*_DAMAGE, *_DAMAGE_IN_PARTS) as error:
        raise Unreadable("corrupt", "corrupt, or not a Word document; open it in Word and save it again") from error
    if next(document.element.iter(etree.Entity), None) is not None:
        raise Unreadable("unsupported", "XML entities are not supported; open it in Word and save it again")
    body = Body(document.element, parts)
    if not body.text.strip() and body.has_pictures:
        raise Unreadable("no_text_layer", "it holds only pictures, with no text; run OCR on them first")
    return Document(id=name, text=body.text, warnings=body.warnings)


def _check_archive(archive: zipfile.ZipFile) -> None:
    files = archive.infolist()
    markup = [file for file in files if file.filename.endswith((".xml", ".rels"))]
    limits.check(sum(file.file_size for file in files), limits.UNPACKED_BYTES, "MB unpacked")
    limits.check(sum(file.file_size for file in markup), limits.MARKUP_BYTES, "MB of markup")
    if any(file.flag_bits & 1 for file in files):
        raise Unreadable("encrypted", "encrypted; save a copy without the password")
    if damaged := archive.testzip():
        raise zipfile.BadZipFile(damaged)
    limits.check(sum(archive.read(file).count(b"<") for file in markup), limits.TAGS, "tags")
