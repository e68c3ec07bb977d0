"""A set of full names, to be found by their short forms."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from hybrid_ie.portuguese.names import fits, name_words, spells

Parts = tuple[str, ...]


@lru_cache(1 << 16)
def spelt(word: str) -> str:
    """As it stands in the parts of a name, where "souza" is "sousa"."""
    return "".join(name_words(word)) or word


class Names:
    def __init__(self, names: Iterable[Parts] = ()) -> None:
        self._with_word: dict[str, set[Parts]] = defaultdict(set)
        for name in names:
            for word in name:
                self._with_word[word].add(name)

    @classmethod
    def written(cls, names: Iterable[str]) -> "Names":
        return cls(map(name_words, names))

    def words(self) -> Collection[str]:
        return self._with_word.keys()

    def has(self, name: Parts) -> bool:
        return bool(name) and name in self._with_word.get(name[0], ())

    def has_longer(self, short: Sequence[str]) -> bool:
        """Whether it is one of them, or short for one."""
        fewest = min((self._with_word.get(word, set()) for word in short if len(word) > 1), key=len, default=set())
        return any(fits(short, full) for full in fewest)

    def has_spelt(self, pieces: Parts) -> bool:
        """The same, even with misplaced spaces."""
        candidates = {full for word in pieces for full in self._with_word.get(word, ())}
        return self.has_longer(pieces) or any(spells(" ".join(pieces), full) for full in candidates)

    def has_glued(self, word: str) -> bool:
        """Whether it is two or more words of one of them, as in "anasilva.pdf"."""
        starts = {full for end in range(3, len(word) - 1) for full in self._with_word.get(word[:end], ())}
        return any(spells(f"{word[0]} {word[1:]}", full) and word not in full for full in starts)
