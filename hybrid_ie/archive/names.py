"""Compare names and words, blind to case, accents and punctuation."""

import re
import unicodedata

from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese.names import fits, name_words
from hybrid_ie.portuguese.parties import standard_party


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(unicodedata.normalize("NFC", text)))


def plain(text: str | None) -> str:
    return " ".join(words(text or ""))


def first_numeral(text: str) -> str | None:
    """Its first number in figures: "5206" for "Projeto de Lei 05.206/2019"."""
    found = re.search(r"[0-9]+(?:\.[0-9]{3}(?![0-9]))*", text)
    return (found[0].replace(".", "").lstrip("0") or "0") if found else None


def is_short_for(short: str, full: str | None) -> bool:
    """Whether the words of `short` stand in `full`, in order: "ana sa" is short for "Ana Maria de Sá"."""
    return fits(name_words(plain(short)), name_words(plain(full)))


def is_in_party(wanted: str, party: str | None) -> bool:
    """Whether `party` is the one wanted, by any of its names, or a coalition or list whose name holds it."""
    held = set(words(party or ""))
    return any(name and set(name) <= held for name in (words(wanted), words(standard_party(wanted))))
