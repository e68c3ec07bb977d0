"""Compare names and words, blind to case, accents and punctuation."""

import json
import re
import unicodedata
from functools import lru_cache
from hashlib import sha256

from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese.name_words import TITLES
from hybrid_ie.portuguese.names import fits, name_words
from hybrid_ie.portuguese.parties import standard_party


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(unicodedata.normalize("NFC", text)))


def plain(text: str | None) -> str:
    return " ".join(words(text or ""))


@lru_cache(2**16)
def name_key(name: str) -> tuple[str, ...]:
    """The words that two spellings must share to be one. A title counts only where little else is left."""
    folded = fold(unicodedata.normalize("NFC", name))
    bare = name_words(folded[title.end() :]) if (title := TITLES.match(folded)) else ()
    return bare if len(bare) > 1 else name_words(folded)


def slug(text: str) -> str:
    """Safe in an address and in a file's name."""
    return "-".join(re.findall(r"[a-z0-9]+", plain(text)))[:60].strip("-") or "x"


def short_digest(*parts: object) -> str:
    return sha256(json.dumps(parts).encode()).hexdigest()[:8]


def first_numeral(text: str) -> str | None:
    """Its first number in figures: "5206" for "Projeto de Lei 05.206/2019"."""
    found = re.search(r"[0-9]+(?:\.[0-9]{3}(?![0-9]))*", text)
    return (found[0].replace(".", "").lstrip("0") or "0") if found else None


def is_short_for(short: str, full: str | None) -> bool:
    """Whether the words of `short` stand in `full`, in order: "ana sa" is short for "Ana Maria de Sá"."""
    return fits(name_words(plain(short)), name_words(plain(full)))


def begins(wanted: str, name: str | None) -> bool:
    """Whether the words of `wanted` begin words of `name`, in order: "ana farr" for "Ana Maria Farraia"."""
    beginnings, rest = words(wanted), iter(words(name or ""))
    return bool(beginnings) and all(any(word.startswith(beginning) for word in rest) for beginning in beginnings)


def is_in_party(wanted: str, party: str | None) -> bool:
    """Whether `party` is the one wanted, by any of its names, or a coalition or list whose name holds it."""
    held = set(words(party or ""))
    return any(name and set(name) <= held for name in (words(wanted), words(standard_party(wanted))))
