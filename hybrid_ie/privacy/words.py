"""A text as a row of words, marks and line ends. Wraps, fill, case and accents make no difference to it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate

from hybrid_ie.core.folding import fold

_CAPITAL = r"(?:[A-ZÀ-ÖØ-Þ][\u0300-\u036f]*)"
_SMALL = r"(?:[^\W\d_ºªA-ZÀ-ÖØ-Þ]+[\u0300-\u036f]*)"
_HYPHENATED = rf"(?:[-\u00ad] ?[\r\n]\s*|[\u00ad\u200b-\u200d\u2060]+)(?={_SMALL})"
_FILL = r"[-_—–=]{3,}"
# A capital starts a new word, as in "AtaAnaSilva.pdf".
_TOKEN = re.compile(
    rf"((?:{_CAPITAL}++{_SMALL}*+|{_SMALL}++)(?:{_HYPHENATED}{_SMALL}++)*+"
    rf"|\d+|(?:[\r\n\f]|{_FILL})(?:\s|{_FILL})*+|\*+|\.+|[^\s_\u00ad\u200b-\u200f\ufeff]|\t)"
)
_LINE_END = re.compile(rf"[\r\n\f]|{_FILL}")
LINE_END = "¶"
_MARKS = {"\t": "|"} | dict.fromkeys("ºª", "°") | dict.fromkeys("–—", "-") | dict.fromkeys("“”«»", '"') | {"’": "'"}


class Words:
    def __init__(self, text: str) -> None:
        self.text = text
        pieces = _TOKEN.split(text)  # gaps and words by turns
        self._edges = list(accumulate(map(len, pieces)))
        self.written = pieces[1::2]
        self.plain = list(map(plain, self.written))

    def __len__(self) -> int:
        return len(self.written)

    def place(self, run: range) -> tuple[int, int]:
        return self._edges[2 * run[0]], self._edges[2 * run[-1] + 1]

    def is_capitalised(self, at: int) -> bool:
        return self.written[at][0].isupper()

    def phrase(self, run: range | None = None) -> tuple[str, ...]:
        """Its words and numbers, without the marks between them."""
        return tuple(word for word in self.plain[slice(run.start, run.stop) if run else slice(None)] if word.isalnum())

    def occurrences(self, phrase: Sequence[str]) -> Iterator[range]:
        for first in self.where.get(phrase[0], ()) if phrase else ():
            rest = (at for at in range(first, len(self)) if self.plain[at].isalnum())
            matched = [at for word, at in zip(phrase, rest, strict=False) if word == self.plain[at]]
            if len(matched) == len(phrase):
                yield range(first, matched[-1] + 1)

    @cached_property
    def where(self) -> dict[str, list[int]]:
        where = defaultdict(list)
        for at, word in enumerate(self.plain):
            where[word].append(at)
        return dict(where)


@lru_cache(1 << 16)
def plain(written: str) -> str:
    if _LINE_END.match(written):
        return LINE_END
    if written in _MARKS:
        return _MARKS[written]
    letters = "".join(filter(str.isalnum, fold(unicodedata.normalize("NFKC", written))))
    return letters or written[0]


@lru_cache(4096)
def phrase_of(text: str) -> tuple[str, ...]:
    return Words(text).phrase()
