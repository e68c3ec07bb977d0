"""The most that is read from one file, far above any real minutes."""

from hybrid_ie.core.errors import Unreadable
from hybrid_ie.core.messages import say

MB = 1_000_000
FILE_BYTES = 200 * MB
UNPACKED_BYTES = 300 * MB
MARKUP_BYTES = 50 * MB
SETTINGS_BYTES = 1 * MB
PAGES = 3_000
CHARACTERS = 20_000_000
MARKDOWN_CHARACTERS = 2_000_000
PIXELS = 150_000_000
ZIP_BYTES = 2_000 * MB
ZIP_FILES = 10_000
ZIP_DEPTH = 3
TAGS = 2_000_000
TABLE_CELLS = 1_000_000
SHEET_CELLS = 10_000_000
WIDEST_SPAN = 100


def check(amount: int, limit: int, unit: str) -> None:
    """`unit` ends the code of a message."""
    if amount > limit:
        shown = limit // MB if unit.startswith("mb") else limit
        raise Unreadable("too_large", say(f"too_many_{unit}", limit=shown))


def check_table(rows: int, columns: int) -> None:
    check(rows * columns, TABLE_CELLS, "cells")
