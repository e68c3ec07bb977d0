"""A text's words, with what the network and its vocabulary say of each."""

from collections.abc import Callable, Iterator

import numpy as np

from hybrid_ie.portuguese.name_words import PARTICLES, TITLES
from hybrid_ie.portuguese.roles import IN_OFFICE
from hybrid_ie.privacy.finder import ADDRESS, THING, bundled_finder
from hybrid_ie.privacy.vocabulary import GIVEN, ORDINARY, SURNAME
from hybrid_ie.privacy.words import LINE_END, Words

# A run needs one word that is likely, and takes in neighbours that are merely possible: half a name is a leak.
LIKELY, POSSIBLE, SURE = 0.2, 0.1, 0.6
JOINTS = PARTICLES | {"e", LINE_END, "-", "'"}
_LONGEST_ABBREVIATION = 4


class Tagged:
    def __init__(self, words: Words) -> None:
        finder = bundled_finder()
        self.words = words
        self.chances = finder.chances(words)
        self._kinds = finder.vocabulary.kinds

    def kinds(self, at: int) -> str:
        """Empty for a word that the vocabulary lacks."""
        return self._kinds.get(self.words.plain[at], "")

    def places_of(self, is_wanted: Callable[[str], object]) -> list[int]:
        return sorted(at for word, places in self.words.where.items() if is_wanted(word) for at in places)

    def is_listed_name(self, word: str) -> bool:
        kinds = self._kinds.get(word, "")
        return GIVEN in kinds or SURNAME in kinds

    def is_ordinary(self, at: int) -> bool:
        return ORDINARY in self.kinds(at)

    def is_of_a_thing(self, at: int) -> bool:
        return bool(self.chances[at, THING] + self.chances[at, ADDRESS] > 1 - SURE)

    def is_unknown(self, at: int) -> bool:
        word = self.words.plain[at]
        is_known = word in self._kinds or TITLES.fullmatch(word) or IN_OFFICE.match(word)
        return self.words.is_capitalised(at) and len(word) > 3 and not is_known

    def is_given_name(self, at: int) -> bool:
        return self.words.is_capitalised(at) and GIVEN in self.kinds(at) and not self.is_ordinary(at)

    def may_be_surname(self, at: int) -> bool:
        return self.words.is_capitalised(at) and (not self.kinds(at) or self.is_listed_name(self.words.plain[at]))

    def ends_a_sentence(self, at: int) -> bool:
        plain = self.words.plain
        return plain[at] == "." and len(plain[at - 1]) > _LONGEST_ABBREVIATION

    def runs(self, chances: np.ndarray) -> Iterator[range]:
        edges = np.flatnonzero(np.diff(chances >= POSSIBLE, prepend=False, append=False))
        for start, stop in edges.reshape(-1, 2).tolist():
            if chances[start:stop].max() >= LIKELY and (run := trimmed(self.words, range(start, stop))):
                yield run

    def carried_on(self, run: range) -> range:
        """With the words after it that may be more of the same name, even past a particle or a wrap."""
        stop = run.stop
        for at in range(run.stop, len(self.words)):
            if self.words.plain[at] not in PARTICLES and self.words.plain[at] != LINE_END:
                if not self._may_go_on(at):
                    break
                stop = at + 1
        return range(run.start, stop)

    def _may_go_on(self, at: int) -> bool:
        if not self.is_ordinary(at):
            return self.is_unknown(at) or (self.words.is_capitalised(at) and self.is_listed_name(self.words.plain[at]))
        # Any word may be a surname, where its capital is not that of a line or a heading.
        return self.words.written[at].istitle() and self.words.plain[at - 1] in PARTICLES


def trimmed(words: Words, run: range) -> range:
    """Without marks and particles at its ends, or an article before it."""
    solid = [at for at in run if words.plain[at].isalnum() and words.plain[at] not in JOINTS]
    if len(solid) > 1 and words.plain[solid[0]] in ("a", "o") and words.plain[solid[0] + 1] != ".":
        del solid[0]
    return range(solid[0], solid[-1] + 1) if solid else range(0)
