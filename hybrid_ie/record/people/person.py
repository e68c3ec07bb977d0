"""One member, and the names that they answer to."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from hybrid_ie.core.result import Attendee
from hybrid_ie.portuguese.names import fits, spells


@dataclass(eq=False)
class Person:
    name: str
    id: str | None = None
    party: str | None = None
    seat: str | None = None
    spellings: list[tuple[str, ...]] = field(default_factory=list)
    parish: tuple[str, ...] = ()  # the words that name a parish president's
    attendee: Attendee | None = None
    unclear: bool = False  # the list's name fits several people of the roster

    @property
    def present(self) -> bool:
        return bool(self.attendee and self.attendee.status == "present")

    @property
    def stands_in(self) -> bool:
        return bool(self.attendee and self.attendee.replaces)

    def answers_to(self, words: Sequence[str]) -> bool:
        """A name may be shortened, or be longer in the middle than any that is known."""
        return bool(words) and any(
            fits(words, known)
            or (len(known) > 1 and (known[0], known[-1]) == (words[0], words[-1]) and fits(known, words))
            for known in self.spellings
        )

    def is_spelt(self, name: str) -> bool:
        return any(spells(name, known) for known in self.spellings)

    def starts_like(self, words: Sequence[str]) -> bool:
        """A voter "Pedro Silva" may be "João Pedro Silva Costa", but without seeing who attended that is a guess."""
        return len(words) > 1 and any(
            words[0] in (known[0], known[0][0]) or (words[0] in known[1:2] and words[-1] == known[-1])
            for known in self.spellings
            if known
        )
