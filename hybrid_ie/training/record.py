"""What a model learnt from, so that its arbiter is never fitted on the same documents."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from hybrid_ie.document import Example
from hybrid_ie.model import BUNDLED
from hybrid_ie.settings_files import read_settings
from hybrid_ie.training.config import EncoderConfig, TrainingConfig

RECORD = "training.json"


class TrainingRecord(BaseModel):
    format_version: Literal[1] = 1
    config: TrainingConfig = TrainingConfig()
    learnt: list[str] = Field(default=[], description="Hashes of the meetings and texts that its members trained on.")
    inherited: list[str] = Field(default=[], description="The same, for the models that they started from.")

    @classmethod
    def of(cls, config: TrainingConfig, train: Iterable[Example]) -> "TrainingRecord":
        bases = [cls.read(base_folder(member)) for member in config.members if isinstance(member, EncoderConfig)]
        return cls(
            config=config,
            learnt=sorted({mark for example in train for mark in _marks(example)}),
            inherited=sorted({mark for base in bases for mark in [*base.learnt, *base.inherited]}),
        )

    @classmethod
    def read(cls, folder: Path) -> "TrainingRecord":
        """A model that was trained on no labelled data, as the bundled one, needs no record."""
        return read_settings(folder / RECORD, cls) if (folder / RECORD).exists() else cls()

    def write(self, folder: Path) -> None:
        (folder / RECORD).write_text(self.model_dump_json(), encoding="utf-8")


def base_folder(config: EncoderConfig) -> Path:
    return BUNDLED if config.base == "bundled" else Path(config.base)


def among(examples: Iterable[Example], hashes: Iterable[str]) -> set[str]:
    """The ids of the examples whose meeting or text is among a record's hashes."""
    known = set(hashes)
    return {example.id for example in examples if known.intersection(_marks(example))}


def _marks(example: Example) -> list[str]:
    return [hashlib.sha256(part.encode(errors="replace")).hexdigest()[:16] for part in (example.meeting, example.text)]
