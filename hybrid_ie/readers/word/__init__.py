"""Word documents (DOCX), transitional or Strict. Only the parts that hold text are opened."""

import posixpath
import re

from lxml import etree

from hybrid_ie.core.document import Document
from hybrid_ie.core.errors import Unreadable
from hybrid_ie.core.messages import say
from hybrid_ie.readers.packages import markup_parts
from hybrid_ie.readers.paging import with_true_pages
from hybrid_ie.readers.word.body import Body
from hybrid_ie.readers.word.elements import Element, W

_PARTS = ("styles", "numbering", "footnotes", "endnotes")
_STRICT = b"http://purl.oclc.org/ooxml/wordprocessingml/main"


def read_docx(data: bytes, name: str) -> Document:
    files = {path.lower(): part for path, part in markup_parts(data).items()}
    try:
        main = _related(files, "")["officeDocument"]
        document = _parse(files[main])
        parts = {kind: _parse(files[path]) for kind, path in _related(files, main).items() if kind in _PARTS}
    except (KeyError, etree.LxmlError) as error:
        raise Unreadable("corrupt", say("corrupt_word")) from error
    if document.tag != f"{W}document":
        raise Unreadable("corrupt", say("corrupt_word"))
    if next(document.iter(etree.Entity), None) is not None:
        raise Unreadable("unsupported", say("entities_in_word"))
    body = Body(document, parts)
    if not body.text.strip() and body.has_pictures:
        raise Unreadable("no_text_layer", say("only_pictures"))
    stated = re.search(rb"<Pages>(\d{1,6})<", files.get("docprops/app.xml", b""))
    is_drawn = next(document.iter(f"{W}lastRenderedPageBreak"), None) is not None
    text = body.text if is_drawn else with_true_pages(body.text, int(stated[1]) if stated else 0)
    return Document(id=name, text=text, warnings=body.warnings)


def _parse(part: bytes) -> Element:
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    return etree.fromstring(part.replace(_STRICT, W.strip("{}").encode()), parser)


def _related(files: dict[str, bytes], part: str) -> dict[str, str]:
    """The parts that one links to, by kind. Word passes over a link that leads nowhere."""
    folder, name = posixpath.split(part)
    links = _parse(files.get(posixpath.join(folder, "_rels", f"{name}.rels"), b"<none/>"))
    targets = {link.get("Type", "").rpartition("/")[2]: link.get("Target", "") for link in links}
    paths = {kind: posixpath.normpath(posixpath.join(folder, to)).lstrip("/").lower() for kind, to in targets.items()}
    return {kind: path for kind, path in paths.items() if path in files}
