"""PDF files. A PDF knows only where its letters stand: `pages` gives words, `fragments` runs of them,
`rows` what stands side by side, and `layout` the text."""

from hybrid_ie.core.document import Document
from hybrid_ie.core.errors import Unreadable
from hybrid_ie.readers.pdf.fragments import page_fragments
from hybrid_ie.readers.pdf.layout import lay_out
from hybrid_ie.readers.pdf.pages import read_pages
from hybrid_ie.readers.pdf.rows import page_rows

_STAMP_WORDS = 25


def read_pdf(data: bytes, name: str) -> Document:
    pages, warnings, faults, read = [], [], [], False
    for number, page in enumerate(read_pages(data), 1):
        pages.append(page_rows(page_fragments(page)))
        read = read or len(page.words) > (_STAMP_WORDS if page.fault else 0)
        if page.fault:
            faults.append(page.fault)
            warnings.append(f"page {number} {page.fault}; any votes on it were not read")
    if faults and not read:
        raise Unreadable("no_text_layer", f"it {faults[0]}; run OCR on it first, as with `ocrmypdf --force-ocr -l por`")
    text, doubts = lay_out(pages)
    return Document(id=name, text=text, paged=True, warnings=warnings + doubts)
