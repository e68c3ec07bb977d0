"""Records as the cells of a spreadsheet."""

from typing import Any

Record = dict[str, Any]
_LONGEST_CELL = 32_000  # Excel's limit is 32,767 UTF-16 units


def cell(value: object) -> object:
    if isinstance(value, list):
        value = ", ".join(value)
    if isinstance(value, str) and len(units := value.encode("utf-16-le")) > 2 * _LONGEST_CELL:
        return units[: 2 * _LONGEST_CELL].decode("utf-16-le", errors="ignore") + "…"
    return value
