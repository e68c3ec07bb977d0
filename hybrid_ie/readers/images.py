"""Pictures of pages: PNG, JPEG, and TIFF with any number of pages."""

import io
from typing import TYPE_CHECKING

import numpy as np

from hybrid_ie.core import limits
from hybrid_ie.core.document import Document
from hybrid_ie.core.errors import Unreadable
from hybrid_ie.readers import ocr
from hybrid_ie.readers.pdf.assembly import assemble

if TYPE_CHECKING:
    from PIL.Image import Image

_LONGEST_SIDE = 3400


def read_image(data: bytes, name: str) -> Document:
    if not ocr.is_installed():
        raise Unreadable("no_text_layer", f"it is a picture; {ocr.HOW_TO_INSTALL}")
    from PIL import JpegImagePlugin, PngImagePlugin, TiffImagePlugin

    # Not `Image.open`, which has a limit of its own on size, and warns below it.
    kinds = {b"\x89": PngImagePlugin.PngImageFile, b"\xff": JpegImagePlugin.JpegImageFile}
    try:
        file = kinds.get(data[:1], TiffImagePlugin.TiffImageFile)(io.BytesIO(data))
        count = file.n_frames if isinstance(file, TiffImagePlugin.TiffImageFile) else 1
        limits.check(count, limits.PAGES, "pages")
        pages = []
        for index in ocr.with_progress(range(count), name):
            file.seek(index)
            limits.check(file.width * file.height, limits.PIXELS, "pixels in a picture")
            pages.append(ocr.read_picture(_grey(file)))
    except (OSError, SyntaxError, ValueError, EOFError, TypeError, KeyError) as error:  # all are Pillow's for damage
        raise Unreadable("corrupt", "corrupt or cut short; get the picture again") from error
    return assemble(pages, data, name)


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
