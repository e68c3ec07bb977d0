"""Ink that the networks do not account for: a table's ruled lines, smudges that may have been words, and strikes."""

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from hybrid_ie.readers.pdf.geometry import Box, Word, level

_MOST = 1500
_DOUBTED = 0.3  # the score of a word that is struck, or next to a smudge


class Ink:
    """In pixels. Sizes are judged by the height of the page's lines of text."""

    def __init__(self, picture: np.ndarray, line_height: float) -> None:
        self._height = height = max(4, round(line_height))
        self._ink = cv2.adaptiveThreshold(
            picture, 1, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, 2 * height + 1, 30
        )
        shapes = (1, 2 * height + 1), (2 * height + 1, 1)
        self._strokes = [cv2.morphologyEx(self._ink, cv2.MORPH_OPEN, np.ones(shape, np.uint8)) for shape in shapes]

    def rules(self) -> list[Box]:
        return [box for strokes in self._strokes for box in _blots(strokes)]

    def doubting_smudges(self, words: list[Word]) -> list[Word]:
        """A "não" that was passed over leaves no word to doubt, so its neighbour takes the doubt."""
        words = list(words)
        for smudge in self._smudges(words):
            beside = [at for at, word in enumerate(words) if level(word.box, smudge) and word.text[0].isalpha()]
            gaps = {at: max(words[at].box.left - smudge.right, smudge.left - words[at].box.right) for at in beside}
            if gaps and gaps[nearest := min(gaps, key=gaps.__getitem__)] < self._height:
                words[nearest] = words[nearest]._replace(score=min(words[nearest].score, _DOUBTED))
        return words

    def doubting_strikes(self, words: list[Word]) -> list[Word]:
        """The networks read through a line, and so would keep what a clerk has taken back."""
        return [word._replace(score=min(word.score, _DOUBTED)) if self._is_struck(word) else word for word in words]

    def _is_struck(self, word: Word) -> bool:
        """Some row of its small letters is inked without a gap over most of its box, whose ends are rough."""
        left, top, right, bottom = (max(round(edge), 0) for edge in word.box)
        third = (bottom - top) // 3
        middle = self._ink[top + third : bottom - third, left:right]
        if len(word.text) < 3 or not word.text.rstrip(".,;:").isalpha() or len(middle) < 2 or not middle.size:
            return False
        stretches = sliding_window_view(np.maximum(middle[1:], middle[:-1]), max(3 * middle.shape[1] // 4, 1), axis=1)
        return bool(stretches.all(axis=2).any())

    def _smudges(self, words: list[Word]) -> list[Box]:
        height = self._height
        ruled = cv2.dilate(cv2.bitwise_or(*self._strokes), np.ones((5, 5), np.uint8))
        unread = cv2.subtract(self._ink, ruled)
        for word in words:
            left, top, right, bottom = (round(edge) for edge in word.box)
            cv2.rectangle(unread, (left - height // 5, top), (right + height // 5, bottom), 0, cv2.FILLED)
        joined = cv2.morphologyEx(unread, cv2.MORPH_CLOSE, np.ones((1, height // 4 + 1), np.uint8))
        # Fill is thinner than a word, and a signature taller.
        return [box for box in _blots(joined) if 0.3 * height < box.height < 1.2 * height and box.width > 0.7 * height]


def _blots(ink: np.ndarray) -> list[Box]:
    outlines, _ = cv2.findContours(ink, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    boxes = [Box(x, y, x + width, y + height) for x, y, width, height in map(cv2.boundingRect, outlines)]
    return sorted(boxes, key=lambda box: -box.width - box.height)[:_MOST]
