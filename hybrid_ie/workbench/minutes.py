"""The record that the LLM alone gives of whole minutes, through the pipeline."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from pydantic import BaseModel

from hybrid_ie.core.task import Task
from hybrid_ie.labelled.minutes import LabelledMinute
from hybrid_ie.members.llm import LLMMember, LLMReading, LLMSettings
from hybrid_ie.members.model import Manifest
from hybrid_ie.pipeline.extractor import Extractor
from hybrid_ie.scoring.record import MinuteScore, judge_minute
from hybrid_ie.text.passages import Passage


class MinuteRun(BaseModel):
    id: str
    score: MinuteScore
    dropped: int
    failures: list[str]


class WatchedLLM(LLMMember):
    """Keeps what a result leaves out, by document."""

    def __init__(self, settings: LLMSettings, task: Task) -> None:
        super().__init__(settings, task)
        self.dropped: Counter[str] = Counter()
        self.failures: dict[str, list[str]] = defaultdict(list)

    def read(self, passages: Sequence[Passage]) -> LLMReading:
        reading = super().read(passages)
        if passages:
            self.dropped[passages[0].document.id] += len(reading.dropped)
            self.failures[passages[0].document.id] += reading.failures
        return reading


def run_minute(minute: LabelledMinute, member: WatchedLLM, task: Task) -> MinuteRun:
    manifest = Manifest(task=task, members=[], domains=[], fingerprint="", seed=0)
    result = Extractor(manifest, [member]).extract(minute)
    return MinuteRun(
        id=minute.id,
        score=judge_minute(minute, result),
        dropped=member.dropped[minute.id],
        failures=[] if result.status == "ok" else member.failures[minute.id] or result.warnings,
    )
