"""Cover a passage with overlapping windows. Each repeats the heading, where the subject often is."""

from dataclasses import dataclass

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, model_validator

from hybrid_ie.members.encoder.pieces import Integers, Pieces

_MARKS = 3  # the opening, separating and closing pieces
_LEAST_ADVANCE = 48


class Windowing(BaseModel):
    """Sizes in pieces."""

    model_config = ConfigDict(extra="forbid")

    length: int = 352
    overlap: int = Field(default=80, ge=0)
    heading: int = Field(default=80, ge=0)

    @model_validator(mode="after")
    def _advances(self) -> "Windowing":
        if self.length - self.heading - self.overlap < _LEAST_ADVANCE:
            raise ValueError(f"length must exceed heading and overlap together by {_LEAST_ADVANCE}")
        return self


@dataclass(frozen=True)
class Window:
    heading: range  # words
    body: range  # words
    ids: Integers  # (pieces,)
    shapes: Integers  # (pieces,)
    word_starts: Integers  # (words,) the heading's, then the body's


def cut_windows(pieces: Pieces, sizes: Windowing, opening: int, closing: int) -> list[Window]:
    starts = pieces.word_starts

    def word_at(piece: int) -> int:
        return max(0, int(np.searchsorted(starts, piece, side="right")) - 1)

    heading = range(word_at(sizes.heading) if starts[-1] - starts[0] > sizes.length - _MARKS else 0)
    room = sizes.length - _MARKS - (starts[heading.stop] - starts[0])
    windows, first = [], heading.stop
    while first < pieces.word_count:
        body = range(first, max(first + 1, word_at(starts[first] + room)))
        top, rest = (np.arange(starts[part.start], starts[part.stop]) for part in (heading, body))
        parted = [closing] if heading and body.start > heading.stop else []
        ids = np.concatenate([[opening], pieces.ids[top], parted, pieces.ids[rest], [closing]])
        shapes = np.concatenate([[0], pieces.shapes[top], [0] * len(parted), pieces.shapes[rest], [0]])
        body_starts = starts[body.start : body.stop] - starts[body.start] + len(top) + len(parted)
        word_starts = 1 + np.concatenate([starts[: heading.stop] - starts[0], body_starts])
        windows.append(Window(heading, body, ids.astype(np.int64), shapes.astype(np.int64), word_starts))
        if body.stop == pieces.word_count:
            break
        first = max(first + 1, word_at(starts[body.stop] - sizes.overlap))
    return windows


def stitch(windows: list[Window], scores: list[np.ndarray], tag_count: int) -> np.ndarray:
    """One row of scores for each word of the passage, from each window's (words, scores).

    A word takes the window in which it is furthest from an edge. The heading takes the window whose
    body found the most, since only that one has seen what the heading is about.
    """
    heading = len(windows[0].heading)
    stitched = np.empty((windows[-1].body.stop, scores[0].shape[1]), dtype=np.float32)
    found = [np.count_nonzero(rows[heading:, :tag_count].argmax(axis=1) % 2) for rows in scores]
    stitched[:heading] = scores[int(np.argmax(found))][:heading]
    covered = heading
    for window, rows in zip(windows, scores, strict=True):
        middle = (window.body.start + covered) // 2
        stitched[middle : window.body.stop] = rows[heading + middle - window.body.start :]
        covered = window.body.stop
    return stitched
