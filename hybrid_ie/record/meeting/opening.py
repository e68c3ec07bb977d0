"""The start of a minute, where the meeting and its attendance are set out."""

import re
import unicodedata

from hybrid_ie.core.document import Quote
from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Fact
from hybrid_ie.text.view import View

_LONGEST = 15_000
_GAP = re.compile(r"(?<=\S)(?:\s{3,}+|(?= ?\r?[\t\n])\s++)(?=\S)")
_SHORT_LINE = 48
_LIST_LINE = re.compile(r"[A-Z][^,\n]{3,60}:\s*\n|[•*|]|\d{1,3}[.)] |(?:Lista|Presen|Falt|Ausen|Expedi)[^,\n]{0,30}:")
_UNFINISHED = re.compile(r"(?:,|\b(?:d[aeo]s?|e|[ao]s?|pel[ao]s?|por|com))$", re.I)


class Opening:
    """`text` is the view's, with a tab between the cells of a table and a line to each entry of a list."""

    def __init__(self, view: View) -> None:
        self.view = view
        characters = list(view.text[:_LONGEST])
        source_end = view.quote(0, len(characters)).end if characters else 0
        for gap in _GAP.finditer(view.source, 0, source_end):
            if "\n" not in gap[0] or self._ends_entry(gap):
                start, end = view.locate(Quote(start=gap.start(), end=gap.end(), text=gap[0]))
                if characters[start:end] == [" "]:
                    characters[start] = "\n" if "\n" in gap[0] else "\t"
        self.text = "".join(characters)
        self.plain = fold(self.text)

    def fact(self, start: int, end: int, value: str) -> Fact:
        return Fact(**dict(self.view.quote(start, end)), value=value)

    def _ends_entry(self, gap: re.Match[str]) -> bool:
        """The view may take a list's line for a wrapped one, which would run two names together."""
        source = self.view.source
        line = source[max(0, gap.start() - 200) : gap.start()].rpartition("\n")[2]
        line = unicodedata.normalize("NFC", line)
        if _UNFINISHED.search(line[-8:]) or source[gap.end()].islower():
            return False
        is_entry = len(line) < _SHORT_LINE and not line.endswith(".") and ", " not in line
        return is_entry or "\t" in line or bool(_LIST_LINE.match(source, gap.end()))
