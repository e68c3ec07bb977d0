"""The member: replay or ask, then align."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from threading import Lock

from hybrid_ie.core.document import Span
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.example import Example
from hybrid_ie.core.messages import reworded, say
from hybrid_ie.core.task import VOTING_TASK, Task
from hybrid_ie.members.llm.aligner import Dropped
from hybrid_ie.members.llm.answers import Answer, AnswerFile
from hybrid_ie.members.llm.asking import Asker, open_backend
from hybrid_ie.members.llm.backend import Fault, Usage
from hybrid_ie.members.llm.form import AnyForm, Form
from hybrid_ie.members.llm.framing import align_answers
from hybrid_ie.members.llm.opening import OpeningForm, with_status
from hybrid_ie.members.llm.prompt import opening_prompt, task_prompt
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
        self.settings, self._task = settings, task
        self._form, self._opening_form = Form(task), OpeningForm()
        self._file = AnswerFile(settings.answers, recording=settings.live) if settings.answers else None
        self.prompt = task_prompt(settings, task, pool) if settings.live else None
        self._askers: dict[AnyForm, Asker] = {}
        if self.prompt:
            backend = open_backend(settings)
            self._askers[self._form] = Asker(backend, self.prompt, self._form, settings)
            self._askers[self._opening_form] = Asker(backend, opening_prompt(settings), self._opening_form, settings)
        # One pool of threads for all documents, so that the bound holds however many are read at once.
        self._threads = Workers(settings.concurrency)
        self._lock = Lock()

    def read(self, passages: Sequence[Passage]) -> LLMReading:
        reading = LLMReading(frames=[])
        if not passages:
            return reading
        faults: dict[Passage, str] = {}
        answers: list[Answer] = []
        missing = list(passages)
        try:
            if self._file:
                answers, missing = self._file.replay(passages, self._form, self._task.selection)
        except Fault as fault:
            missing, faults = [], dict.fromkeys(passages, str(fault))
        if self.settings.live:
            answers += self._ask(self._form, missing, faults, reading)
        else:
            name = self._file and self._file.name
            absent = f"{name} has none for the id {passages[0].document.id!r} with this text"
            faults |= dict.fromkeys(missing, absent)
        aligned = align_answers(answers, self._form, self.name)
        is_asked = _within(passages)
        reading.spans = list(filter(is_asked, aligned.spans))
        reading.frames = [frame for frame in aligned.frames if is_asked(frame.anchor)]
        reading.answered = [passage for passage in passages if passage not in faults]
        return self._reported(reading, aligned.dropped, faults)

    def read_opening(self, passage: Passage) -> LLMReading:
        """Who attended. Recorded answers that say nothing of it are no failure: the model was not asked."""
        reading, form = LLMReading(), self._opening_form
        if self._task.name != VOTING_TASK:
            return reading
        faults: dict[Passage, str] = {}
        try:
            answers = self._file.replay_opening(passage, form) if self._file else []
        except Fault as fault:
            return self._reported(reading, [], {passage: str(fault)})
        if not answers and self.settings.live:
            answers = self._ask(form, [passage], faults, reading)
        aligned = align_answers(answers, form, self.name)
        if answers and not faults:
            reading.attendance = [with_status(frame) for frame in aligned.frames]
            reading.answered = [passage]
        return self._reported(reading, aligned.dropped, faults)

    def _ask(
        self, form: AnyForm, passages: list[Passage], faults: dict[Passage, str], reading: LLMReading
    ) -> list[Answer]:
        whole: list[Answer] = []
        partial: list[Answer] = []
        for passage, inquiry in zip(passages, self._threads.map(self._askers[form].ask, passages), strict=True):
            reading.usage += inquiry.usage
            (partial if inquiry.faults else whole).extend(inquiry.answers)
            if inquiry.faults:
                faults[passage] = "; ".join(dict.fromkeys(inquiry.faults))
        if self._file and whole:
            try:
                self._file.record(whole, form)
            except HybridIEError as error:
                reading.warnings.append(_with_reason(say("answers_not_recorded", member=self.name), str(error)))
        return whole + partial

    def _reported(self, reading: LLMReading, dropped: list[Dropped], faults: dict[Passage, str]) -> LLMReading:
        reading.dropped = dropped
        reading.failures = [_with_reason(self._no_answer(passage), why) for passage, why in faults.items()]
        reading.warnings += [
            _with_reason(say("quote_dropped", member=self.name, label=claim.label, words=claim.text[:120]), why)
            for claim, why in dropped
        ]
        with self._lock:
            self.usage += reading.usage
        return reading

    def _no_answer(self, passage: Passage) -> str:
        place = passage.place
        return say("no_answer", member=self.name, start=place.start, end=place.end, words=passage.text.strip()[:50])


def _within(passages: Sequence[Passage]) -> Callable[[Span], bool]:
    """A recorded answer may be for the whole document, when only some passages are asked about."""
    places = sorted((passage.place.start, passage.place.end) for passage in passages)
    starts = [start for start, _ in places]
    return lambda span: (at := bisect_right(starts, span.start)) > 0 and span.start < places[at - 1][1]


def _with_reason(message: str, why: str) -> str:
    """The reason is for whoever runs the model, and may name a path, so only the English text has it."""
    return reworded(message, f"{message}: {why}")
