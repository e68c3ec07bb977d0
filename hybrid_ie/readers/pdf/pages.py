"""What PDFium finds on each page: words, ruled lines, and whether there is text that only OCR can read."""

import math
import threading
from contextlib import closing
from typing import TYPE_CHECKING

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from hybrid_ie.core import limits
from hybrid_ie.core.errors import Unreadable
from hybrid_ie.core.messages import say
from hybrid_ie.readers.pdf import layers
from hybrid_ie.readers.pdf.annotations import add_form_boxes, strike_marks
from hybrid_ie.readers.pdf.geometry import Box, Page, upright
from hybrid_ie.readers.pdf.letters import Letters
from hybrid_ie.readers.struck import Struck

if TYPE_CHECKING:
    import numpy as np

CORRUPT, SCAN = "corrupt", "scan"
_PDFIUM = threading.Lock()  # it is not thread-safe, even across documents
_MOST_DRAWINGS = 5000  # more than these are a map or a plan
_STROKE_WIDTH = 3
_DOTS_A_POINT = 200 / 72
_SIDES = 2000, 3400  # pixels; some scanners give a page any size


class Pdf:
    def __init__(self, data: bytes) -> None:
        self.struck = Struck()
        self._characters = 0
        try:
            with _PDFIUM:
                self._document = pdfium.PdfDocument(data)
                self.page_count = len(self._document)
        except pdfium.PdfiumError as error:
            if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise Unreadable("encrypted", say("encrypted")) from error
            raise Unreadable("corrupt", say("corrupt_pdf")) from error

    def close(self) -> None:
        with _PDFIUM:
            self._document.close()

    def page(self, index: int) -> Page:
        try:
            with _PDFIUM, closing(self._document[index]) as source, closing(source.get_textpage()) as layer:
                self._characters += layer.count_chars()
                limits.check(self._characters, limits.CHARACTERS, "characters")
                return _page(source, Letters(layer), self.struck)
        except pdfium.PdfiumError:
            return Page(fault=CORRUPT)

    def picture(self, index: int) -> "np.ndarray":
        """The page in shades of grey."""
        with _PDFIUM, closing(self._document[index]) as source:
            for picture in source.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE]):
                limits.check(math.prod(picture.get_px_size()), limits.PIXELS, "pixels")
            side = max(source.get_size())
            scale = min(max(side * _DOTS_A_POINT, _SIDES[0]), _SIDES[1]) / side
            with closing(source.render(scale=scale, grayscale=True, draw_annots=False)) as bitmap:
                return bitmap.to_numpy().reshape(bitmap.height, bitmap.width).copy()


def _page(source: pdfium.PdfPage, letters: Letters, struck: Struck) -> Page:
    if layers.is_undecodable(letters.text):
        return Page(fault="no_letters")
    drawings, pictures = _drawn(source, letters.turns)
    rules = drawings if len(drawings) < _MOST_DRAWINGS else []
    strokes = [box for box in rules if box.height < _STROKE_WIDTH < box.width]
    words = layers.without_copies(letters.words([*strokes, *strike_marks(source, letters.turns)], struck))
    add_form_boxes(words, source, letters.turns)
    page = Page(words, letters.askew, rules)
    if layers.is_garbage(letters.text):
        page.fault = "no_words"
    elif layers.is_scan(words, drawings, pictures, upright(list(source.get_bbox()), letters.turns)):
        page.fault = SCAN
    return page


def _drawn(source: pdfium.PdfPage, turns: int) -> tuple[list[Box], list[Box]]:
    """The page's paths, and its pictures."""
    paths: list[Box] = []
    pictures: list[Box] = []
    for drawn in source.get_objects(filter=[raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE]):
        bounds, container = drawn.get_bounds(), drawn.container
        while container:
            bounds, container = container.get_matrix().on_rect(*bounds), container.container
        (paths if drawn.type == raw.FPDF_PAGEOBJ_PATH else pictures).append(upright(list(bounds), turns))
    return paths, pictures
