"""Ticks and boxes, in whatever font they were typed, and the rows of a tick table that cannot be told."""

import re
from collections.abc import Iterable

TICKED, UNTICKED = "☒", "☐"

# A symbol font draws these in place of letters. Files also give them moved up to U+F000.
_FONTS = {
    "wingdings2": ("OPQRSTUV", "£*0"),
    "wingdings": ("ûüýþxln", "¨opqr¡m"),
    "webdings": ("ar", "c"),
    "dingbats": ("345678", "opqr"),
}
_SHIFT = 0xF000
_MARK = re.compile(r"[(\[]? ?[xXV×✓✔✅✕✖✗✘❌☑☒⊠⌧🗸🗹√•●■û-þ\uf0fb-\uf0fe\uf04f-\uf054\uf078\uf0d6]\ufe0f? ?[)\]]?")
_NOTHING = re.compile(r"[-–—_☐□❏❐❑❒◻○¨\uf0a8\uf0a3\uf06f\uf071.()\[\]\s]*")
_NAME = re.compile(r"(?:(?:\(?[A-ZÀ-Ý][^\s\d:]*|d[aeo]s?|e|[-–]) )+")


def as_drawn(text: str, font: str) -> str:
    """The text with the ticks and boxes that its font draws."""
    name = re.sub(r"[\W_]", "", font.lower())
    if not (family := next((family for family in _FONTS if family in name), None)):
        return text
    ticks, boxes = _FONTS[family]
    signs = {**dict.fromkeys(ticks, "✓"), **dict.fromkeys(boxes, UNTICKED)}
    return text.translate({ord(letter) + shift: sign for letter, sign in signs.items() for shift in (0, _SHIFT)})


def is_mark(text: str) -> bool:
    return bool(_MARK.fullmatch(text))


def is_nothing(text: str) -> bool:
    return bool(_NOTHING.fullmatch(text))


def holds_only_ticks(cells: Iterable[str]) -> bool:
    """Whether the cells under a table's stances hold no names: only signs, and perhaps totals."""
    return all(len(text) < 2 or text.isdigit() or is_mark(text) or is_nothing(text) for text in cells)


def is_untold(labels: list[str], cells: list[str]) -> bool:
    """Whether a voter's row in a tick table has no tick, several, or a sign that is not known."""
    signs = [text for text in cells if not is_nothing(text)]
    if any(map(str.isdigit, signs)) or (len(signs) == 1 and is_mark(signs[0])):
        return False
    return any(_NAME.fullmatch(f"{label} ") for label in labels)
