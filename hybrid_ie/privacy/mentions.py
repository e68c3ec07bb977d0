"""Join the network's word-by-word chances, and the fail-safes, into names and addresses."""

from itertools import dropwhile
from typing import Literal, NamedTuple

from hybrid_ie.portuguese.addresses import WAYS
from hybrid_ie.portuguese.name_words import TITLES
from hybrid_ie.portuguese.names import name_words
from hybrid_ie.privacy.addresses import numbered_addresses
from hybrid_ie.privacy.details import numbers_in
from hybrid_ie.privacy.finder import ADDRESS, CITIZEN, OFFICIAL, THING
from hybrid_ie.privacy.offices import follows_in_a_list, has_office, has_private_part
from hybrid_ie.privacy.strangers import person_chances
from hybrid_ie.privacy.tagged import LIKELY, SURE, Tagged, trimmed
from hybrid_ie.privacy.vocabulary import GIVEN
from hybrid_ie.privacy.words import LINE_END, Words


class Name(NamedTuple):
    run: range
    words: tuple[str, ...]
    citizen: float  # the chance that the words around it say so
    official: float

    @property
    def role(self) -> Literal["citizen", "official"] | None:
        return "citizen" if self.citizen > SURE else "official" if self.official > SURE else None


class Mentions(Tagged):
    _things_stay = True

    def __init__(self, words: Words) -> None:
        super().__init__(words)
        self.numbers = list(numbers_in(words.text))
        read = filter(self._names_a_place, self.runs(self.chances[:, ADDRESS]))
        self.addresses = [*map(self._with_its_way, read), *numbered_addresses(words)]
        self._in_office: set[int] = set()
        self.names: list[Name] = []
        for run in self.runs(person_chances(self, things_stay=self._things_stay)):
            if any(map(self._marks_a_name, run)):
                self._note_office(run := self._with_its_edges(run))
                self.names.append(self.name(run))

    def name(self, run: range) -> Name:
        citizen, official = self.chances[run.start : run.stop, [CITIZEN, OFFICIAL]].mean(0).tolist()
        words = name_words(" ".join(dropwhile(TITLES.fullmatch, self.words.phrase(run))))
        if run[0] in self._in_office:
            return Name(run, words, citizen, official)
        return Name(run, words, 1.0 if has_private_part(self, run) else citizen, 0.0)

    def _note_office(self, run: range) -> None:
        """The network sees too little of a long list to know what it lists, so it needs an office at its head."""
        last = self.names[-1] if self.names else None
        goes_on = last and last.run[0] in self._in_office and follows_in_a_list(self, run, last.run)
        if (goes_on and not has_private_part(self, run)) or has_office(self, run, last.run if last else range(0)):
            self._in_office.update(run)

    def _with_its_edges(self, run: range) -> range:
        """An unknown word with a capital that touches a name is part of it."""
        before = run.start - 1 - (self.words.plain[run.start - 1] == LINE_END)
        first = before if before >= 0 and self._is_an_edge(before) else run.start
        return range(first, run.stop + (run.stop < len(self.words) and self._is_an_edge(run.stop)))

    def _is_an_edge(self, at: int) -> bool:
        return self.words.written[at].istitle() and self.is_unknown(at)

    def _marks_a_name(self, at: int) -> bool:
        """Initials, and small words that the vocabulary lacks, are no name by themselves."""
        return len(self.words.plain[at]) > 1 and (self.words.is_capitalised(at) or GIVEN in self.kinds(at))

    def _with_its_way(self, address: range) -> range:
        """It takes in the start of the street's name, which is read as a place's until the rest shows otherwise."""
        first = address.start
        while first and self.chances[first - 1, THING] > LIKELY and self.words.plain[first - 1] not in ",;:-":
            first -= 1
        return self.carried_on(trimmed(self.words, range(first, address.stop)))

    def _names_a_place(self, run: range) -> bool:
        has_a_way = any(WAYS.fullmatch(self.words.plain[at]) for at in run)
        return any(map(self._marks_a_name, run)) or (has_a_way and len(run) > 1)


class FileMentions(Mentions):
    """A file's name gives little to judge by: listed names are people, and unknown words and figures are codes."""

    _things_stay = False

    def _marks_a_name(self, at: int) -> bool:
        return self.is_listed_name(self.words.plain[at])

    def _names_a_place(self, run: range) -> bool:
        return any(WAYS.fullmatch(self.words.plain[at]) for at in run)
