"""Scan a PDF, as an office scanner does."""

import io
from collections.abc import Iterator

import numpy as np
import pypdfium2
from PIL import Image, ImageFilter
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

_DPI = 200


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
