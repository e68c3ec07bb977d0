"""What is hidden of one document."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property, lru_cache

from hybrid_ie.core.document import Quote, Span
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.messages import say
from hybrid_ie.core.result import Result
from hybrid_ie.portuguese.names import name_words
from hybrid_ie.privacy.addresses import streets_of_homes
from hybrid_ie.privacy.details import STAND_INS, Detail, joined, numbers_in, replaced
from hybrid_ie.privacy.members import find_guests, public_names
from hybrid_ie.privacy.mentions import FileMentions, Mentions
from hybrid_ie.privacy.names import Names
from hybrid_ie.privacy.people import People
from hybrid_ie.privacy.rulings import PrivacyRuling, apply_rulings
from hybrid_ie.privacy.words import Words, phrase_of

_ENDING = re.compile(r"\.\w{2,5}$")


class Screen:
    """`members` are public beside the result's own. Of two rulings on the same words, the later holds."""

    def __init__(self, result: Result, members: Names | None = None, rulings: Sequence[PrivacyRuling] = ()) -> None:
        self.text = result.text
        self.rulings = rulings
        self._result = result
        self._regulars = members or Names()

    @cached_property
    def details(self) -> list[Span]:
        """All that is hidden, in order. None overlap."""
        return [self._span(detail) for detail in self._hidden]

    @cached_property
    def shown(self) -> list[Span]:
        """What would be hidden but for a ruling."""
        return [self._span(each) for each in joined(self._found) if not self.hidden_in(each.start, each.end)]

    def hidden_in(self, start: int, end: int) -> list[Detail]:
        """With those that the range only cuts into."""
        first = bisect_right(self._hidden, start, key=lambda detail: detail.end)
        return self._hidden[first : bisect_left(self._hidden, end, key=lambda detail: detail.start)]

    def hide(self, quote: Quote) -> str:
        self.check(quote)
        return quote.text and replaced(self.text, self.hidden_in(quote.start, quote.end), quote.start, quote.end)

    def check(self, quote: Quote) -> None:
        if self.text[quote.start : quote.end] != quote.text:
            raise HybridIEError(say("privacy_quote_absent"))

    def hide_text(self, text: str) -> str:
        """For words that go with the document and are no quote of it, such as a warning."""
        mentions = _mentions(text)
        return replaced(text, self._ruled(mentions, self._found_in(mentions)))

    def hide_file_name(self, name: str) -> str:
        """Its case and its hyphens may say nothing, so it is also read in capitals and without them."""
        stem = _ENDING.sub("", name)
        levelled = re.sub("[-.+]", " ", "".join(letter.upper()[0] for letter in stem))
        readings = [FileMentions(Words(text)) for text in (stem, levelled)]
        found = [*numbers_in(name), *(detail for mentions in readings for detail in self._found_in(mentions))]
        return replaced(name, apply_rulings(self.rulings, Words(name), found))

    def hide_member(self, name: str) -> str:
        """The name of a member or a party is hidden only if it is really a guest's, or by a ruling on all of it."""
        verdicts = [ruling.verdict for ruling in self.rulings if phrase_of(ruling.words) == phrase_of(name)]
        if verdicts:
            return STAND_INS["OTHER"] if verdicts[-1] == "hide" else name
        return STAND_INS["NAME"] if self._guests.has(name_words(name)) else name

    @cached_property
    def _own(self) -> Mentions:
        return Mentions(Words(self.text))

    @cached_property
    def _guests(self) -> Names:
        return find_guests(self._result, self._own, self._regulars)

    @cached_property
    def _people(self) -> People:
        return People(self._own, [public_names(self._result, self._guests), self._regulars])

    @cached_property
    def _recurring(self) -> dict[tuple[str, ...], str]:
        """Numbers, and addresses that have one: they are hidden also where nothing says what they are."""
        addresses = (self._own.words.phrase(run) for run in self._own.addresses)
        numbered = [words for words in addresses if any(map(str.isdigit, words))]
        numbers = {phrase_of(self.text[start:end]): label for start, end, label in self._own.numbers}
        return dict.fromkeys(numbered, "ADDRESS") | numbers

    @cached_property
    def _found(self) -> list[Detail]:
        return self._found_in(self._own)

    @cached_property
    def _hidden(self) -> list[Detail]:
        return self._ruled(self._own, self._found)

    def _found_in(self, mentions: Mentions) -> list[Detail]:
        names = self._people.private_runs(mentions)
        runs = [(run, "ADDRESS") for run in (*mentions.addresses, *streets_of_homes(mentions, names))]
        runs += [(run, "NAME") for run in names]
        runs += [(run, label) for words, label in self._recurring.items() for run in mentions.words.occurrences(words)]
        return [*mentions.numbers, *(Detail(*mentions.words.place(run), label) for run, label in runs)]

    def _ruled(self, mentions: Mentions, found: list[Detail]) -> list[Detail]:
        members = self._people.member_runs(mentions) if self.rulings else []
        return apply_rulings(self.rulings, mentions.words, found, members)

    def _span(self, detail: Detail) -> Span:
        return Span(**detail._asdict(), text=self.text[detail.start : detail.end])


@lru_cache(256)
def _mentions(text: str) -> Mentions:
    return Mentions(Words(text))
