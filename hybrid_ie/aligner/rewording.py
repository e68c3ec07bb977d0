"""Whether a difference between a quote and the text leaves the meaning alone."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel
from rapidfuzz.distance import OSA

from hybrid_ie.aligner.words import Words, word_key
from hybrid_ie.settings_files import read_settings


class Vocabulary(BaseModel):
    minor: frozenset[str]
    decisive: frozenset[str]
    reversing_prefixes: list[str]
    decisive_stems: tuple[str, ...]


@cache
def _vocabulary() -> Vocabulary:
    return read_settings(Path(str(files("hybrid_ie_prompts") / "vocabulary.yaml")), Vocabulary)


class Stretch(NamedTuple):
    """A range of words, possibly empty."""

    words: Words
    first: int
    stop: int

    @property
    def keys(self) -> list[str]:
        return self.words.keys[self.first : self.stop]

    @property
    def length(self) -> int:
        """In words as they are written, between spaces."""
        return len(self.words.text[slice(*self.words.place(self.first, self.stop))].split()) if self.keys else 0


def is_harmless(said: Stretch, written: Stretch, *, loose: bool) -> bool:
    vocabulary = _vocabulary()
    keys = said.keys + written.keys
    if vocabulary.minor.issuperset(keys):
        return True
    if not loose or not vocabulary.decisive.isdisjoint(keys):
        return False
    if not said.keys:
        return True
    if _may_name(written, written.words) or _may_name(said, written.words):
        return False
    quoted, original = "".join(said.keys), "".join(written.keys)
    if any(quoted == prefix + original or original == prefix + quoted for prefix in vocabulary.reversing_prefixes):
        return False
    stems = vocabulary.decisive_stems
    if quoted.startswith(stems) and original.startswith(stems):
        return quoted[:4] == original[:4] and OSA.distance(quoted, original) <= 2
    return True


def _may_name(stretch: Stretch, text: Words) -> bool:
    """Whether it holds a number, a mask or what may be a proper name."""
    written = stretch.words.written
    for at in range(stretch.first, stretch.stop):
        word = written[at]
        if word.islower() or word_key(word) in _vocabulary().minor:
            continue
        # Among capitals a name looks like any word, so only one that the text also has in lower case is plain.
        among_capitals = all(near.isupper() for near in written[max(0, at - 1) : at + 2])
        if not among_capitals or not any(
            text.written[same].islower() for same in text.positions.get(word_key(word), ())
        ):
            return True
    return False
