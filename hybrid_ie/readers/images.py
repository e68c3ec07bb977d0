"""Pictures of pages: PNG, JPEG, and TIFF with any number of pages."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

import numpy as np

from hybrid_ie.core import limits
from hybrid_ie.core.document import Document
from hybrid_ie.core.errors import Unreadable
from hybrid_ie.core.messages import say
from hybrid_ie.readers import ocr
from hybrid_ie.readers.pdf.assembly import assemble

if TYPE_CHECKING:
    from PIL.Image import Image

_LONGEST_SIDE = 3400

warnings.filterwarnings("ignore", module=r"PIL\.TiffImagePlugin")  # about metadata, which is not used


def read_image(data: bytes, name: str) -> Document:
    if not ocr.is_installed():
        raise Unreadable("no_text_layer", say("picture"))
    with _refusing_damage():
        file = _open(data)
        count = _page_count(file)
    pages = []
    for index in ocr.with_progress(range(count), name):
        with _refusing_damage():
            file.seek(index)
            picture = _grey(file)
        pages.append(ocr.read_picture(picture))
    return assemble(pages, data, name)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (OSError, SyntaxError, ValueError, EOFError, TypeError, KeyError) as error:  # all are Pillow's for damage
        raise Unreadable("corrupt", say("corrupt_picture")) from error


def _open(data: bytes) -> "Image":
    """Not by `Image.open`, which has a limit of its own on size, and warns below it."""
    from PIL import JpegImagePlugin, PngImagePlugin, TiffImagePlugin

    kinds = {b"\x89": PngImagePlugin.PngImageFile, b"\xff": JpegImagePlugin.JpegImageFile}
    return kinds.get(data[:1], TiffImagePlugin.TiffImageFile)(io.BytesIO(data))


def _page_count(file: "Image") -> int:
    """Every page is checked before any is read."""
    count = 0
    with suppress(EOFError):
        while count == 0 or file.format == "TIFF":
            file.seek(count)
            count += 1
            limits.check(count, limits.PAGES, "pages")
            limits.check(file.width * file.height, limits.PIXELS, "pixels")
    return count


def _grey(picture: "Image") -> np.ndarray:
    from PIL import Image

    if picture.mode.startswith("I;16"):
        grey = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    else:
        grey = picture.convert("L")
    if picture.has_transparency_data:
        grey = Image.composite(grey, Image.new("L", grey.size, "white"), picture.convert("LA").getchannel("A"))
    # A fax has half as many dots down the page as across it.
    across, down = (float(dots) for dots in picture.info.get("dpi", (1, 1)))
    height = grey.height * (across / down if down > 0 and 1 < across / down < 3 else 1)
    scale = min(1, _LONGEST_SIDE / max(grey.width, height))
    return np.asarray(grey.resize((max(1, round(grey.width * scale)), max(1, round(height * scale)))))
