"""Read the picture of a page, with the extra `ocr`. `lines` finds where text is, and `letters` what it says."""

from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING

from hybrid_ie.core.progress import note

if TYPE_CHECKING:
    import numpy as np

    from hybrid_ie.readers.pdf.geometry import Page

PROGRESS = "OCR, page"


def is_installed() -> bool:
    return find_spec("rapidocr") is not None


def read_picture(picture: "np.ndarray") -> "Page":
    """The picture is in shades of grey, and may be turned or crooked."""
    from hybrid_ie.readers.ocr.page import read_page

    return read_page(picture)


def with_progress(pages: Sequence[int], name: str) -> Iterator[int]:
    for done, page in enumerate(pages, 1):
        note(f"{name}: {PROGRESS} {done} of {len(pages)}")
        yield page
