"""What a council's minutes say of each name."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Self

from hybrid_ie.archive.councils.mentions import Mention
from hybrid_ie.archive.names import name_key
from hybrid_ie.portuguese.mandates import mandates_of
from hybrid_ie.portuguese.parties import same_party

_SELDOM = 0.25


@dataclass(eq=False)
class Roll:
    mentions: list[Mention]
    #: The first two words of the names that its text speaks of.
    spoken: set[tuple[str, ...]]
    #: The date of each meeting that has it; empty for one with none.
    dates: dict[int, str] = field(default_factory=dict)

    @classmethod
    def of(cls, mentions: list[Mention]) -> Self:
        spoken = {name_key(each.name) for each in mentions if each.part == "spoken"}
        return cls([each for each in mentions if each.part != "spoken"], spoken)

    @cached_property
    def listed(self) -> list[Mention]:
        return [mention for mention in self.mentions if mention.is_listed]


def _merged(parts: Iterable[dict[int, str]]) -> dict[int, str]:
    dates: dict[int, str] = {}
    for part in parts:
        dates |= part
    return dates


class Key(NamedTuple):
    words: tuple[str, ...]
    #: A roster's or, for namesakes without one, made from their party as a roster would.
    person_id: str = ""


@dataclass(eq=False)
class Name:
    """One spelling, but for case, accents and particles."""

    key: Key
    brazilian: bool
    mentions: dict[Mention, list[Roll]] = field(default_factory=lambda: defaultdict(list))

    @property
    def words(self) -> tuple[str, ...]:
        return self.key.words

    @cached_property
    def dates(self) -> dict[int, str]:
        return _merged(self.dates_by_mention.values())

    @cached_property
    def dates_by_mention(self) -> dict[Mention, dict[int, str]]:
        return {mention: _merged(roll.dates for roll in rolls) for mention, rolls in self.mentions.items()}

    @cached_property
    def asides(self) -> set[tuple[str, ...]]:
        return {name_key(mention.aside) for mention in self.mentions if mention.aside}

    @cached_property
    def mandates(self) -> set[int]:
        return set(mandates_of(sorted(filter(None, self.dates.values())), self.brazilian))

    @cached_property
    def parties(self) -> set[str]:
        return {mention.party for mention in self.mentions if mention.party}

    @cached_property
    def seats(self) -> set[Roll]:
        """The rolls in which it is surely somebody of its own."""
        return set().union(*(rolls for mention, rolls in self.mentions.items() if mention.is_a_seat))

    @cached_property
    def calls(self) -> set[Roll]:
        """Those in which a vote names it, and it fits nobody."""
        return {roll for mention, rolls in self.mentions.items() if mention.part == "written" for roll in rolls}

    @property
    def is_only_written(self) -> bool:
        return all(mention.part == "written" for mention in self.mentions)


class Evidence:
    def __init__(self, rolls: list[Roll], brazilian: bool) -> None:
        self.rolls, self.brazilian = rolls, brazilian
        self._namesakes = set(_namesakes(rolls))
        self.names = self._gather()
        #: Names that are two members' with the comma lost.
        self.parts = {name.key: parts for name in self.names.values() if (parts := self._parts(name))}
        for key, (first, second) in self.parts.items():
            for mention, own in self.names.pop(key).mentions.items():
                for part in (first, second) if mention.part == "present" else (second,):
                    self.names[Key(name_key(part))].mentions[mention._replace(name=part)] += own
        self.names = {key: Name(key, brazilian, self.names[key].mentions) for key in sorted(self.names)}

    def key(self, name: str, person_id: str, party: str) -> Key:
        words = name_key(name)
        return Key(words, person_id or (f"{' '.join(words)} ({party})" if (words, party) in self._namesakes else ""))

    def key_of(self, mention: Mention) -> Key:
        return self.key(mention.name, mention.person_id, mention.party)

    def _gather(self) -> dict[Key, Name]:
        rolls: dict[Mention, list[Roll]] = defaultdict(list)
        for roll in self.rolls:
            for mention in roll.mentions:
                rolls[mention].append(roll)
        names: dict[Key, Name] = {}
        for mention, own in rolls.items():
            if (key := self.key_of(mention)).words:
                names.setdefault(key, Name(key, self.brazilian)).mentions[mention] = own
        return names

    def _parts(self, name: Name) -> tuple[str, str] | None:
        """Each half must be commoner than the whole, and sit beside the other, but never beside the whole."""
        if any(mention.is_vouched and not mention.is_listed for mention in name.mentions) or name.key.person_id:
            return None
        for cut in range(2, len(name.words) - 1):
            first, second = self.names.get(Key(name.words[:cut])), self.names.get(Key(name.words[cut:]))
            if not (first and second) or len(name.dates) > min(len(first.dates), len(second.dates)):
                continue
            if first.seats & second.seats and not name.seats & (first.seats | second.seats):
                return max(each.name for each in first.mentions), max(each.name for each in second.mentions)
        return None


def _namesakes(rolls: list[Roll]) -> Iterator[tuple[tuple[str, ...], str]]:
    """Names that stand in one list for two parties, each with the parties that then make a person of their own.

    Where that is seldom, the name's usual bearer keeps it, with the lines that give no party.
    """
    twice: dict[tuple[str, ...], list[tuple[Roll, set[str]]]] = defaultdict(list)
    for roll in rolls:
        keys = [name_key(mention.name) for mention in roll.listed]
        for words in {words for words in keys if keys.count(words) > 1} if len(set(keys)) < len(keys) else ():
            parties = {mention.party for mention in roll.listed if mention.party and name_key(mention.name) == words}
            if not all(same_party(party, min(parties)) for party in parties):
                twice[words].append((roll, parties))
    for words, lists in twice.items():
        given: Counter[str] = Counter()
        for roll in rolls:
            given.update({each.party: len(roll.dates) for each in roll.listed if name_key(each.name) == words})
        usual = max(sorted(given), key=given.__getitem__)
        if sum(len(roll.dates) for roll, _ in lists) < _SELDOM * given[usual]:
            yield from ((words, party) for _, parties in lists for party in parties - {usual})
        else:
            yield from ((words, party) for party in given if party)
