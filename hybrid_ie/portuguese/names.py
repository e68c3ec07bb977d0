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
    plain = re.sub(r"\bm\.?ª", "maria", fold(name))
    plain = _OLD_SPELLING.sub(lambda old: _OLD_SPELLINGS[old[0]], plain)
    return tuple(word for word in re.findall(r"\w+", plain) if word not in PARTICLES and word != "e")


def fits(short: Sequence[str], full: Sequence[str]) -> bool:
    """Whether the words of `short` are all in `full`, in order. An initial fits any word that it starts."""
    rest = iter(full)
    return bool(short) and all(any(word in (other, other[0]) for other in rest) for word in short)


def proper_case(name: str) -> str:
    """A name in capitals, "ANA DOS REIS", as "Ana dos Reis"."""
    name = " ".join(name.split())
    return re.sub(r"\b(?:D[aeo]s?|E)(?= )", lambda word: word[0].lower(), name.title()) if name.isupper() else name
