"""Time and memory to read a scan of growing length: the example's page, over and over.

python benchmarks/long_scan.py [PAGES...]
"""

import io
import sys
from functools import partial
from pathlib import Path

import pypdfium2
from measuring import cost_of

from hybrid_ie.readers import read_bytes

EXAMPLE = Path(__file__).parents[1] / "examples" / "ata-digitalizada.pdf"


def repeated(pages: int) -> bytes:
    document = pypdfium2.PdfDocument.new()
    for _ in range(pages):
        document.import_pages(pypdfium2.PdfDocument(EXAMPLE))
    document.save(file := io.BytesIO())
    return file.getvalue()


if __name__ == "__main__":
    list(read_bytes(repeated(1), "first"))  # loads the networks
    print("| pages | core seconds a page | MB more |\n|--:|--:|--:|")
    for pages in map(int, sys.argv[1:] or (3, 30, 300)):
        cost = cost_of(partial(list, read_bytes(repeated(pages), "scan")))
        print(f"| {pages} | {cost.core_seconds / pages:.2f} | {cost.megabytes:.0f} |", flush=True)
