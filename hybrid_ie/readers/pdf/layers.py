"""Judge a page's text layer: whether it is there twice, is garbage, or leaves out what a picture says."""

import re
from collections import defaultdict
from difflib import SequenceMatcher

from hybrid_ie.core.folding import fold
from hybrid_ie.readers.pdf.geometry import Box, Word, around, lines_of

_UNMAPPED = re.compile(r"[\x00\x01\x03-\x08\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd-\uffff]")
_UNMAPPED_IN_WORD = re.compile(rf"[a-z]{_UNMAPPED.pattern}+[a-z]")
_WELL_FORMED = re.compile(r"\W*(?:(?:[A-ZÀ-Ý]?[a-zà-ÿ]+|[A-ZÀ-Ý]+)(?:[-/'’.,:;ºª]+|\W*$))+")
_ENOUGH_WORDS = 30
_VOWELS = 0.28  # Portuguese has 0.47 and English 0.38
_COMPARED = 150  # characters
_BAND = 10  # points
_FEW_WORDS = 60
_SCAN_SHARE = 0.3
_MARGIN = 0.12
_THIN = 3  # points
_OUTLINES = 10


def without_copies(words: list[Word]) -> list[Word]:
    """Text is laid over itself by a second OCR, for a shadow, or for bold. What is seen comes before what is not."""
    lines = lines_of(words)
    taken: defaultdict[int, list[Word]] = defaultdict(list)  # by the bands of the page that they reach into
    kept = {}
    for at, line in sorted(enumerate(lines), key=lambda entry: not entry[1][0].visible):
        under = [[other for other in taken[int(word.box.centre[1] // _BAND)] if _meet(word, other)] for word in line]
        covered = [word for word, others in zip(line, under, strict=True) if others]
        if len(covered) > len(line) / 2 and not line[0].visible:
            continue
        is_same = bool(covered) and _reads_alike(covered, [other for others in under for other in others])
        kept[at] = [word for word, others in zip(line, under, strict=True) if not (others and is_same)]
        for word in kept[at]:
            for band in range(int(word.box.top // _BAND), int(min(word.box.bottom, word.box.top + 100) // _BAND) + 1):
                taken[band].append(word)
    return [word for at in sorted(kept) for word in kept[at]]


def _reads_alike(words: list[Word], others: list[Word]) -> bool:
    one, other = (" ".join(word.text for word in dict.fromkeys(line))[:_COMPARED] for line in (words, others))
    return one == other or SequenceMatcher(None, one, other).ratio() > 0.7


def _meet(word: Word, other: Word) -> bool:
    shared = min(word.box.right, other.box.right) - max(word.box.left, other.box.left)
    is_level = abs(word.baseline - other.baseline) < 0.4 * min(word.box.height, other.box.height)
    return is_level and shared > 0.4 * min(word.box.width, other.box.width)


def is_undecodable(text: str) -> bool:
    return len(_UNMAPPED.findall(text)) > 0.2 * len(text)


def is_garbage(text: str) -> bool:
    """As from a font with a wrong table of characters, or from a bad OCR."""
    words = [word for word in text.split() if 2 < len(word) < 40 and sum(map(str.isalpha, word)) > len(word) / 2]
    if len(words) < _ENOUGH_WORDS:
        return False
    letters = re.sub(r"[\W\d_]", "", fold("".join(words)))
    few_vowels = sum(map(letters.count, "aeiou")) < _VOWELS * len(letters)
    lost_letters = len(_UNMAPPED_IN_WORD.findall(text)) > 0.04 * len(words)
    return few_vowels or lost_letters or sum(bool(_WELL_FORMED.fullmatch(word)) for word in words) < 0.6 * len(words)


def is_scan(words: list[Word], drawings: list[Box], pictures: list[Box], sheet: Box) -> bool:
    """Whether what the page says may be in pictures, or in outlines. A signature's footer lies at their edge."""
    if sum(box.width * box.height for box in pictures) > _SCAN_SHARE * sheet.width * sheet.height:
        return _inside(around(pictures), [word.box for word in words]) < _FEW_WORDS
    if _inside(sheet, [word.box for word in words]):
        return False
    shapes = [box for box in drawings if min(box.width, box.height) > _THIN]
    return bool(_inside(sheet, pictures) or (pictures and not words)) or _inside(sheet, shapes) > _OUTLINES


def _inside(area: Box, boxes: list[Box]) -> int:
    """How many stand clear of its margins."""
    across, down = _MARGIN * area.width, _MARGIN * area.height
    inner = Box(area.left + across, area.top + down, area.right - across, area.bottom - down)
    return sum(inner.holds(*box.centre) for box in boxes)
