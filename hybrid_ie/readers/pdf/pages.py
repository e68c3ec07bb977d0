"""What PDFium finds on each page: words, ruled lines, and whether there is text that it cannot read."""

import ctypes
import math
import re
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from hybrid_ie.core import limits
from hybrid_ie.core.errors import Unreadable

_PDFIUM = threading.Lock()  # it is not thread-safe, even across documents
_LINE_END_HYPHEN = "\x02"
_WORD = re.compile(rf"[^\s{_LINE_END_HYPHEN}]+{_LINE_END_HYPHEN}?")
_UNMAPPED = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd-\uffff]")
_FEW_WORDS = 60
_SCAN_SHARE = 0.3
_OUTLINED_LETTERS = 100


class Box(NamedTuple):
    """In points, with y growing down the page as it is read."""

    left: float
    top: float
    right: float
    bottom: float


class Word(NamedTuple):
    text: str
    box: Box
    baseline: float
    spaced: bool  # whether the file itself holds a space after it


@dataclass
class Page:
    words: list[Word] = field(default_factory=list)
    askew: str = ""  # stamps and notes that run across the page's text
    drawings: list[Box] = field(default_factory=list)
    fault: str | None = None


def read_pages(data: bytes) -> Iterator[Page]:
    document, characters = _open(data), 0
    try:
        with _PDFIUM:
            count = len(document)
        limits.check(count, limits.PAGES, "pages")
        for index in range(count):
            try:
                with _PDFIUM, closing(document[index]) as source, closing(source.get_textpage()) as letters:
                    characters += letters.count_chars()
                    limits.check(characters, limits.CHARACTERS, "characters")
                    page = _page(source, letters)
            except pdfium.PdfiumError:
                page = Page(fault="is corrupt")
            yield page
    finally:
        with _PDFIUM:
            document.close()


def _open(data: bytes) -> pdfium.PdfDocument:
    try:
        with _PDFIUM:
            return pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise Unreadable("encrypted", "encrypted; save a copy without the password") from error
        raise Unreadable("corrupt", "corrupt or cut short; get the PDF again") from error


def _page(source: pdfium.PdfPage, letters: pdfium.PdfTextPage) -> Page:
    handle = letters.raw
    text = "".join(chr(min(raw.FPDFText_GetUnicode(handle, at), 0x10FFFF)) for at in range(letters.count_chars()))
    found = [
        (word, round(raw.FPDFText_GetCharAngle(handle, word.start()) / (math.pi / 6)) % 12)
        for word in _WORD.finditer(text)
    ]
    hour = Counter(hour for _, hour in found).most_common(1)[0][0] if found else 0
    # Slanted type reads as a small angle too, so only a larger one sets a word apart.
    page = Page(askew=" ".join(_spelling(word[0]) for word, other in found if (other - hour + 1) % 12 > 2))
    turns, x, y = round(hour / 3) % 4, ctypes.c_double(), ctypes.c_double()
    for word, other in found:
        if (other - hour + 1) % 12 <= 2:
            corners = [*letters.get_charbox(word.start(), loose=True), *letters.get_charbox(word.end() - 1, loose=True)]
            spaced = text[word.end() : word.end() + 1] == " " and not raw.FPDFText_IsGenerated(handle, word.end())
            raw.FPDFText_GetCharOrigin(handle, word.start(), x, y)
            baseline = _upright([x.value, y.value], turns).top
            page.words.append(Word(_spelling(word[0]), _upright(corners, turns), baseline, spaced))
    pictured = 0.0
    for drawn in source.get_objects(filter=[raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE]):
        bounds, container = drawn.get_bounds(), drawn.container
        while container:
            bounds, container = container.get_matrix().on_rect(*bounds), container.container
        box = _upright(list(bounds), turns)
        if drawn.type == raw.FPDF_PAGEOBJ_PATH:
            page.drawings.append(box)
        else:
            pictured += (box.right - box.left) * (box.bottom - box.top) / (math.prod(source.get_size()) or 1)
    drawn_text = pictured > _SCAN_SHARE or (not found and (pictured or len(page.drawings) > _OUTLINED_LETTERS))
    if len(_UNMAPPED.findall(text)) > 0.2 * len(text):
        return Page(fault="has a text layer that does not decode to letters")
    if drawn_text and len(found) < _FEW_WORDS:
        page.fault = "is a scan or a picture, with no text layer"
    return page


def _spelling(word: str) -> str:
    # PDFium gives a character beyond the first plane as two halves.
    word = word.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return word.replace(_LINE_END_HYPHEN, "-")


def _upright(corners: list[float], turns: int) -> Box:
    """The box around x, y pairs, on a page whose text is turned clockwise by so many right angles."""
    xs, ys = corners[::2], [-y for y in corners[1::2]]
    for _ in range(turns):
        xs, ys = ys, [-x for x in xs]
    return Box(min(xs), min(ys), max(xs), max(ys))
