"""A run: one prompt on one labelled set, kept as a file so that two can be compared."""

import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from hybrid_ie.core.errors import HybridIEError, describe
from hybrid_ie.core.example import Example
from hybrid_ie.core.progress import track
from hybrid_ie.core.task import Task
from hybrid_ie.labelled import fingerprint
from hybrid_ie.labelled.gold import Gold
from hybrid_ie.labelled.lines import read_text
from hybrid_ie.members.llm import LLMSettings
from hybrid_ie.members.llm.backend import Usage
from hybrid_ie.scoring import Counts, Report, count_matches, summarise
from hybrid_ie.scoring.mistakes import Mistake, find_mistakes
from hybrid_ie.scoring.record import RecordReport, report_record
from hybrid_ie.text.passages import cut_passages
from hybrid_ie.text.selector import select
from hybrid_ie.workbench.minutes import MinuteRun, WatchedLLM, run_minute

RUNS = Path("prompt-runs")


class DocumentRun(BaseModel):
    id: str
    meeting: str
    counts: dict[str, Counts]
    mistakes: list[Mistake]
    dropped: int
    failures: list[str]


class Run(BaseModel):
    format_version: Literal[1] = 1
    settings: LLMSettings
    instructions: str | None
    fingerprint: str
    usage: Usage
    seconds: float
    documents: list[DocumentRun]
    minutes: list[MinuteRun] = []

    @property
    def report(self) -> Report:
        return summarise(document.counts for document in self.documents)

    @property
    def record(self) -> RecordReport:
        return report_record([minute.score for minute in self.minutes])

    @property
    def all_read(self) -> list[DocumentRun | MinuteRun]:
        return [*self.documents, *self.minutes]

    @property
    def failures(self) -> list[str]:
        return [f"{document.id}: {failure}" for document in self.all_read for failure in document.failures]

    @classmethod
    def read(cls, path: Path) -> "Run":
        try:
            return cls.model_validate_json(read_text(path))
        except ValidationError as error:
            raise HybridIEError(f"{path} is not a file from `hybrid-ie prompt run`: {describe(error)}") from error


def run_prompt(gold: Gold, settings: LLMSettings, task: Task) -> Run:
    """No demonstration comes from the municipality of the document that is read."""
    settings = settings.model_copy(update={"exclude_own_domain": True})
    member = WatchedLLM(settings, task)

    def read(example: Example) -> DocumentRun:
        reading = member.read(select(cut_passages(example, task), task.selection))
        return DocumentRun(
            id=example.id,
            meeting=example.meeting,
            counts=count_matches([example], {example.id: reading.spans})[example.id],
            mistakes=find_mistakes(example, reading.spans),
            dropped=len(reading.dropped),
            failures=reading.failures,
        )

    started = time.monotonic()
    threads = ThreadPoolExecutor(settings.concurrency)
    try:
        asked = threads.map(read, gold.examples)
        documents = list(track(asked, "Asking", len(gold.examples))) if gold.examples else []
        whole = threads.map(lambda minute: run_minute(minute, member, task), gold.minutes)
        minutes = list(track(whole, "Asking", len(gold.minutes))) if gold.minutes else []
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
    # Frames are not scored, and runs that were saved before data held them must still compare.
    scored = [example.model_copy(update={"frames": None, "attendance": None}) for example in gold.examples]
    return Run(
        settings=settings,
        instructions=member.prompt.instructions if member.prompt else None,
        fingerprint=fingerprint([*scored, *gold.minutes]),
        usage=member.usage,
        seconds=time.monotonic() - started,
        documents=documents,
        minutes=minutes,
    )


def saved_runs() -> list[Path]:
    """The numbered runs in the current folder, oldest first."""
    return sorted((path for path in RUNS.glob("*.json") if path.stem.isdecimal()), key=lambda path: int(path.stem))


def next_run_path() -> Path:
    RUNS.mkdir(exist_ok=True)
    return RUNS / f"{max((int(path.stem) for path in saved_runs()), default=0) + 1}.json"
