"""Spare the LLM: ask it only where the other members are unsure, or the writing is unfamiliar."""

from collections.abc import Sequence

from hybrid_ie.arbiter.submission import Submission
from hybrid_ie.arbiter.wording import Wording, phrases
from hybrid_ie.core.document import Span
from hybrid_ie.core.task import VOTING_TASK, Task
from hybrid_ie.members.model import BUNDLED
from hybrid_ie.text.passages import Passage

THRESHOLD = 0.85
# Most doubt about a required span, such as a subject, is about its edges, which the LLM would not mend.
_REQUIRED_DOUBT = 0.3
_SURE_OF_NOTHING = 0.5  # a tagger gives no confidence for a passage where it found nothing
_FAMILIAR_SHARE = 0.1


class Cascade:
    def __init__(self, task: Task, wording: Wording, threshold: float | None = None) -> None:
        self.threshold = THRESHOLD if threshold is None else threshold
        self._task = task
        self._wording = wording
        self._familiar = {phrase for formulas in wording.formulas.values() for phrase in formulas}
        if wording.invented and task.name == VOTING_TASK:
            # A folder of version 0.2 has none stored, and borrows those of the bundled model.
            self._familiar.update((wording.corpus_phrases or Wording.read(BUNDLED).corpus_phrases).splitlines())

    def choose(self, passages: Sequence[Passage], submissions: Sequence[Submission]) -> list[Passage]:
        return [passage for passage in passages if self.sureness(passage, submissions) < self.threshold]

    def sureness(self, passage: Passage, submissions: Sequence[Submission]) -> float:
        """From 0 to 1, of the encoders, or of the other members where there is no encoder."""
        judges = [submission for submission in submissions if submission.kind == "encoder"] or submissions
        return min((self._sureness(passage, submission) for submission in judges), default=0.0)

    def _sureness(self, passage: Passage, submission: Submission) -> float:
        if not submission.read(passage.place.start):
            return 0.0
        spans = submission.within(passage.place)
        if not spans:
            return _SURE_OF_NOTHING
        if self._is_incomplete(spans) or self._is_unfamiliar(passage, spans):
            return 0.0
        return 1 - max((1 - s.confidence) * (_REQUIRED_DOUBT if s.label in self._task.required else 1) for s in spans)

    def _is_incomplete(self, spans: Sequence[Span]) -> bool:
        """An anchor with no argument, or arguments with no anchor."""
        return bool(self._task.anchor) and len({span.label == self._task.anchor for span in spans}) < 2

    def _is_unfamiliar(self, passage: Passage, spans: Sequence[Span]) -> bool:
        if self._wording.is_too_narrow_for(passage.document, spans, self._task):
            return True
        found = phrases(passage.document.text, spans, self._task)
        return len(found & self._familiar) < _FAMILIAR_SHARE * len(found)
