"""Compare names and words, blind to case, accents and punctuation."""

import re
import unicodedata

from hybrid_ie.text.folding import fold

_PARTICLES = {"da", "das", "de", "do", "dos", "e"}


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(unicodedata.normalize("NFC", text)))


def plain(text: str | None) -> str:
    return " ".join(words(text or ""))


def is_short_for(short: str, full: str | None) -> bool:
    """Whether the words of `short` stand in `full`, in order: "ana sa" is short for "Ana Maria de Sá"."""
    wanted = [word for word in words(short) if word not in _PARTICLES]
    remaining = iter(words(full or ""))
    return bool(wanted) and all(word in remaining for word in wanted)
