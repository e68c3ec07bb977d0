"""From the picture of a page to words in their places, as a text layer would give them."""

from concurrent.futures import ThreadPoolExecutor
from statistics import median

import numpy as np

from hybrid_ie.core.cores import core_count
from hybrid_ie.readers.ocr.ink import Ink
from hybrid_ie.readers.ocr.letters import STEPS_A_LETTER, Reading, read_line, read_once, steps_a_letter, sureness
from hybrid_ie.readers.ocr.lines import Line, straightened, text_lines
from hybrid_ie.readers.ocr.order import in_reading_order
from hybrid_ie.readers.pdf.geometry import Box, Page, Word

_LINE_HEIGHT = 13  # points; the layout is judged as if the type were of a usual size
_SAMPLES, _SAMPLE_LENGTH = 3, 12  # lines, and how many times their height of each
_SURELY_UPRIGHT = 0.85
_SCRIBBLE = 0.5
_SQUEEZES = 0.55, 1.1


def read_page(picture: np.ndarray) -> Page:
    picture = straightened(picture)
    if not (lines := text_lines(picture)):
        return Page(by_ocr=True)
    samples = _samples(picture, lines)
    read = [read_once(sample) for sample in samples]
    if (sure := _sureness(read)) < _SURELY_UPRIGHT:
        turned = [read_once(np.ascontiguousarray(sample[::-1, ::-1])) for sample in samples]
        if _sureness(turned) > sure:
            picture, read = np.ascontiguousarray(picture[::-1, ::-1]), turned
            lines = text_lines(picture)
    squeeze = float(np.clip(STEPS_A_LETTER / median(map(steps_a_letter, samples, read)), *_SQUEEZES))
    with ThreadPoolExecutor(core_count()) as pool:
        read = list(pool.map(lambda line: read_line(line.cut_from(picture), squeeze), lines))
    height = median(line.height for line in lines)
    placed = [_placed(line, words) for line, words in zip(lines, read, strict=True) if _is_text(words)]
    ink = Ink(picture, height)
    words = ink.doubting_smudges([word for line in in_reading_order(placed) for word in line])
    return _in_points(ink.doubting_strikes(words), ink.rules(), _LINE_HEIGHT / height)


def _samples(picture: np.ndarray, lines: list[Line]) -> list[np.ndarray]:
    """Pieces of long lines, to tell which way up the page is and how narrow its type."""
    longest = sorted(lines, key=lambda line: -line.length)[: max(_SAMPLES, len(lines) // 2)]
    chosen = longest[:: max(1, len(longest) // _SAMPLES)][:_SAMPLES]
    return [line._replace(length=min(line.length, _SAMPLE_LENGTH * line.height)).cut_from(picture) for line in chosen]


def _sureness(lines: list[list[Reading]]) -> float:
    """Of letters alone: a row of dashes reads as well either way up."""
    return sureness([word for words in lines for word in words if any(map(str.isalpha, word.text))])


def _is_text(words: list[Reading]) -> bool:
    """Initials and a coat of arms give a few unsure signs. A whole line stays, however poorly read."""
    return sureness(words) > _SCRIBBLE or len(words) > 2


def _placed(line: Line, words: list[Reading]) -> list[Word]:
    left, top, _, bottom = line.box
    top, bottom = top + 0.06 * line.height, bottom - 0.06 * line.height
    boxes = [Box(left + word.start * line.length, top, left + word.end * line.length, bottom) for word in words]
    return [
        Word(word.text, box, line.y, spaced=word is not words[-1], score=word.score)
        for word, box in zip(words, boxes, strict=True)
    ]


def _in_points(words: list[Word], rules: list[Box], scale: float) -> Page:
    def scaled(box: Box) -> Box:
        return Box(*(edge * scale for edge in box))

    words = [word._replace(box=scaled(word.box), baseline=word.baseline * scale) for word in words]
    return Page(words, drawings=list(map(scaled, rules)), by_ocr=True)
