"""The letters of a page's text layer, put together into words as a reader sees them."""

import ctypes
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from hybrid_ie.readers.pdf.geometry import Box, Word, around, level, upright
from hybrid_ie.readers.struck import Struck
from hybrid_ie.readers.ticks import as_drawn
from hybrid_ie.text.slips import GONE, LOOSE_ACCENTS

_LINE_END_HYPHEN = "\x02"
_WORD = re.compile(rf"[^\s{_LINE_END_HYPHEN}]+{_LINE_END_HYPHEN}?")
_ACCENT = re.compile(f"[{re.escape(''.join(LOOSE_ACCENTS))}]")
_ACCENTED = "aeiouıcAEIOUC"
_REACH = 200  # some programs draw a line's accents after its letters


class Letters:
    def __init__(self, layer: pdfium.PdfTextPage) -> None:
        self._layer = layer
        self._signs = [chr(min(raw.FPDFText_GetUnicode(layer.raw, at), 0x10FFFF)) for at in range(layer.count_chars())]
        self.text = "".join(self._signs)
        hours = {word.start(): self._hour(word.start()) for word in _WORD.finditer(self.text)}
        self._usual_hour = Counter(hours.values()).most_common(1)[0][0] if hours else 0
        self.turns = round(self._usual_hour / 3) % 4
        self._attach_accents()
        self._places = [word.span() for word in _WORD.finditer("".join(sign[:1] or GONE for sign in self._signs))]
        # Slanted type reads as a small angle too, so only a larger one sets a word apart.
        self._askew = {
            start for start, _ in self._places if (hours.get(start, self._usual_hour) - self._usual_hour + 1) % 12 > 2
        }

    @property
    def askew(self) -> str:
        return " ".join(self._spelling(start, end) for start, end in self._places if start in self._askew)

    def words(self, strokes: list[Box], struck: Struck) -> list[Word]:
        """Without the letters that one of the strokes goes through."""
        handle, x, y = self._layer.raw, ctypes.c_double(), ctypes.c_double()
        words: list[Word] = []
        for start, end, box in self._level_words():
            raw.FPDFText_GetCharOrigin(handle, start, x, y)
            baseline = upright([x.value, y.value], self.turns).top
            middle = baseline - 0.5 * box.height, baseline - 0.12 * box.height
            if through := [stroke for stroke in strokes if middle[0] < stroke.centre[1] < middle[1]]:
                self._strike(start, end, through, struck)
            if text := self._spelling(start, end):
                spaced = self.text[end : end + 1] == " " and not raw.FPDFText_IsGenerated(handle, end)
                mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(handle, start))
                words.append(Word(text, box, baseline, spaced, visible=mode != raw.FPDF_TEXTRENDERMODE_INVISIBLE))
            elif words and level(words[-1].box, box) and 0 < box.left - words[-1].box.right < box.height:
                # The hole that a struck word leaves is no gap between columns.
                words[-1] = words[-1]._replace(box=words[-1].box._replace(right=box.right))
        return words

    def _level_words(self) -> Iterator[tuple[int, int, Box]]:
        for start, end in self._places:
            if start in self._askew:
                continue
            first, last = self._box(start), self._box(end - 1)
            if level(first, last) or not self.text[start:end].isalnum():
                yield start, end, around([first, last])
            else:
                # PDFium runs single signs together when they stand one above the other, as line numbers do.
                for _, run in groupby(range(start, end), lambda at: round(self._box(at).bottom)):
                    places = list(run)
                    yield places[0], places[-1] + 1, around([self._box(places[0]), self._box(places[-1])])

    def _strike(self, start: int, end: int, strokes: list[Box], struck: Struck) -> None:
        spanned, touched = [], False
        for at in range(start, end):
            # Some fonts claim several lines' height, so it is the letter's own ink that must be crossed.
            ink = upright(list(self._layer.get_charbox(at)), self.turns)
            if heights := [stroke.centre[1] for stroke in strokes if stroke.left < ink.centre[0] < stroke.right]:
                spanned.append(at)
                touched |= any(ink.top < height < ink.bottom for height in heights)
        if touched:
            struck.leave_out("".join(self._signs[at] for at in spanned))
            for at in spanned:
                self._signs[at] = ""

    def _attach_accents(self) -> None:
        """TeX and some printer drivers draw an accent as a sign of its own, over its letter."""
        for accent in _ACCENT.finditer(self.text):
            at = accent.start()
            sign = self._box(at)
            near = sorted(range(max(0, at - _REACH), min(len(self.text), at + 3)), key=lambda other: abs(other - at))
            letters = (other for other in near if self._signs[other] and self._signs[other] in _ACCENTED)
            under = next((other for other in letters if self._box(other).holds(*sign.centre)), None)
            if under is None:
                continue
            letter = self._signs[under].replace("ı", "i") + LOOSE_ACCENTS[accent[0]]
            self._signs[under], self._signs[at] = unicodedata.normalize("NFC", letter), ""
            # PDFium takes the step to the accent and back for a space.
            for gap in (at - 1, at + 1) if abs(under - at) <= 2 else ():
                if 0 < gap < len(self.text) - 1 and self.text[gap] == " ":
                    left, right = sorted((under, 2 * gap - at))
                    if left == right or self._box(right).left - self._box(left).right < 0.1 * sign.height:
                        self._signs[gap] = ""

    def _spelling(self, start: int, end: int) -> str:
        # PDFium gives a character beyond the first plane as two halves.
        word = "".join(self._signs[start:end]).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return as_drawn(word, self._font(start)) if len(word) == 1 else word.replace(_LINE_END_HYPHEN, "-")

    def _font(self, at: int) -> str:
        name = ctypes.create_string_buffer(128)
        raw.FPDFText_GetFontInfo(self._layer.raw, at, name, len(name), None)
        return name.value.decode(errors="replace")

    def _hour(self, at: int) -> int:
        return round(raw.FPDFText_GetCharAngle(self._layer.raw, at) / (math.pi / 6)) % 12

    def _box(self, at: int) -> Box:
        return upright(list(self._layer.get_charbox(at, loose=True)), self.turns)
