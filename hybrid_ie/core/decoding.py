"""Bytes to text."""

import re

from hybrid_ie.core.errors import Unreadable
from hybrid_ie.core.messages import say

# Left free, the library takes Portuguese for Windows-1250 and turns "não" into "năo".
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_MISREAD_UTF8 = re.compile("Ã[¡¢£§©ª\xad³´µº]")


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # 10 ms, which a PDF is spared

    # Dash fill looks like a wrong encoding to the library, so no amount of it may rule one out.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    best = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    if best is None:
        raise Unreadable("corrupt", say("unknown_encoding"))
    if best.encoding == "cp1252" and _MISREAD_UTF8.search(str(best)):
        raise Unreadable("corrupt", say("mixed_encodings"))
    return str(best)
