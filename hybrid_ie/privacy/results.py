"""Make results fit to pass on."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from typing import Any

from pydantic import BaseModel

from hybrid_ie.core.document import Quote
from hybrid_ie.core.result import Attendee, Fact, Meeting, Result, Voter
from hybrid_ie.privacy.excerpt import Excerpt
from hybrid_ie.privacy.messages import FileNames, hidden_warning
from hybrid_ie.privacy.screen import Screen

# Every other string is screened, so that a field which is added later is safe from the start.
_CODES = {"label", "kind", "sources", "doubts", "stance", "status", "direction", "outcome", "counting", "checked"}
_AS_THEY_ARE = _CODES | {"incomplete", "task", "arbiter", "person_id", "archive_id", "council_id", "sha256"}


def without_private(results: Iterable[Result], screen_of: Callable[[Result], Screen] = Screen) -> Iterator[Result]:
    """Each result with only its quoted passages for a text, and no private detail in those or in any other string."""
    files = FileNames()
    return (hidden_result(result, screen_of(result), files) for result in results)


def hidden_result(result: Result, screen: Screen, files: FileNames, *, in_place: bool = False) -> Result:
    """With `in_place` it has no text, and its offsets stay those of the document, as in an archive's answers."""
    ocr = result.ocr and result.ocr.model_copy(update={"poorly_read": [], "warnings": []})
    rest = result.model_copy(update={"id": "", "source": "", "text": "", "warnings": [], "meeting": None, "ocr": ocr})
    excerpt = None if in_place else Excerpt(screen, _quotes(rest))
    hidden: Result = _Hiding(screen, excerpt).of(rest)
    hidden.id = hidden.source = files.hidden(result.source, screen)
    hidden.warnings = [hidden_warning(warning, result.source, screen) for warning in result.cited().warnings]
    if excerpt:
        hidden.text = excerpt.text
        for meeting in hidden.meetings:
            meeting.start = excerpt.start(meeting.start)
    hidden.set_meetings(hidden.meetings)
    return hidden


class _Hiding:
    def __init__(self, screen: Screen, excerpt: Excerpt | None) -> None:
        self._screen, self._excerpt = screen, excerpt

    def of(self, value: Any) -> Any:
        if isinstance(value, str):
            return value if isinstance(value, Enum) else self._screen.hide_text(value)
        if isinstance(value, list | tuple):
            return type(value)(map(self.of, value))
        if isinstance(value, dict):
            return {key: self.of(each) for key, each in value.items()}
        if isinstance(value, int | float):
            return value
        changed = self._placed(value) if isinstance(value, Quote) else {}
        for name, each in vars(value).items():
            if each and name not in changed and name not in _AS_THEY_ARE:
                is_known = isinstance(each, str) and self._is_known(value, name)
                changed[name] = self._screen.hide_member(each) if is_known else self.of(each)
        if isinstance(value, Voter) and changed.get("person", value.person) != value.person:
            changed |= dict.fromkeys(("person", "person_id", "archive_id"))  # ids are made from names
        if isinstance(value, Meeting):
            seats = zip(value.attendance, changed.get("attendance", ()), strict=True)
            changed["attendance"] = [hidden for seat, hidden in seats if hidden.name == seat.name]
        return value.model_copy(update=changed)

    def _is_known(self, model: BaseModel, field: str) -> bool:
        """Whether the field names a member or a party, or is the standard form of words in which nothing is hidden."""
        if isinstance(model, Fact):
            return self._screen.hide(model) == model.text
        return isinstance(model, Voter | Attendee) and field in ("person", "name", "party")

    def _placed(self, quote: Quote) -> dict[str, Any]:
        if self._excerpt is None:
            return {"start": quote.start, "end": quote.end, "text": self._screen.hide(quote)}
        self._screen.check(quote)
        start = self._excerpt.start(quote.start)
        end = self._excerpt.end(quote.end) if quote.text else start
        return {"start": start, "end": end, "text": self._excerpt.text[start:end]}


def _quotes(value: BaseModel) -> Iterator[Quote]:
    if isinstance(value, Quote):
        yield value
    for field in filter(None, vars(value).values()):
        for each in field if isinstance(field, list) else [field]:
            if not isinstance(each, str | int | float | dict):
                yield from _quotes(each)
