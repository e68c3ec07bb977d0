"""PDF files. A PDF knows only where its letters stand: `pages` gives words, `fragments` runs of them,
`rows` what stands side by side, and `layout` the text."""

from contextlib import closing

from hybrid_ie.core import limits
from hybrid_ie.core.document import Document
from hybrid_ie.core.errors import Unreadable
from hybrid_ie.core.messages import say
from hybrid_ie.readers import ocr
from hybrid_ie.readers.pdf.assembly import assemble
from hybrid_ie.readers.pdf.geometry import Page, lines_of
from hybrid_ie.readers.pdf.pages import CORRUPT, SCAN, Pdf
from hybrid_ie.text.stamps import stamp_lines

_STAMP_WORDS = 25


def read_pdf(data: bytes, name: str) -> Document:
    with closing(Pdf(data)) as pdf:
        limits.check(pdf.page_count, limits.PAGES, "pages")
        pages = [pdf.page(index) for index in range(pdf.page_count)]
        unread = [index for index, page in enumerate(pages) if page.fault not in (None, CORRUPT)]
        for index in ocr.with_progress(unread, name) if ocr.is_installed() else ():
            pages[index] = _fuller(pages[index], ocr.read_picture(pdf.picture(index)))
    faults = {number: page.fault for number, page in enumerate(pages, 1) if page.fault}
    if faults and not any(map(_has_text, pages)):
        fault = faults[min(faults)]
        raise Unreadable("corrupt" if fault == CORRUPT else "no_text_layer", say(f"file_{fault}"))
    document = assemble(pages, data, name)
    lost = [say(f"page_{fault}", page=number) for number, fault in faults.items()]
    document.warnings = [*lost, *pdf.struck.warnings, *document.warnings]
    return document


def _fuller(layer: Page, seen: Page) -> Page:
    """A picture may be a photograph or a letterhead, and then the text layer says it all, and exactly."""
    typed = {word.text for word in layer.words}
    untyped = sum(word.text.isalpha() and word.text not in typed for word in seen.words)
    if layer.fault == SCAN and typed and untyped <= max(3, 0.1 * len(layer.words)):
        layer.fault = None
        return layer
    return seen


def _has_text(page: Page) -> bool:
    if page.fault != SCAN:
        return bool(page.words) and not page.fault
    lines = lines_of(page.words)
    stamped = set(stamp_lines([" ".join(word.text for word in line) for line in lines]))
    return sum(len(line) for at, line in enumerate(lines) if at not in stamped) > _STAMP_WORDS
