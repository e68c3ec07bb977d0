"""Split a passage that is too long for the model into two that overlap, and together hold all of it."""

import re
from dataclasses import replace

from hybrid_ie.portuguese.sentences import sentence_starts
from hybrid_ie.text.passages import OMISSION, Passage

_SHORTEST_TO_SPLIT = 240
_LONGEST_REPEAT = 300


def halves(passage: Passage) -> list[Passage]:
    """Empty if it is too short. The second repeats the heading, which often holds the subject, and a sentence."""
    text = passage.text
    if len(text) < _SHORTEST_TO_SPLIT:
        return []
    sentences = sentence_starts(text)
    middle, repeat = len(text) // 2, min(_LONGEST_REPEAT, len(text) // 8)
    paragraphs = [start for start in sentences if text[start - 1] == "\n"]
    words = [space.end() for space in re.finditer(r"\s", text)]
    for edges in (paragraphs, sentences, words, [middle]):
        if near := [edge for edge in edges if abs(edge - middle) <= len(text) // 6]:
            break
    cut = min(near, key=lambda edge: abs(edge - middle))
    resume = next((edge for edge in (sentences if cut in sentences else words) if cut - repeat <= edge < cut), cut)
    heading = max(edge for edge in sentences if edge <= repeat)
    return [_part(passage, (0, cut)), _part(passage, (0, heading), (resume, len(text)))]


def _part(passage: Passage, *ranges: tuple[int, int]) -> Passage:
    return replace(passage, kept=tuple(piece for start, end in ranges for piece in _in_view(passage, start, end)))


def _in_view(passage: Passage, start: int, end: int) -> list[tuple[int, int]]:
    """The ranges of the view behind a range of the passage's text."""
    pieces, offset = [], 0
    for kept_start, kept_end in passage.kept:
        shift = kept_start - offset
        if (piece := (max(kept_start, start + shift), min(kept_end, end + shift)))[0] < piece[1]:
            pieces.append(piece)
        offset += kept_end - kept_start + len(OMISSION)
    return pieces
