"""Compare people's names. Old spellings are forgiven; misspellings are not, since they may be someone else."""

import re
from collections.abc import Sequence
from functools import lru_cache

from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese.name_words import PARTICLES

_OLD_SPELLINGS = {"z": "s", "y": "i", "ph": "f", "th": "t", "ct": "t", "pt": "t", "ll": "l", "tt": "t", "nn": "n"}
_OLD_SPELLING = re.compile("|".join(_OLD_SPELLINGS))


@lru_cache(maxsize=4096)
def name_words(name: str) -> tuple[str, ...]:
    return tuple(word for word in _pieces(name) if word not in PARTICLES and word != "e")


def fits(short: Sequence[str], full: Sequence[str]) -> bool:
    """Whether the words of `short` are all in `full`, in order. An initial fits any word that it starts."""
    rest = iter(full)
    return bool(short) and all(any(word in (other, other[0]) for other in rest) for word in short)


def proper_case(name: str) -> str:
    """A name in capitals, "ANA DOS REIS", as "Ana dos Reis"."""
    name = " ".join(name.split())
    return re.sub(r"\b(?:D[aeo]s?|E)(?= )", lambda word: word[0].lower(), name.title()) if name.isupper() else name


def spells(written: str, full: Sequence[str]) -> bool:
    """Whether `written` is a form of the name `full` once misplaced spaces are ignored, as in "Gil berto Freitas"."""
    pieces = _pieces(written)
    return len(pieces) > 1 and _is_made_of("".join(pieces), tuple(full))


@lru_cache(maxsize=4096)
def _is_made_of(letters: str, words: tuple[str, ...]) -> bool:
    """Whether the letters are some of the words, in order, with or without particles before each."""
    for at, word in enumerate(words):
        for start in (particle + word for particle in ("", "e", *PARTICLES)):
            if letters == start or (letters.startswith(start) and _is_made_of(letters[len(start) :], words[at + 1 :])):
                return True
    return False


def _pieces(name: str) -> list[str]:
    plain = fold(name).replace("m.ª", "mª").replace("mª", "maria")
    return re.findall(r"\w+", _OLD_SPELLING.sub(lambda old: _OLD_SPELLINGS[old[0]], plain))
