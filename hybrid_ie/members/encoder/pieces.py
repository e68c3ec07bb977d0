"""Turn a passage's text into the encoder's pieces, grouped into the words that get tags."""

import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

Integers = NDArray[np.int64]
CAPITALS, PARAGRAPH_START = 1, 2
SHAPE_COUNT = 4
_WORD = re.compile(r"\d+|[^\W\d]+|[^\w\s]")
_LONGEST_WORD = 16  # in pieces; a longer one is split, so that any word fits a window


@dataclass(frozen=True)
class Pieces:
    ids: Integers  # (pieces,)
    shapes: Integers  # (pieces,) bit flags
    offsets: Integers  # (pieces,) where each starts in the text
    word_starts: Integers  # (words + 1,) each word's first piece, then the number of pieces
    word_places: Integers  # (words, 2) offsets in the text

    @property
    def word_count(self) -> int:
        return len(self.word_places)


def cut_pieces(tokenizer: Tokenizer, text: str) -> Pieces:
    """Words in capitals are read in lower case, with a flag: as written they shatter into letters."""
    shape_at = np.zeros(len(text) + 1, dtype=np.int64)
    starts_word = np.zeros(len(text) + 1, dtype=bool)

    def lowered(word: re.Match[str]) -> str:
        start, end = word.span()
        starts_word[start] = True
        if start == 0 or text[start - 1] == "\n":
            shape_at[start:end] = PARAGRAPH_START
        if word[0].isupper() and len(lower := word[0].lower()) == end - start:
            shape_at[start:end] |= CAPITALS
            return lower
        return word[0]

    readable = _WORD.sub(lowered, text).replace("\n", " ")
    encoding = tokenizer.encode(readable, add_special_tokens=False)
    word_starts: list[int] = []
    places: list[list[int]] = []
    offsets = []
    waiting = None  # a piece that is only a space belongs to the word after it
    for at, (start, end) in enumerate(encoding.offsets):
        start += readable[start : start + 1] == " "
        offsets.append(start)
        if start >= end:
            waiting = at if waiting is None else waiting
            continue
        if not places or (start >= places[-1][1] and starts_word[start]) or at - word_starts[-1] >= _LONGEST_WORD:
            word_starts.append(at if waiting is None else waiting)
            places.append([start, end])
        # A piece such as "1:" must not draw its closing mark into a span.
        places[-1][1], waiting = end - (end - start > 1 and readable[end - 1] in ".,;:"), None
    return Pieces(
        np.array(encoding.ids, dtype=np.int64),
        shape_at[offsets],
        np.array(offsets, dtype=np.int64),
        np.array([*word_starts, len(offsets)], dtype=np.int64),
        np.array(places, dtype=np.int64).reshape(-1, 2),
    )
