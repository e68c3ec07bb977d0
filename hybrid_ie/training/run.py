"""What every member of one training run learns from."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.core.task import Selection, Task
from hybrid_ie.corpus.lessons import TASKS, invented_examples
from hybrid_ie.members.protocol import Member
from hybrid_ie.scoring import score
from hybrid_ie.text.passages import cut_passages
from hybrid_ie.text.selector import select


@dataclass(frozen=True)
class Run:
    task: Task
    train: Sequence[Example]
    dev: Sequence[Example]
    selection: Selection | None
    seed: int
    workspace: Path

    @property
    def has_corpus(self) -> bool:
        return self.task.name in TASKS

    def train_with_invented(self, count: int) -> list[Example]:
        """The training data and, if the task has an invented corpus, so many items of that."""
        return [*self.train, *(invented_examples(self.task, count, 0, self.seed) if self.has_corpus else ())]

    def dev_spans(self, member: Member) -> dict[str, list[Span]]:
        return {e.id: member.read(select(cut_passages(e, self.task), self.selection)).spans for e in self.dev}

    def dev_f1(self, member: Member) -> float:
        exact = score(self.dev, self.dev_spans(member)).exact
        # On a small dev set, macro F1 alone swings with one span of a rare label.
        return (exact.macro_f1 + exact.micro_f1) / 2


def hold_out(examples: Sequence[Example], share: float, seed: int) -> tuple[list[Example], list[Example]]:
    """Split by meeting into (train, dev). Dev takes at most `share` of the spans, so a little data all trains."""
    sizes: dict[str, int] = {}
    for example in examples:
        sizes[example.meeting] = sizes.get(example.meeting, 0) + len(example.spans)
    room, held = share * sum(sizes.values()), set()
    for meeting in Random(seed).sample(sorted(sizes), len(sizes)):
        if 0 < sizes[meeting] <= room:
            held.add(meeting)
            room -= sizes[meeting]
    return [e for e in examples if e.meeting not in held], [e for e in examples if e.meeting in held]
