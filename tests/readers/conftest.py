import io
import sys

import pytest
from reportlab.pdfgen.canvas import Canvas

from hybrid_ie.readers import read_bytes


@pytest.fixture
def read():
    def read(data, name):
        [document] = read_bytes(data.encode() if isinstance(data, str) else data, name)
        return document

    return read


@pytest.fixture
def without_ocr(monkeypatch):
    """As in the base install."""
    monkeypatch.setitem(sys.modules, "rapidocr", None)


@pytest.fixture
def pdf():
    """A PDF from pages, each a list of (x, distance from the top, text) or a function that draws it."""

    def pdf(*pages, **options):
        canvas = Canvas(file := io.BytesIO(), **options)
        for page in pages:
            for x, y, text in page(canvas) or () if callable(page) else page:
                canvas.drawString(x, 800 - y, text)
            canvas.showPage()
        canvas.save()
        return file.getvalue()

    return pdf
