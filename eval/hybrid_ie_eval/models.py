"""Train members into a cache, under a key made of all that shapes them. A run that was cut short carries on."""

import hashlib
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from hybrid_ie.core.destination import write_whole
from hybrid_ie.core.example import Example
from hybrid_ie.core.task import Task
from hybrid_ie.labelled import fingerprint
from hybrid_ie.members.model import MANIFEST
from hybrid_ie.training.config import TrainedConfig
from hybrid_ie.training.folder import train_model
from hybrid_ie.training.record import sources
from hybrid_ie_eval.config import Experiment


@dataclass(frozen=True)
class Models:
    experiment: Experiment
    task: Task
    cache: Path

    def trained(self, member: TrainedConfig, train: Sequence[Example], dev: Sequence[Example]) -> tuple[Path, float]:
        """The model's folder, and the seconds that its training took."""
        config = self.experiment.training(member)
        base = "".join(map(content_hash, sources(member)))
        settings = config.model_dump_json(exclude={"arbiter_folds"})
        folder = self.cache / key(settings, self.task.model_dump_json(), base, fingerprint(train), fingerprint(dev))
        if not (folder / "model" / MANIFEST).exists():
            started = time.monotonic()
            train_model(sorted(train, key=lambda example: example.id), self.task, config, folder / "model", dev=dev)
            write_whole(folder / "seconds", f"{time.monotonic() - started:.1f}")
        timed = folder / "seconds"
        return folder / "model", float(timed.read_text()) if timed.exists() else 0.0


def key(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:20]


def content_hash(path: Path) -> str:
    """Of a file, or of all the files in a folder."""
    files = [path] if path.is_file() else sorted(file for file in path.rglob("*") if file.is_file())
    return key(*(hashlib.sha256(file.read_bytes()).hexdigest() for file in files))
