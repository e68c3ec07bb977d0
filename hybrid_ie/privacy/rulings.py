"""A person's word on what is private."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field

from hybrid_ie.privacy.details import Detail, joined
from hybrid_ie.privacy.words import Words, phrase_of

PrivacyVerdict = Literal["hide", "show"]


class PrivacyRuling(BaseModel):
    """It names words and not a place, so that it holds for any reading of the document."""

    id: int = 0
    words: str
    verdict: PrivacyVerdict
    document: str | None = Field(default=None, description="The one that it holds in; null if it holds in all.")


def apply_rulings(
    rulings: Sequence[PrivacyRuling], words: Words, found: list[Detail], members: Sequence[range] = ()
) -> list[Detail]:
    """A ruling on a name is none on a longer one: it shows only whole details, and hides no part of a member's name."""
    hidden = joined(found)
    for ruling in rulings:
        for run in words.occurrences(phrase_of(ruling.words)):
            start, end = words.place(run)
            if ruling.verdict == "show":
                hidden = [each for each in hidden if _has_words_outside(each, start, end, words.text)]
            elif not any(run != name and run[0] in name and run[-1] in name for name in members):
                hidden.append(Detail(start, end, "OTHER"))
    return joined(hidden)


def _has_words_outside(detail: Detail, start: int, end: int, text: str) -> bool:
    outside = text[detail.start : min(start, detail.end)] + text[max(end, detail.start) : detail.end]
    return any(letter.isalnum() and letter not in "ºª" for letter in outside)
