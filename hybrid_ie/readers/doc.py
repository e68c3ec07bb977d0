"""Word 97-2003 documents (DOC). Of the libraries for them, office-oxide leaves out deleted and hidden text."""

import re

import office_oxide

from hybrid_ie.core import limits
from hybrid_ie.core.document import Document
from hybrid_ie.core.errors import Unreadable
from hybrid_ie.core.messages import say
from hybrid_ie.readers.doc_ticks import signs_as_boxes, with_ticks_as_signs
from hybrid_ie.readers.markup import read_html


def read_doc(data: bytes, name: str) -> Document:
    try:
        document = office_oxide.Document.from_bytes(with_ticks_as_signs(data), "doc")
        limits.check(len(document.plain_text()), limits.CHARACTERS, "characters")
        page = signs_as_boxes(document.to_html())
    except office_oxide.OfficeOxideError as error:
        if "encrypted" in str(error):
            raise Unreadable("encrypted", say("encrypted")) from error
        raise Unreadable("corrupt", say("corrupt_word")) from error
    return read_html(re.sub(r"<(header|footer)\b", r"\g<0> hidden", page), name)
