"""The model's answers, and the file that records and replays them."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from hybrid_ie.core.document import Document, Quote
from hybrid_ie.core.errors import HybridIEError, describe
from hybrid_ie.core.jsonl import numbered_lines, parse_record
from hybrid_ie.labelled.lines import located, read_text
from hybrid_ie.members.llm.backend import Fault
from hybrid_ie.members.llm.form import Event, Form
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
    """With only `id` and `events`, it answers for the whole document."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str
    events: list[Event]
    format_version: Literal[1] = 1
    text_sha256: str | None = None
    parts: list[_Part] | None = Field(default=None, description="Each event gives the index of its own, as `part`.")


class AnswerFile:
    def __init__(self, path: Path, form: Form, *, recording: bool) -> None:
        self._path = path
        self._form = form
        self._lock = Lock()
        self._lines: defaultdict[tuple[str, str | None], list[_Line]] = defaultdict(list)
        if recording:
            self._prepare()
        for number, text in numbered_lines(read_text(path)):
            with located(path, number):
                line = parse_record(text, _Line)
            self._lines[line.id, line.text_sha256].append(line)

    def replay(self, passages: Sequence[Passage]) -> tuple[list[Answer], list[Passage]]:
        """The recorded answers for passages of one document, and the passages that have none."""
        first = passages[0]
        lines = self._lines.get((first.document.id, _digest(first.document))) or self._lines.get(
            (first.document.id, None), []
        )
        if whole := [line for line in lines if line.parts is None]:
            length = len(first.view.text)
            return [Answer(replace(first, start=0, end=length, kept=((0, length),)), self._valid(whole[-1].events))], []
        missing = {(passage.place.start, passage.place.end): passage for passage in passages}
        answers = []
        for line in reversed(lines):
            events = defaultdict(list)
            for event in line.events:
                events[str(event.get("part", 0))].append(event)
            for number, part in enumerate(line.parts or ()):
                if passage := missing.get(part.passage):
                    kept = tuple(first.view.locate(Quote(start=start, end=end, text="")) for start, end in part.shown)
                    answers.append(
                        Answer(replace(passage, kept=kept), self._valid(events[str(number)]), part.likelihoods)
                    )
            for part in line.parts or ():
                missing.pop(part.passage, None)
        return answers, list(missing.values())

    def record(self, answers: Sequence[Answer]) -> None:
        document = answers[0].shown.document
        line = _Line(
            id=document.id,
            events=[{**event, "part": number} for number, answer in enumerate(answers) for event in answer.events],
            text_sha256=_digest(document),
            parts=[_part(answer) for answer in answers],
        )
        with self._lock, located(self._path), self._path.open("ab", buffering=0) as file:
            size, data = file.tell(), f"{json.dumps(line.model_dump())}\n".encode()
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

    def _valid(self, events: list[Event]) -> list[Event]:
        try:
            return self._form.reply.model_validate({"events": events}).model_dump()["events"]
        except ValidationError as error:
            raise Fault(f"its answer in {self._path} does not fit the task: {describe(error)}") from error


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
