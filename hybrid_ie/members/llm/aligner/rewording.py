"""Whether a difference between a quote and the text leaves the meaning alone."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel
from rapidfuzz.distance import OSA

from hybrid_ie.core.settings_files import read_settings
from hybrid_ie.members.llm.aligner.words import Words, word_key

_PROMPTS = Path(str(files("hybrid_ie_prompts")))
_SHORTEST_TO_MISSPELL = 6
_LONGEST_BINDING = 20


class Vocabulary(BaseModel):
    minor: frozenset[str]
    decisive: frozenset[str]
    binding: tuple[str, ...]
    reversing_prefixes: list[str]
    decisive_stems: tuple[str, ...]


@cache
def _vocabulary() -> Vocabulary:
    return read_settings(_PROMPTS / "vocabulary.yaml", Vocabulary)


@cache
def _ordinary_words() -> frozenset[str]:
    lines = (_PROMPTS / "ordinary_words.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


class Stretch(NamedTuple):
    """A range of words, possibly empty."""

    words: Words
    first: int
    stop: int

    @property
    def keys(self) -> list[str]:
        return self.words.keys[self.first : self.stop]

    @property
    def written(self) -> list[str]:
        return self.words.written[self.first : self.stop]

    @property
    def length(self) -> int:
        """In words as they are written, between spaces."""
        return len(self.words.text[slice(*self.words.place(self.first, self.stop))].split()) if self.keys else 0


def is_tail(text: str, start: int) -> bool:
    """Whether what starts here is only the end of a title or a number."""
    return text[max(0, start - _LONGEST_BINDING) : start].lower().endswith(_vocabulary().binding)


def is_harmless(said: Stretch, written: Stretch) -> bool:
    vocabulary = _vocabulary()
    keys = said.keys + written.keys
    if vocabulary.minor.issuperset(keys):
        return True
    if not vocabulary.decisive.isdisjoint(keys):
        return False
    if not said.keys:
        return True
    quoted, original = "".join(said.keys), "".join(written.keys)
    if not (quoted + original).isalpha() or _reverses(quoted, original):
        return False
    if not written.keys:
        # An added word may be a name that lost its capital.
        return all(map(_is_plain, said.written)) and (vocabulary.minor | _ordinary_words()).issuperset(said.keys)
    if _is_slip(quoted, original):
        return True
    if all(map(_is_plain, said.written + written.written)):
        return True
    # A capital may start a name, so one side must be plainly none, and the other an ordinary word.
    if all(map(_is_plain, written.written)):
        return vocabulary.minor.issuperset(written.keys) and _ordinary_words().issuperset(said.keys)
    has_capitals = not said.words.text.islower()
    return has_capitals and all(map(_is_plain, said.written)) and _ordinary_words().issuperset(written.keys)


def _is_plain(word: str) -> bool:
    return word.islower() or word_key(word) in _vocabulary().minor


def _is_slip(quoted: str, original: str) -> bool:
    """A plural, or one letter amiss that makes no other word. Not the last letter, which tells the gender."""
    if OSA.distance(quoted, original) > 1:
        return False
    ordinary = _ordinary_words()
    if original in _vocabulary().minor or (original in ordinary and quoted.rstrip("s") == original.rstrip("s")):
        return True
    misspelt = quoted not in ordinary and quoted[-1:] == original[-1:]
    return misspelt and original in ordinary and len(original) >= _SHORTEST_TO_MISSPELL


def _reverses(quoted: str, original: str) -> bool:
    vocabulary = _vocabulary()
    if any(quoted == prefix + original or original == prefix + quoted for prefix in vocabulary.reversing_prefixes):
        return True
    stems = [next(filter(word.startswith, vocabulary.decisive_stems), None) for word in (quoted, original)]
    return None not in stems and stems[0] != stems[1]
