"""Struck-through text is what a clerk has corrected, so it is left out, and the reader says so."""

import re

from hybrid_ie.core.messages import say

_FILL = re.compile(r"[-–—_=.\s]*")  # a line is often ruled to its end by striking out spaces
_QUOTED = 40  # characters


class Struck:
    def __init__(self) -> None:
        self._texts: list[str] = []

    def leave_out(self, text: str) -> str:
        """What takes its place: a space if it had one, so that the words on either side stay apart."""
        if not _FILL.fullmatch(text):
            self._texts.append(text)
        return " " if any(map(str.isspace, text)) else ""

    @property
    def warnings(self) -> list[str]:
        if not self._texts:
            return []
        first = " ".join(self._texts[0].split())[:_QUOTED]
        return [say("struck_text", words=first)]
