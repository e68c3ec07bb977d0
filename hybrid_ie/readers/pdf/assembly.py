"""From pages of placed words to a document."""

import re
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256

from hybrid_ie.core.document import Document, Ocr, PoorlyRead
from hybrid_ie.core.messages import say
from hybrid_ie.readers.pdf.fragments import page_fragments
from hybrid_ie.readers.pdf.geometry import Page
from hybrid_ie.readers.pdf.justified import with_whole_lines
from hybrid_ie.readers.pdf.layout import lay_out
from hybrid_ie.readers.pdf.margins import drop_line_numbers, without_stamps
from hybrid_ie.readers.pdf.rows import page_rows

_WELL_READ = 0.8
_FEW_WORDS = 5
_TOKEN = re.compile(r"\w+")


def assemble(pages: list[Page], data: bytes, name: str) -> Document:
    drop_line_numbers(pages)
    rows, asides = [], []
    for page in pages:
        fragments, stamps = without_stamps(with_whole_lines(page_fragments(page)))
        rows.append(page_rows(fragments))
        asides.append(["\n".join(line.text for line in stamps), page.askew])
    texts, warnings = lay_out(rows)
    texts = ["\n\n".join(filter(None, [text, *aside])) for text, aside in zip(texts, asides, strict=True)]
    warnings += [
        say("page_poorly_read", page=number)
        for number, page in enumerate(pages, 1)
        if sum(word.score < _WELL_READ for word in page.words) > max(_FEW_WORDS, len(page.words) / 4)
    ]
    document = Document(id=name, text="\n\f".join(texts), paged=True, warnings=warnings)
    if scanned := [number for number, page in enumerate(pages, 1) if page.by_ocr]:
        document.ocr = Ocr(pages=scanned, poorly_read=list(_poorly_read(pages, texts)), sha256=sha256(data).hexdigest())
    return document


def _poorly_read(pages: list[Page], texts: list[str]) -> Iterator[PoorlyRead]:
    """Laying out moves words, so each is found again by its spelling, and by how often that came before."""
    offset = 0
    for page, text in zip(pages, texts, strict=True):
        scores, read, written = {}, Counter[str](), Counter[str]()
        for word in page.words:
            for token in _TOKEN.findall(word.text):
                read[token] += 1
                scores[token, read[token]] = word.score
        for found in _TOKEN.finditer(text):
            written[found[0]] += 1
            if (score := scores.get((found[0], written[found[0]]), 1)) < _WELL_READ:
                yield PoorlyRead(start=offset + found.start(), end=offset + found.end(), score=round(score, 2))
        offset += len(text) + len("\n\f")
