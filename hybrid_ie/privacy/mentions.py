"""Join the network's word-by-word chances into names and addresses."""

from collections.abc import Iterator
from itertools import dropwhile, pairwise
from typing import Literal, NamedTuple

import numpy as np

from hybrid_ie.portuguese.addresses import LIVES_AT, WAYS
from hybrid_ie.portuguese.identifiers import PARTICULARS
from hybrid_ie.portuguese.name_words import PARTICLES, TITLES
from hybrid_ie.portuguese.names import name_words
from hybrid_ie.portuguese.roles import IN_OFFICE
from hybrid_ie.privacy.addresses import numbered_addresses
from hybrid_ie.privacy.details import numbers_in
from hybrid_ie.privacy.finder import ADDRESS, CITIZEN, OFFICIAL, PERSON, THING, bundled_finder
from hybrid_ie.privacy.vocabulary import GIVEN, ORDINARY, SURNAME
from hybrid_ie.privacy.words import LINE_END, Words

# A run needs one word that is likely, and takes in neighbours that are merely possible: half a name is a leak.
_LIKELY, _POSSIBLE = 0.2, 0.1
_SURE = 0.6
_OFFICE_BEFORE, _OFFICE_AFTER, _LIST_GAP = 14, 8, 8  # in words and marks
JOINTS = PARTICLES | {"e", LINE_END, "-", "'"}
_BEFORE_NICKNAME, _LONGEST_NICKNAME = {",", "(", "o", "a", "vulgo", LINE_END}, 4


class Name(NamedTuple):
    run: range
    words: tuple[str, ...]
    citizen: float  # the chance that the words around it say so
    official: float

    @property
    def role(self) -> Literal["citizen", "official"] | None:
        return "citizen" if self.citizen > _SURE else "official" if self.official > _SURE else None


class Mentions:
    def __init__(self, words: Words) -> None:
        finder = bundled_finder()
        self.words = words
        self._kinds = finder.vocabulary.kinds
        self._chances = finder.chances(words)
        self.numbers = list(numbers_in(words.text))
        self.addresses = [self._with_its_way(run) for run in self._runs(self._address()) if self._names_a_place(run)]
        self.addresses += numbered_addresses(words)
        self._in_office: set[int] = set()
        self.names: list[Name] = []
        for run in self._runs(self._person()):
            if any(map(self._marks_a_name, run)):
                self._note_office(run := self._with_its_edges(run))
                self.names.append(self.name(run))

    def name(self, run: range) -> Name:
        citizen, official = self._chances[run.start : run.stop, [CITIZEN, OFFICIAL]].mean(0).tolist()
        words = name_words(" ".join(dropwhile(TITLES.fullmatch, self.words.phrase(run))))
        return Name(run, words, citizen, official if run[0] in self._in_office else 0.0)

    def is_ordinary(self, at: int) -> bool:
        return ORDINARY in self._kinds.get(self.words.plain[at], "")

    def is_of_a_thing(self, at: int) -> bool:
        return bool(self._chances[at, THING] + self._chances[at, ADDRESS] > 1 - _SURE)

    def _note_office(self, run: range) -> None:
        """The network sees too little of a long list to know what it lists, so it needs an office at its head."""
        near = self.words.plain[max(run.start - _OFFICE_BEFORE, 0) : run.stop + _OFFICE_AFTER]
        last = self.names[-1] if self.names else None
        goes_on = last and last.role == "official" and run.start - last.run.stop <= _LIST_GAP
        if goes_on or any(map(IN_OFFICE.match, near)):
            self._in_office.update(run)

    def _with_its_edges(self, run: range) -> range:
        """An unknown word in capitals that touches a name is part of it."""
        before = run.start - 1 - (self.words.plain[run.start - 1] == LINE_END)
        first = before if before >= 0 and self._is_unknown(before) else run.start
        return range(first, run.stop + (run.stop < len(self.words) and self._is_unknown(run.stop)))

    def _is_unknown(self, at: int) -> bool:
        word = self.words.plain[at]
        is_known = word in self._kinds or TITLES.fullmatch(word) or IN_OFFICE.match(word)
        return self.words.written[at].istitle() and len(word) > 3 and not is_known

    def _person(self) -> np.ndarray:
        """The fail-safe: a given name and a word like a surname are a person, unless read as something else."""
        person, words = self._chances[:, PERSON].copy(), self.words
        given = [word for word in words.where if self._kinds.get(word, "").startswith(GIVEN)]
        for first in (at for word in given for at in words.where[word]):
            if person[first] < _LIKELY and words.is_capitalised(first) and not self._is_something_else(first):
                last = next((at for at in range(first + 1, len(words)) if words.plain[at] not in JOINTS), first)
                if last > first and self._may_be_surname(last):
                    person[first : last + 1] = _LIKELY
        for run in (*self._before_particulars(), *self._nicknames(person)):
            person[run.start : run.stop] = np.maximum(person[run.start : run.stop], _LIKELY)
        return person

    def _before_particulars(self) -> Iterator[range]:
        """Whoever has a tax number, a birth or a home is a person, however rare the name."""
        words = self.words
        for comma in words.where.get(",", ()):
            if PARTICULARS.match(" ".join([*words.phrase(range(comma, comma + 10)), ""])):
                first = comma
                while first and (words.plain[first - 1] in JOINTS or self._may_be_in_a_name(first - 1)):
                    first -= 1
                if len(run := trimmed(words, range(first, comma))) > 1:
                    yield run

    def _nicknames(self, person: np.ndarray) -> Iterator[range]:
        """A few words in quotation marks right after a name."""
        plain = self.words.plain
        for opening, closing in pairwise(self.words.where.get('"', ())):
            before = next((at for at in reversed(range(opening)) if plain[at] not in _BEFORE_NICKNAME), None)
            is_short = 1 < closing - opening <= _LONGEST_NICKNAME + 1
            if is_short and before is not None and person[before] >= _LIKELY and plain[opening + 1].isalpha():
                yield range(opening + 1, closing)

    def _may_be_in_a_name(self, at: int) -> bool:
        return self._may_be_surname(at) or (self.words.is_capitalised(at) and not self.is_ordinary(at))

    def _is_something_else(self, at: int) -> bool:
        return self.is_ordinary(at) or self.is_of_a_thing(at)

    def _marks_a_name(self, at: int) -> bool:
        """Initials, and small words that the vocabulary lacks, are no name by themselves."""
        word = self.words.plain[at]
        return len(word) > 1 and (self.words.is_capitalised(at) or GIVEN in self._kinds.get(word, ""))

    def _with_its_way(self, address: range) -> range:
        """It takes in the start of the street's name, which is read as a place's until the rest shows otherwise."""
        first = address.start
        while first and self._chances[first - 1, THING] > _LIKELY and self.words.plain[first - 1] not in ",;:-":
            first -= 1
        return trimmed(self.words, range(first, address.stop))

    def _names_a_place(self, run: range) -> bool:
        return any(map(self._marks_a_name, run)) or any(WAYS.fullmatch(self.words.plain[at]) for at in run)

    def _address(self) -> np.ndarray:
        """The fail-safe: a street where someone is said to live is a home, whatever else it is read as."""
        address, plain = self._chances[:, ADDRESS].copy(), self.words.plain
        named = self._chances[:, [PERSON, ADDRESS, THING]].sum(1) > _POSSIBLE
        for first in (at for word in self.words.where if WAYS.fullmatch(word) for at in self.words.where[word]):
            if address[first] < _LIKELY and any(map(LIVES_AT.fullmatch, plain[max(first - 3, 0) : first])):
                ends = (at for at in range(first + 1, len(plain)) if not named[at] and plain[at].isalpha())
                address[first : next((at for at in ends if plain[at] not in {*JOINTS, "n"}), len(plain))] = _LIKELY
        return address

    def _may_be_surname(self, at: int) -> bool:
        kinds = self._kinds.get(self.words.plain[at], SURNAME)
        return self.words.is_capitalised(at) and (SURNAME in kinds or GIVEN in kinds)

    def _runs(self, chances: np.ndarray) -> Iterator[range]:
        edges = np.flatnonzero(np.diff(chances >= _POSSIBLE, prepend=False, append=False))
        for start, stop in edges.reshape(-1, 2).tolist():
            if chances[start:stop].max() >= _LIKELY and (run := trimmed(self.words, range(start, stop))):
                yield run


class FileMentions(Mentions):
    """A file's name gives little to judge by: listed names are people, and unknown words and figures are codes."""

    def _is_something_else(self, at: int) -> bool:
        return False

    def _marks_a_name(self, at: int) -> bool:
        return not {GIVEN, SURNAME}.isdisjoint(self._kinds.get(self.words.plain[at], ""))

    def _names_a_place(self, run: range) -> bool:
        return any(WAYS.fullmatch(self.words.plain[at]) for at in run)


def trimmed(words: Words, run: range) -> range:
    """Without marks and particles at its ends, or an article before it."""
    solid = [at for at in run if words.plain[at].isalnum() and words.plain[at] not in JOINTS]
    if len(solid) > 1 and words.plain[solid[0]] in ("a", "o") and words.plain[solid[0] + 1] != ".":
        del solid[0]
    return range(solid[0], solid[-1] + 1) if solid else range(0)
