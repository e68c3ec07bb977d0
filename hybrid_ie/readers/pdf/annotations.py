"""What is laid over a page and changes what it says: a form's ticked boxes, and marks that strike text out."""

import ctypes
from collections.abc import Iterator

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from hybrid_ie.readers.pdf.geometry import Box, Word, level, upright
from hybrid_ie.readers.ticks import TICKED, UNTICKED

_MOST = 2000


def strike_marks(page: pdfium.PdfPage, turns: int) -> Iterator[Box]:
    """A stroke for each line that is marked as struck out."""
    for mark in _annotations(page, raw.FPDF_ANNOT_STRIKEOUT):
        quad, count = raw.FS_QUADPOINTSF(), min(raw.FPDFAnnot_CountAttachmentPoints(mark), _MOST)
        for index in range(count):
            raw.FPDFAnnot_GetAttachmentPoints(mark, index, quad)
            yield upright([quad.x1, quad.y1, quad.x2, quad.y2, quad.x3, quad.y3, quad.x4, quad.y4], turns)
        if not count:
            yield _box(mark, turns)


def add_form_boxes(words: list[Word], page: pdfium.PdfPage, turns: int) -> None:
    """Each goes into its line, as if it were typed there."""
    for widget in _annotations(page, raw.FPDF_ANNOT_WIDGET):
        if not (state := _state(widget)):
            continue
        box = _box(widget, turns)
        if line := [at for at, word in enumerate(words) if level(word.box, box)]:
            place = max((at + 1 for at in line if words[at].box.left < box.left), default=line[0])
            beside = words[line[0]]
            box = box._replace(top=beside.box.top, bottom=beside.box.bottom)
            words.insert(place, Word(UNTICKED if state == "Off" else TICKED, box, beside.baseline, spaced=False))


def _annotations(page: pdfium.PdfPage, subtype: int) -> Iterator[raw.FPDF_ANNOTATION]:
    for index in range(min(raw.FPDFPage_GetAnnotCount(page.raw), _MOST)):
        annotation = raw.FPDFPage_GetAnnot(page.raw, index)
        try:
            if raw.FPDFAnnot_GetSubtype(annotation) == subtype:
                yield annotation
        finally:
            raw.FPDFPage_CloseAnnot(annotation)


def _state(widget: raw.FPDF_ANNOTATION) -> str:
    """Only check boxes and radio buttons have one."""
    buffer = ctypes.create_string_buffer(512)
    raw.FPDFAnnot_GetStringValue(widget, b"AS", ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), len(buffer))
    return buffer.raw.decode("utf-16-le", "replace").rstrip("\0")


def _box(annotation: raw.FPDF_ANNOTATION, turns: int) -> Box:
    raw.FPDFAnnot_GetRect(annotation, rectangle := raw.FS_RECTF())
    return upright([rectangle.left, rectangle.top, rectangle.right, rectangle.bottom], turns)
