"""Bytes to text."""

from charset_normalizer import from_bytes

from hybrid_ie.readers.errors import Unreadable

# Left free, the library takes Portuguese for Windows-1250 and turns "não" into "năo".
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "cp1252"]


def decode(data: bytes) -> str:
    # Dash fill looks like a wrong encoding to the library, so no amount of it may rule one out.
    best = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False).best()
    if best is None:
        raise Unreadable("corrupt", "not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8")
    return str(best)
