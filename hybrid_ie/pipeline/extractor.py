"""The one pipeline: document, outline, members, arbiter, record."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from hybrid_ie.arbiter import Arbiter, Submission
from hybrid_ie.arbiter.cascade import Cascade
from hybrid_ie.arbiter.submission import LLM
from hybrid_ie.arbiter.wording import Wording
from hybrid_ie.core.cores import core_count
from hybrid_ie.core.document import Document
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.messages import say
from hybrid_ie.core.result import Result
from hybrid_ie.core.task import VOTING_TASK
from hybrid_ie.members.meeting import load_meeting_reader
from hybrid_ie.members.model import BUNDLED, Manifest, load_member
from hybrid_ie.members.protocol import Member, Reading
from hybrid_ie.pipeline.legibility import doubt_poor_reading
from hybrid_ie.pipeline.parting import part_meetings
from hybrid_ie.pipeline.recording import add_attendance, add_votes
from hybrid_ie.record.events.calibration import load_calibration
from hybrid_ie.record.meeting.genre import keep_only_minutes
from hybrid_ie.record.people.roster import Roster
from hybrid_ie.record.step import add_people
from hybrid_ie.text.outline import load_outline
from hybrid_ie.text.passages import Passage, cut_passages
from hybrid_ie.text.selector import select

if TYPE_CHECKING:
    from hybrid_ie.members.llm import LLMSettings


class Extractor:
    """Finds the votes in minutes. One extractor may be shared between threads."""

    def __init__(
        self,
        manifest: Manifest,
        members: Sequence[Member],
        *,
        selector: bool = True,
        roster: Roster | None = None,
        arbiter: Arbiter | None = None,
        cascade: Cascade | None = None,
        llm_labels: list[str] | None = None,
        folder: Path = BUNDLED,
    ) -> None:
        self.manifest = manifest
        self.members = list(members)
        self.roster = roster
        self.arbiter = arbiter or Arbiter()
        self.cascade = cascade
        self._llm_labels = llm_labels
        self._outline = load_outline(folder)
        self._calibration = load_calibration(folder)
        self._meeting_reader = load_meeting_reader(folder) if manifest.task.name == VOTING_TASK else None
        self._selection = manifest.task.selection if selector else None

    @classmethod
    def load(
        cls,
        model: str | Path | None = None,
        *,
        members: Sequence[str] | None = None,
        selector: bool = True,
        llm: "LLMSettings | None" = None,
        roster: str | Path | Roster | None = None,
        cascade: bool | float = False,
    ) -> "Extractor":
        """Load a model folder, by default the bundled one.

        With `selector=False`, members read all the text. With `cascade`, which may be a threshold, the LLM is asked
        only where the others are unsure.
        """
        if isinstance(roster, str | Path):
            roster = Roster.read(roster)
        folder = Path(model) if model else BUNDLED
        manifest = Manifest.read(folder)
        if roster and manifest.task.name != VOTING_TASK:
            raise HybridIEError(f"a roster is for votes, and this model's task is {manifest.task.name}")
        entries = {entry.name: entry for entry in manifest.members}
        if unknown := set(members or ()) - {*entries, "llm"}:
            raise HybridIEError(f"the model has no member {min(unknown)!r}; it has {', '.join(entries)}")
        loaded = [load_member(folder, entries[name], manifest.task) for name in members or entries if name != "llm"]
        llm_labels = None
        if "llm" in members if members else llm:
            from hybrid_ie.arbiter.recorded import labels_asked
            from hybrid_ie.members.llm import LLMMember, LLMSettings

            loaded.append(LLMMember(llm or LLMSettings(), manifest.task))
            llm_labels = labels_asked(llm, manifest.task) if llm else None
        sparing = None
        if cascade is not False:
            if len(loaded) < 2 or loaded[-1].name != LLM:
                raise HybridIEError("the cascade needs the LLM and another member: add --llm-url or --llm-answers")
            sparing = Cascade(manifest.task, Wording.read(folder), None if cascade is True else cascade)
        return cls(
            manifest,
            loaded,
            selector=selector,
            roster=roster,
            arbiter=Arbiter.read(folder),
            cascade=sparing,
            llm_labels=llm_labels,
            folder=folder,
        )

    def extract(self, text: str | Document, *, domain: str | None = None) -> Result:
        document = text if isinstance(text, Document) else Document(id="text", text=text)
        if domain:
            document = document.model_copy(update={"domain": domain})
        passages = cut_passages(document, self.manifest.task, self._outline)
        if self._meeting_reader:
            meetings = part_meetings(passages, self._outline, self._meeting_reader)
            passages = list(chain(*meetings))
        readings = self._read(select(passages, self._selection))
        submissions = self._submissions(readings)
        spans, arbiter, disputes = self.arbiter.settle(document, submissions, self.manifest.task)
        failures = [failure for reading in readings.values() for failure in reading.failures]
        warnings = [warning for reading in readings.values() for warning in reading.warnings]
        result = Result(
            id=document.id,
            text=document.text,
            status="degraded" if failures else "ok",
            warnings=[*document.warnings, *failures, *warnings],
            task=self.manifest.task.name,
            arbiter=arbiter,
            spans=spans,
        )
        if self._meeting_reader:
            add_votes(result, passages, submissions, self.manifest.task, self._calibration)
            for own in meetings:
                add_attendance(result, own, self._meeting_reader, self.members)
            keep_only_minutes(result, meetings)
            add_people(result, passages, self.roster)
        else:
            result.warnings += disputes
        doubt_poor_reading(result, document)
        return result

    def _read(self, passages: Sequence[Passage]) -> dict[str, Reading]:
        readings: dict[str, Reading] = {}
        for member in self.members:
            if self.cascade and member.name == LLM:
                readings[member.name] = member.read(self.cascade.choose(passages, self._submissions(readings)))
            else:
                readings[member.name] = member.read(passages)
        return readings

    def _submissions(self, readings: dict[str, Reading]) -> list[Submission]:
        return [
            Submission.of(name, reading, self.manifest.members, self._llm_labels) for name, reading in readings.items()
        ]

    def extract_all(self, documents: Iterable[Document | Result], *, domain: str | None = None) -> Iterator[Result]:
        """Results in input order, a few documents at a time. A result, as of an unreadable file, passes through."""
        pool = ThreadPoolExecutor(at_once := 2 * core_count())
        try:
            pending: deque[Future[Result]] = deque()
            for document in documents:
                pending.append(pool.submit(self._result_of, document, domain))
                while pending and (len(pending) > at_once or pending[0].done()):
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            # A caller that stops early does not wait for the LLM's replies.
            pool.shutdown(wait=False, cancel_futures=True)

    def _result_of(self, document: Document | Result, domain: str | None) -> Result:
        task = self.manifest.task.name
        if isinstance(document, Result):
            return document.model_copy(update={"task": task})
        try:
            return self.extract(document, domain=domain)
        except HybridIEError:
            raise
        except Exception as error:  # one odd document must not stop a run over thousands
            warning = say("extraction_failed", error=type(error).__name__)
            return Result(id=document.id, text=document.text, status="failed", warnings=[warning], task=task)
