"""What a model learnt from, so that its arbiter is never fitted on the same documents."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from hybrid_ie.arbiter.wording import Wording, phrases
from hybrid_ie.core.example import Example
from hybrid_ie.core.settings_files import read_stored
from hybrid_ie.core.task import VOTING_TASK, Task
from hybrid_ie.corpus import generate
from hybrid_ie.members.model import MANIFEST, model_folder
from hybrid_ie.training.bilstm.config import BiLSTMConfig
from hybrid_ie.training.config import EncoderConfig, TrainedConfig, TrainingConfig

RECORD = "training.json"
_CORPUS_SAMPLE = 2000


class TrainingRecord(BaseModel):
    format_version: Literal[1] = 1
    config: TrainingConfig = TrainingConfig()
    learnt: list[str] = Field(default=[], description="Hashes of the meetings and texts that its members trained on.")
    inherited: list[str] = Field(default=[], description="The same, for the models that they started from.")

    @classmethod
    def of(cls, config: TrainingConfig, train: Iterable[Example]) -> "TrainingRecord":
        bases = [cls.read(base) for base in own_bases(config.members)]
        return cls(
            config=config,
            learnt=sorted({mark for example in train for mark in _marks(example)}),
            inherited=sorted({mark for base in bases for mark in [*base.learnt, *base.inherited]}),
        )

    @classmethod
    def read(cls, folder: Path) -> "TrainingRecord":
        """A model that was trained on no labelled data, as the bundled one, needs no record."""
        return read_stored(folder / RECORD, cls) if (folder / RECORD).exists() else cls()

    def write(self, folder: Path) -> None:
        (folder / RECORD).write_text(self.model_dump_json(), encoding="utf-8")


def sources(member: TrainedConfig) -> list[Path]:
    """The files and folders that it starts from. A Hugging Face name gives a path that does not exist."""
    if isinstance(member, BiLSTMConfig):
        return [model_folder(embedding.source) for embedding in member.embeddings if embedding.source]
    return [model_folder(member.base)] if isinstance(member, EncoderConfig) else []


def own_bases(members: Sequence[TrainedConfig]) -> list[Path]:
    """The model folders that these members start from."""
    return [base for member in members for base in sources(member) if (base / MANIFEST).exists()]


def learnt_wording(members: Sequence[TrainedConfig], train: Sequence[Example], task: Task) -> Wording:
    own = Wording.of(train, task, invented=any(member.invented for member in members))
    if own.invented and task.name == VOTING_TASK:
        own.corpus_phrases = _corpus_phrases()
    return Wording.together([own, *map(Wording.read, own_bases(members))])


@cache
def _corpus_phrases() -> str:
    task, items = Task.load(), generate(_CORPUS_SAMPLE, seed=0)
    return "\n".join(sorted({phrase for item in items for phrase in phrases(item.text, item.spans, task)}))


def among(examples: Iterable[Example], hashes: Iterable[str]) -> set[str]:
    """The ids of the examples whose meeting or text is among a record's hashes."""
    known = set(hashes)
    return {example.id for example in examples if known.intersection(_marks(example))}


def _marks(example: Example) -> list[str]:
    return [hashlib.sha256(part.encode(errors="replace")).hexdigest()[:16] for part in (example.meeting, example.text)]
