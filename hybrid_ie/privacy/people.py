"""Which of a document's names are private, and where else they stand."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from hybrid_ie.portuguese.names import fits, name_words, spells
from hybrid_ie.privacy.mentions import JOINTS, Mentions, Name, trimmed
from hybrid_ie.privacy.words import LINE_END

Parts = tuple[str, ...]


class Names:
    """Full names, to be found by their short forms."""

    def __init__(self, names: Iterable[Parts] = ()) -> None:
        self._with_word: dict[str, set[Parts]] = defaultdict(set)
        for name in names:
            for word in name:
                self._with_word[word].add(name)

    @classmethod
    def written(cls, names: Iterable[str]) -> "Names":
        return cls(map(name_words, names))

    def words(self) -> Iterable[str]:
        return self._with_word.keys()

    def has(self, name: Parts) -> bool:
        return bool(name) and name in self._with_word.get(name[0], ())

    def has_longer(self, short: Sequence[str]) -> bool:
        """Whether it is one of them, or short for one, even with misplaced spaces."""
        candidates = {full for word in short for full in self._with_word.get(word, ())}
        return any(fits(short, full) or spells(" ".join(short), full) for full in candidates)

    def has_glued(self, word: str) -> bool:
        """Whether it is two or more words of one of them, as in "anasilva.pdf"."""
        starts = {full for end in range(3, len(word) - 1) for full in self._with_word.get(word[:end], ())}
        return any(spells(f"{word[0]} {word[1:]}", full) and word not in full for full in starts)


class People:
    """A name is public if it is a member's, or if the document gives it an office and never a private part."""

    def __init__(self, mentions: Mentions, members: Sequence[Names]) -> None:
        self._members = members
        self._officials = Names(name.words for name in mentions.names if name.role == "official")
        self._citizens = Names(
            name.words for name in mentions.names if name.role == "citizen" and not self._is_member(name)
        )
        self._private = Names(name.words for name in self._judged(mentions)[0])

    def private_runs(self, mentions: Mentions) -> list[range]:
        """In the document, or in other words that go with it."""
        private, public = self._judged(mentions)
        spared = {at for name in public for at in name.run}
        return [*(name.run for name in private), *self._recurrences(mentions, spared)]

    def _judged(self, mentions: Mentions) -> tuple[list[Name], list[Name]]:
        private: list[Name] = []
        public: list[Name] = []
        for whole in mentions.names:
            for name in [whole] if self._is_public(whole) else _listed(whole, mentions):
                (public if self._is_public(name) else private).append(name)
        return private, public

    def _is_member(self, name: Name) -> bool:
        """An applicant may well bear a part of a member's name."""
        if name.role == "citizen":
            return any(members.has(name.words) for members in self._members)
        return any(members.has_longer(name.words) for members in self._members)

    def _is_public(self, name: Name) -> bool:
        if name.role != "official" and self._citizens.has(name.words):
            return False
        if self._is_member(name):
            return True
        if name.role == "official":
            return len(name.words) == 1 or not self._citizens.has_longer(name.words)
        return self._officials.has_longer(name.words) and not self._citizens.has_longer(name.words)

    def _recurrences(self, mentions: Mentions, spared: set[int]) -> Iterator[range]:
        words = mentions.words
        places = sorted(at for word in self._private.words() for at in words.where.get(word, ()) if at not in spared)
        for first in places:
            taken = [first]
            for at in range(first + 1, len(words)):
                if words.plain[at] not in JOINTS:
                    if at in spared or not self._private.has_longer([words.plain[each] for each in (*taken, at)]):
                        break
                    taken.append(at)
            if _is_a_name_again(taken, mentions):
                yield range(first, taken[-1] + 1)
        for word in words.where:
            if len(word) > 6 and self._private.has_glued(word):
                yield from (range(at, at + 1) for at in words.where[word])


def _is_a_name_again(taken: list[int], mentions: Mentions) -> bool:
    """One word of a private name, or two ordinary ones, may be there by chance."""
    words = mentions.words
    rare = [at for at in taken if not mentions.is_ordinary(at) and len(words.plain[at]) > 2]
    if len(taken) > 1:
        return bool(rare) or all(map(words.is_capitalised, taken))
    return bool(rare) and words.is_capitalised(taken[0]) and not mentions.is_of_a_thing(taken[0])


def _listed(name: Name, mentions: Mentions) -> list[Name]:
    """The names that were read as one, if it parts into whole ones."""
    words = mentions.words
    between = groupby(name.run, lambda at: words.plain[at] in ("e", LINE_END, ",", ";"))
    pieces = [list(piece) for is_gap, piece in between if not is_gap]
    runs = [trimmed(words, range(piece[0], piece[-1] + 1)) for piece in pieces]
    return [mentions.name(run) for run in runs] if all(len(run) > 1 for run in runs) else [name]
