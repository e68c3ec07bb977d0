"""The model's answers, and the file that records and replays them."""

import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from hybrid_ie.core.document import Document
from hybrid_ie.core.errors import HybridIEError, describe
from hybrid_ie.core.jsonl import numbered_lines, parse_record
from hybrid_ie.core.task import Selection
from hybrid_ie.labelled.lines import located, read_text
from hybrid_ie.members.llm.backend import Fault
from hybrid_ie.members.llm.coverage import in_view, is_covered, touches
from hybrid_ie.members.llm.form import AnyForm, Event
from hybrid_ie.members.llm.opening import OpeningForm
from hybrid_ie.text.passages import Passage


@dataclass
class Answer:
    """What the model said of the text that it was shown."""

    shown: Passage
    events: list[Event]
    likelihoods: dict[str, float] = field(default_factory=dict)


class _Part(BaseModel):
    """One request. Offsets are the document's."""

    passage: tuple[int, int]
    shown: list[tuple[int, int]]
    likelihoods: dict[str, Annotated[float, Field(ge=0, le=1)]] = {}


class _Line(BaseModel):
    """Without `parts`, it answers for the whole document."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str
    events: list[Event]
    format_version: Literal[1] = 1
    text_sha256: str | None = None
    parts: list[_Part] | None = Field(default=None, description="Each event gives the index of its own, as `part`.")
    attendance: list[Event] | None = None
    openings: list[_Part] | None = Field(default=None, description="As `parts`, for the attendance.")


_Recorded = tuple[_Part, list[Event]]


class AnswerFile:
    def __init__(self, path: Path, *, recording: bool) -> None:
        self._path = path
        self.name = path.name  # for warnings, which exports pass on
        self._recording = recording
        self._lock = Lock()
        self._lines: defaultdict[tuple[str, str | None], list[_Line]] = defaultdict(list)
        if recording:
            self._prepare()
        for number, text in numbered_lines(read_text(path)):
            with located(path, number):
                line = parse_record(text, _Line)
            self._lines[line.id, line.text_sha256].append(line)

    def replay(
        self, passages: Sequence[Passage], form: AnyForm, selection: Selection | None
    ) -> tuple[list[Answer], list[Passage]]:
        """The recorded answers for passages of one document, and the passages that have none."""
        first = passages[0]
        lines = self._lines_of(first.document, lambda line: line.parts != [])
        if whole := [line for line in lines if line.parts is None]:
            length = len(first.view.text)
            shown = replace(first, start=0, end=length, kept=((0, length),))
            return [Answer(shown, self._valid(whole[-1].events, form))], []
        recorded = _newest([(line.events, line.parts or []) for line in lines])
        asked = [part.passage for part, _ in recorded]
        covered = [passage for passage in passages if is_covered(passage, asked, selection)]
        missing = [passage for passage in passages if passage not in covered]
        # What is recorded of a missing passage still counts, if there is no model to ask about all of it.
        return self._answers(recorded, covered if self._recording else passages, form), missing

    def replay_opening(self, passage: Passage, form: OpeningForm) -> list[Answer]:
        lines = self._lines_of(passage.document, lambda line: line.attendance is not None)
        if whole := [line for line in lines if line.openings is None]:
            return [Answer(passage, self._valid(whole[-1].attendance or [], form))]
        return self._answers(_newest([(line.attendance or [], line.openings or []) for line in lines]), [passage], form)

    def _lines_of(self, document: Document, wanted: Callable[[_Line], bool]) -> list[_Line]:
        """Those for this very text, or else those that name only its id."""
        exact, by_id = (self._lines.get((document.id, digest), []) for digest in (_digest(document), None))
        return list(filter(wanted, exact)) or list(filter(wanted, by_id))

    def _answers(self, recorded: list[_Recorded], passages: Sequence[Passage], form: AnyForm) -> list[Answer]:
        """Each is aligned on the text that the model was shown then."""
        answers = []
        for part, events in recorded:
            if passage := next((passage for passage in passages if touches(passage, part.passage)), None):
                shown = replace(passage, kept=tuple(in_view(passage, place) for place in part.shown))
                answers.append(Answer(shown, self._valid(events, form), part.likelihoods))
        return answers

    def record(self, answers: Sequence[Answer], form: AnyForm) -> None:
        document = answers[0].shown.document
        events = [{**event, "part": number} for number, answer in enumerate(answers) for event in answer.events]
        parts = [_part(answer) for answer in answers]
        line = _Line(id=document.id, text_sha256=_digest(document), events=[], parts=[])
        if isinstance(form, OpeningForm):
            line.attendance, line.openings = events, parts
        else:
            line.events, line.parts = events, parts
        with self._lock, located(Path(self.name)), self._path.open("ab", buffering=0) as file:
            size, data = file.tell(), f"{json.dumps(line.model_dump(exclude_none=True))}\n".encode()
            if file.write(data) < len(data):
                file.truncate(size)
                raise HybridIEError("the disk is full")
            self._lines[line.id, line.text_sha256].append(line)

    def _prepare(self) -> None:
        with located(self._path), self._path.open("a+b") as file:
            file.seek(0)
            if b"\0" in (data := file.read()):
                raise HybridIEError("answers cannot be added to a file in UTF-16. Save it as UTF-8")
            # Only a file of answers is touched, so that a mistaken path does no harm.
            if data.endswith(b"}") and b'"events"' in data:
                file.write(b"\n")

    def _valid(self, events: list[Event], form: AnyForm) -> list[Event]:
        try:
            return form.reply.model_validate({form.key: events}).model_dump()[form.key]
        except ValidationError as error:
            raise Fault(f"its answer in {self.name} does not fit the task: {describe(error)}") from error


def _newest(lines: Sequence[tuple[list[Event], list[_Part]]]) -> list[_Recorded]:
    """Each request with its events. A later line replaces what an earlier one says of the same passage."""
    recorded: list[_Recorded] = []
    for events, parts in reversed(lines):
        by_part = defaultdict(list)
        for event in events:
            by_part[str(event.get("part", 0))].append(event)
        done = {part.passage for part, _ in recorded}
        recorded += [(part, by_part[str(number)]) for number, part in enumerate(parts) if part.passage not in done]
    return recorded


def _part(answer: Answer) -> _Part:
    place, view = answer.shown.place, answer.shown.view
    shown = [view.quote(start, end) for start, end in answer.shown.kept]
    return _Part(
        passage=(place.start, place.end),
        shown=[(quote.start, quote.end) for quote in shown],
        likelihoods=answer.likelihoods,
    )


def _digest(document: Document) -> str:
    return sha256(document.text.encode(errors="surrogatepass")).hexdigest()
