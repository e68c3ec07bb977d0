"""Print a minute as a council does, and scan it."""

import io
from collections.abc import Iterator

import numpy as np
import pypdfium2
from PIL import Image, ImageFilter
from reportlab.lib.utils import ImageReader, simpleSplit
from reportlab.pdfgen.canvas import Canvas

_FONT, _SIZE, _LEADING, _WIDTH, _LINES_A_PAGE = "Helvetica", 10, 15, 470, 46
_DPI = 200


def printed(text: str) -> bytes:
    """A PDF with a running header, a page number, and a number in the margin of every line."""
    lines = [line for paragraph in text.splitlines() for line in simpleSplit(paragraph, _FONT, _SIZE, _WIDTH) or [""]]
    pages = [lines[first : first + _LINES_A_PAGE] for first in range(0, len(lines), _LINES_A_PAGE)]
    canvas, number = Canvas(file := io.BytesIO(), invariant=True), 0
    for page, rows in enumerate(pages, 1):
        canvas.setFont(_FONT, 8)
        canvas.drawCentredString(300, 805, "Divisão Administrativa – Apoio aos Órgãos")
        canvas.drawRightString(545, 35, f"Página {page} de {len(pages)}")
        canvas.setFont(_FONT, _SIZE)
        for row, line in enumerate(rows):
            if line:
                number += 1
                canvas.drawRightString(55, 765 - _LEADING * row, str(number))
                canvas.drawString(75, 765 - _LEADING * row, line)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def pictures(pdf: bytes) -> Iterator[Image.Image]:
    """Each page at 200 dpi: a little crooked, blurred and grainy."""
    random = np.random.default_rng(0)
    for page in pypdfium2.PdfDocument(pdf):
        picture = page.render(scale=_DPI / 72).to_pil().convert("L")
        picture = picture.rotate(random.uniform(-1, 1), Image.Resampling.BICUBIC, fillcolor=255)
        shades = np.asarray(picture.filter(ImageFilter.GaussianBlur(0.6))) * 0.85 + 25
        yield Image.fromarray((shades + random.normal(0, 6, shades.shape)).clip(0, 255).astype(np.uint8))


def scanned(pdf: bytes) -> bytes:
    """A PDF of JPEG pictures, with no text layer."""
    canvas = Canvas(file := io.BytesIO(), invariant=True)
    for picture in pictures(pdf):
        picture.save(jpeg := io.BytesIO(), "JPEG", quality=60)
        canvas.drawImage(ImageReader(io.BytesIO(jpeg.getvalue())), 0, 0, 595, 842)
        canvas.showPage()
    canvas.save()
    return file.getvalue()
