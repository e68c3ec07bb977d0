"""Which of a document's names are private, and where else they stand."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from hybrid_ie.privacy.mentions import Mentions, Name
from hybrid_ie.privacy.names import Names, Parts, spelt
from hybrid_ie.privacy.tagged import JOINTS, trimmed
from hybrid_ie.privacy.words import LINE_END


class People:
    """A name is public if it is a member's, or if the document gives it an office and never a private part."""

    def __init__(self, mentions: Mentions, members: Sequence[Names]) -> None:
        self._members = members
        self._verdicts: dict[tuple[Parts, str | None], bool] = {}
        self._officials = Names(name.words for name in mentions.names if name.role == "official")
        self._citizens = Names(
            name.words for name in mentions.names if name.role == "citizen" and not self._is_member(name)
        )
        self._private = Names(name.words for name in self._judged(mentions)[0])

    def private_runs(self, mentions: Mentions) -> list[range]:
        """In the document, or in other words that go with it."""
        private, public = self._judged(mentions)
        spared = {at for name in public for at in name.run}
        return [*(_whole(name.run, mentions, spared) for name in private), *self._recurrences(mentions, spared)]

    def member_runs(self, mentions: Mentions) -> list[range]:
        return [name.run for name in self._judged(mentions)[1] if self._is_member(name)]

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
        return any(members.has_spelt(name.words) for members in self._members)

    def _is_public(self, name: Name) -> bool:
        if (key := (name.words, name.role)) not in self._verdicts:
            self._verdicts[key] = self._may_stay(name)
        return self._verdicts[key]

    def _may_stay(self, name: Name) -> bool:
        if name.role != "official" and self._citizens.has(name.words):
            return False
        if self._is_member(name):
            return True
        if name.role == "official":
            return len(name.words) == 1 or not self._citizens.has_longer(name.words)
        return self._officials.has_longer(name.words) and not self._citizens.has_longer(name.words)

    def _recurrences(self, mentions: Mentions, spared: set[int]) -> Iterator[range]:
        words = mentions.words
        private = self._private.words()
        distinct = list(words.where) if private else []
        places = (at for word in distinct if spelt(word) in private for at in words.where[word])
        for first in sorted(set(places) - spared):
            taken = [first]
            for at in range(first + 1, len(words)):
                if words.plain[at] in JOINTS:
                    continue
                so_far = [spelt(words.plain[each]) for each in (*taken, at)]
                if at in spared or not so_far[-1].isalpha() or not self._private.has_longer(so_far):
                    break
                taken.append(at)
            if self._is_a_name_again(taken, mentions):
                yield range(first, taken[-1] + 1)
        for word in distinct:
            if len(word) > 6 and self._private.has_glued(spelt(word)):
                yield from (range(at, at + 1) for at in words.where[word])

    def _is_a_name_again(self, taken: list[int], mentions: Mentions) -> bool:
        """One word of it, or two ordinary ones, may be there by chance. Only a citizen's is hidden in a firm's too."""
        words = mentions.words
        plain = tuple(spelt(words.plain[at]) for at in taken)
        is_rare = any(not mentions.is_ordinary(at) and len(words.plain[at]) > 2 for at in taken)
        if mentions.is_of_a_thing(taken[0]) and not (len(taken) > 1 and self._citizens.has_longer(plain)):
            return False
        if len(taken) > 1:
            return is_rare or all(map(words.is_capitalised, taken))
        return is_rare and words.is_capitalised(taken[0]) and not any(each.has(plain) for each in self._members)


def _whole(run: range, mentions: Mentions, spared: set[int]) -> range:
    """With the words at its edges that may be more of it, unless they are a public name's."""
    has_more_before = run.start > 0 and (mentions.is_unknown(run.start - 1) or mentions.is_given_name(run.start - 1))
    longer = mentions.carried_on(range(run.start - has_more_before, run.stop))
    return longer if spared.isdisjoint(longer) else run


def _listed(name: Name, mentions: Mentions) -> list[Name]:
    """The names that were read as one, if it parts into whole ones."""
    words = mentions.words
    between = groupby(name.run, lambda at: words.plain[at] in ("e", LINE_END, ",", ";"))
    pieces = [list(piece) for is_gap, piece in between if not is_gap]
    runs = [trimmed(words, range(piece[0], piece[-1] + 1)) for piece in pieces]
    return [mentions.name(run) for run in runs] if all(len(run) > 1 for run in runs) else [name]
