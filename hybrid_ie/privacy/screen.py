"""What is hidden of one document."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache

from hybrid_ie.core.document import Quote, Span
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Meeting, Result
from hybrid_ie.portuguese.identifiers import BY_NAME, BY_SHAPE, EMAIL
from hybrid_ie.privacy.mentions import Mentions
from hybrid_ie.privacy.people import Names, People
from hybrid_ie.privacy.rulings import PrivacyRuling
from hybrid_ie.privacy.words import Words

STAND_INS = {"NAME": "[nome]", "ADDRESS": "[endereço]", "NUMBER": "[número]", "EMAIL": "[e-mail]", "OTHER": "[oculto]"}
_ENDING = re.compile(r"\.\w{2,5}$")

Found = tuple[int, int, str]


class Screen:
    """`members` are public beside the result's own. Of two rulings on the same words, the later holds."""

    def __init__(self, result: Result, members: Names | None = None, rulings: Sequence[PrivacyRuling] = ()) -> None:
        self.text = result.text
        self._public = set(public_names(result))
        self._members = [Names.written(self._public), members or Names()]
        self.rulings = rulings
        self.hide_text = cache(self._hide_text)

    @property
    def details(self) -> list[Span]:
        """All that is hidden, in order. None overlap."""
        return self._ruled[0]

    @property
    def shown(self) -> list[Span]:
        """What would be hidden but for a ruling."""
        return self._ruled[1]

    def hide(self, quote: Quote) -> str:
        """A detail that the quote only cuts into is hidden too."""
        self.check(quote)
        return quote.text and _replaced(self.text, quote.start, quote.end, self.details_in(quote.start, quote.end))

    def details_in(self, start: int, end: int) -> list[Span]:
        first = bisect_right(self.details, start, key=lambda detail: detail.end)
        return self.details[first : bisect_left(self.details, end, key=lambda detail: detail.start)]

    def check(self, quote: Quote) -> None:
        if self.text[quote.start : quote.end] != quote.text:
            raise HybridIEError("a quote is not in its document, which may have changed just now. Try again.")

    def hide_file_name(self, name: str) -> str:
        """Its case says nothing, so it is read as if in capitals."""
        stem = _ENDING.sub("", name)
        capitals = "".join(letter.upper()[0] for letter in stem)
        found = [*self._found_beside(stem), *self._found_beside(re.sub("[-.+]", " ", capitals))]
        return _replaced(name, 0, len(name), self._apply_rulings(_mentions(stem).words, found)[0])

    def _hide_text(self, text: str) -> str:
        """For words that go with the document and are no quote of it, such as a warning."""
        found = [] if text in self._public else self._found_beside(text)
        return _replaced(text, 0, len(text), self._apply_rulings(_mentions(text).words, found)[0])

    @cached_property
    def _own(self) -> Mentions:
        return Mentions(Words(self.text))

    @cached_property
    def _people(self) -> People:
        return People(self._own, self._members)

    @cached_property
    def _recurring(self) -> dict[tuple[str, ...], str]:
        """The addresses and numbers, which are hidden also where nothing says what they are."""
        addresses = {self._own.words.phrase(run): "ADDRESS" for run in self._own.addresses}
        numbers = {_phrase(self.text[start:end]): label for start, end, label in self._numbers}
        return {words: label for words, label in addresses.items() if _has_number(words)} | numbers

    @cached_property
    def _numbers(self) -> list[Found]:
        return list(_numbers(self.text))

    @cached_property
    def _ruled(self) -> tuple[list[Span], list[Span]]:
        return self._apply_rulings(self._own.words, [*self._numbers, *self._found_in(self._own)])

    def _found_beside(self, text: str) -> list[Found]:
        return [*_numbers(text), *self._found_in(_mentions(text))]

    def _found_in(self, mentions: Mentions) -> Iterator[Found]:
        words = mentions.words
        yield from ((*words.place(run), "ADDRESS") for run in mentions.addresses)
        yield from ((*words.place(run), "NAME") for run in self._people.private_runs(mentions))
        for phrase, label in self._recurring.items():
            yield from ((*words.place(run), label) for run in words.occurrences(phrase))

    def _apply_rulings(self, words: Words, found: list[Found]) -> tuple[list[Span], list[Span]]:
        """To show a name is not to show a longer one, so a ruling must cover all of a detail to lift it."""
        hidden, lifted = _joined(found), list[Found]()
        for ruling in self.rulings:
            for start, end in map(words.place, words.occurrences(_phrase(ruling.words))):
                if ruling.verdict == "hide":
                    hidden.append((start, end, "OTHER"))
                else:
                    covered = [each for each in hidden if not _phrase(_outside(words.text, each, start, end))]
                    hidden, lifted = [each for each in hidden if each not in covered], lifted + covered
        details, shown = (
            [Span(start=start, end=end, text=words.text[start:end], label=label) for start, end, label in _joined(each)]
            for each in (hidden, lifted)
        )
        return details, [span for span in shown if not any(map(span.overlaps, details))]


def public_names(result: Result) -> Iterator[str]:
    for meeting in result.meetings:
        yield from meeting_names(meeting)
    for event in result.events:
        yield from (name for voter in event.voters for name in (voter.person, voter.party) if name)


def meeting_names(meeting: Meeting) -> Iterator[str]:
    """Its members, and its place and parties, which may be named after a person."""
    yield from (fact.value for fact in (meeting.municipality, meeting.parish) if fact)
    for member in meeting.attendance:
        yield from (member.name, member.text)
        yield from (fact.value for fact in (member.party, member.replaces) if fact)


@lru_cache(1024)
def _mentions(text: str) -> Mentions:
    return Mentions(Words(text))


@lru_cache(4096)
def _phrase(text: str) -> tuple[str, ...]:
    return Words(text).phrase()


def _has_number(words: Iterable[str]) -> bool:
    return any(map(str.isdigit, words)) and any(map(str.isalpha, words))


def _outside(text: str, found: Found, start: int, end: int) -> str:
    return f"{text[found[0] : min(start, found[1])]} {text[max(end, found[0]) : found[1]]}"


def _numbers(text: str) -> Iterator[Found]:
    plain = fold(text).replace("_", " ")
    yield from ((*found.span(), "NUMBER") for found in BY_SHAPE.finditer(plain))
    yield from ((*found.span("number"), "NUMBER") for found in BY_NAME.finditer(plain))
    if "@" in text:
        yield from ((*found.span(), "EMAIL") for found in EMAIL.finditer(text))


def _joined(found: Iterable[Found]) -> list[Found]:
    joined: list[Found] = []
    for start, end, label in sorted(found, key=lambda each: (each[0], -each[1])):
        if joined and start < joined[-1][1]:
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]), joined[-1][2])
        else:
            joined.append((start, end, label))
    return joined


def _replaced(text: str, start: int, end: int, details: Iterable[Span]) -> str:
    pieces = []
    for detail in details:
        pieces += [text[start : detail.start], STAND_INS[detail.label]]
        start = detail.end
    return "".join([*pieces, text[start:end]])
