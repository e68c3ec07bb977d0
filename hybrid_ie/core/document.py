"""Documents and spans. Offsets count code points in a document's text, end exclusive."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from pydantic import BaseModel, Field, field_validator

from hybrid_ie.core.messages import Warned, Warnings

_SURROGATE = re.compile("[\ud800-\udfff]")

Places = Sequence[tuple[int, int]]  # the start and end of each token, in order


class Quote(BaseModel):
    """A place in a document: `document.text[start:end] == text`."""

    start: int
    end: int
    text: str

    def overlaps(self, other: "Quote") -> bool:
        return self.start < other.end and other.start < self.end


class Span(Quote):
    label: str
    confidence: float = 1.0
    sources: list[str] = Field(default=[], description="The members that proposed it.")
    kind: str | None = Field(default=None, description="One of the label's kinds in the task, if a member gave one.")
    doubts: list[str] = Field(default=[], description="Why a person should check it, such as `members_disagree`.")


class PoorlyRead(BaseModel):
    """A word that OCR was not sure of."""

    start: int
    end: int
    score: float = Field(description="How sure it was of the least sure letter, from 0 to 1.")

    def lies_in(self, quote: Quote) -> bool:
        return self.start < quote.end and quote.start < self.end


class Ocr(Warned, BaseModel):
    """What was read by OCR. With the text, it is all that is needed to extract again without the pictures."""

    pages: list[int] = Field(description="Counted from 1.")
    poorly_read: list[PoorlyRead] = []
    warnings: Warnings = Field(default=[], description="Those that came from reading the file.")
    sha256: str = Field(description="Of the file.")


class Document(Warned, BaseModel):
    """A text. A form feed in it starts a new page."""

    id: str
    text: str
    domain: str | None = None
    paged: bool = Field(default=False, description="Whether it has pages even if it holds no form feed.")
    warnings: Warnings = []
    ocr: Ocr | None = None

    @field_validator("text")
    @classmethod
    def _writable(cls, text: str) -> str:
        """Half of a surrogate pair cannot be written as UTF-8. Its stand-in keeps every offset."""
        return _SURROGATE.sub("\ufffd", text)


class Pages:
    """Finds the page of an offset."""

    def __init__(self, document: Document) -> None:
        self._starts = [0]
        for page in document.text.split("\f")[:-1]:
            self._starts.append(self._starts[-1] + len(page) + 1)
        self._paged = document.paged or len(self._starts) > 1

    def at(self, offset: int) -> int | None:
        return bisect_right(self._starts, offset) if self._paged else None


class Tokens:
    """Finds the tokens, or words, that a range of text touches."""

    def __init__(self, places: Places) -> None:
        self._starts = [start for start, _ in places]
        self._ends = [end for _, end in places]

    def touched(self, start: int, end: int) -> tuple[int, int]:
        """The first one's index, and one past the last's."""
        return bisect_right(self._ends, start), bisect_left(self._starts, end)
