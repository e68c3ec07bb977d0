"""The member: replay or ask, then align."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from threading import Lock

from hybrid_ie.core.document import Span
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.example import Example
from hybrid_ie.core.task import Task
from hybrid_ie.members.llm.aligner import Dropped, align
from hybrid_ie.members.llm.answers import Answer, AnswerFile
from hybrid_ie.members.llm.asking import Asker, open_backend
from hybrid_ie.members.llm.backend import Fault, Usage
from hybrid_ie.members.llm.form import Form
from hybrid_ie.members.llm.prompt import Prompt
from hybrid_ie.members.llm.settings import NAME, LLMSettings
from hybrid_ie.members.protocol import Reading
from hybrid_ie.members.workers import Workers
from hybrid_ie.text.passages import Passage


@dataclass
class LLMReading(Reading):
    dropped: list[Dropped] = field(default_factory=list)
    usage: Usage = field(default_factory=Usage)


class LLMMember:
    """`usage` sums all of its readings. `pool` stands in for the demonstrations that the settings name."""

    def __init__(
        self, settings: LLMSettings, task: Task, *, name: str = NAME, pool: Sequence[Example] | None = None
    ) -> None:
        if not settings.live and not settings.answers:
            raise HybridIEError("the LLM member needs --llm-url, --llm-answers or --llm-in-process")
        self.name = name
        self.usage = Usage()
        self.settings, self._task, self._form = settings, task, Form(task)
        self._file = AnswerFile(settings.answers, self._form, recording=settings.live) if settings.answers else None
        self.prompt = Prompt(settings, task, self._form, pool) if settings.live else None
        self._asker = Asker(open_backend(settings), self.prompt, self._form, settings) if self.prompt else None
        # One pool of threads for all documents, so that the bound holds however many are read at once.
        self._threads = Workers(settings.concurrency)
        self._lock = Lock()

    def read(self, passages: Sequence[Passage]) -> LLMReading:
        reading = LLMReading()
        if not passages:
            return reading
        faults: dict[Passage, str] = {}
        try:
            answers, missing = self._file.replay(passages) if self._file else ([], list(passages))
        except Fault as fault:
            answers, missing, faults = [], [], dict.fromkeys(passages, str(fault))
        if self._asker:
            answers += self._ask(self._asker, missing, faults, reading)
        else:
            absent = f"{self.settings.answers} has none for the id {passages[0].document.id!r} with this text"
            faults |= dict.fromkeys(missing, absent)
        spans = [span for answer in answers for span in self._spans(answer, reading)]
        reading.spans = _apart(_within(spans, passages))
        reading.answered = [passage for passage in passages if passage not in faults]
        reading.failures = [f"{self.name}: no answer for {_named(passage)}: {why}" for passage, why in faults.items()]
        reading.warnings += [
            f"{self.name}: dropped the {claim.label} quote {claim.text[:120]!r}: {why}"
            for claim, why in reading.dropped
        ]
        with self._lock:
            self.usage += reading.usage
        return reading

    def _ask(
        self, asker: Asker, passages: list[Passage], faults: dict[Passage, str], reading: LLMReading
    ) -> list[Answer]:
        whole: list[Answer] = []
        partial: list[Answer] = []
        for passage, inquiry in zip(passages, self._threads.map(asker.ask, passages), strict=True):
            reading.usage += inquiry.usage
            (partial if inquiry.faults else whole).extend(inquiry.answers)
            if inquiry.faults:
                faults[passage] = "; ".join(dict.fromkeys(inquiry.faults))
        if self._file and whole:
            try:
                self._file.record(whole)
            except HybridIEError as error:
                reading.warnings.append(f"{self.name}: the answers were not recorded: {error}")
        return whole + partial

    def _spans(self, answer: Answer, reading: LLMReading) -> list[Span]:
        events = [
            [claim._replace(likelihood=answer.likelihoods.get(claim.text, 1.0)) for claim in self._form.claims(event)]
            for event in answer.events
        ]
        alignment = align(answer.shown.text, events, self._task.anchor)
        reading.dropped += alignment.dropped
        return [
            Span(
                **dict(quote),
                label=claim.label,
                kind=claim.kind,
                confidence=round(match.score * claim.likelihood, 4),
                sources=[self.name],
            )
            for claim, match in alignment.placed
            if (quote := answer.shown.quote(match.start, match.end))
        ]


def _within(spans: list[Span], passages: Sequence[Passage]) -> list[Span]:
    """A recorded answer may be for the whole document, when only some passages are asked about."""
    places = sorted((passage.place.start, passage.place.end) for passage in passages)
    starts = [start for start, _ in places]
    return [span for span in spans if (at := bisect_right(starts, span.start)) and span.start < places[at - 1][1]]


def _apart(spans: list[Span]) -> list[Span]:
    """The parts of a split passage overlap, so a span may be found twice, or cut short in one of them."""
    kept: list[Span] = []
    for span in sorted(spans, key=lambda span: span.start):
        if kept and kept[-1].overlaps(span):
            kept[-1] = max(kept[-1], span, key=lambda rival: (len(rival.text), rival.confidence))
        else:
            kept.append(span)
    return kept


def _named(passage: Passage) -> str:
    return f"the passage at {passage.place.start}-{passage.place.end}, {passage.text.strip()[:50]!r}"
