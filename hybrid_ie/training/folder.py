"""Train every member of a config into a model folder."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from hybrid_ie.core.destination import write_whole
from hybrid_ie.core.errors import HybridIEError, needs_extra
from hybrid_ie.core.example import Example
from hybrid_ie.core.locations import BUNDLED
from hybrid_ie.core.progress import note
from hybrid_ie.core.task import MEETING_TASK, VOTING_TASK, Task
from hybrid_ie.labelled import fingerprint
from hybrid_ie.members.meeting.reader import load_roll
from hybrid_ie.members.meeting.roll import ROLL
from hybrid_ie.members.model import MANIFEST, Manifest, MemberEntry, load_member
from hybrid_ie.record.events.calibration import CALIBRATION
from hybrid_ie.text.outline import OUTLINE, load_outline
from hybrid_ie.training.attendance import meeting_examples
from hybrid_ie.training.bilstm.config import BiLSTMConfig
from hybrid_ie.training.calibration import fit_calibration
from hybrid_ie.training.config import CRFConfig, EncoderConfig, TrainedConfig, TrainingConfig
from hybrid_ie.training.record import TrainingRecord, learnt_wording, own_bases
from hybrid_ie.training.run import Run, hold_out

WORKSPACE = ".training"


def train_model(
    examples: Sequence[Example],
    task: Task,
    config: TrainingConfig,
    folder: Path,
    *,
    dev: Sequence[Example] | None = None,
    keep_checkpoints: bool = False,
) -> Manifest:
    """Without `dev`, some meetings are held out. A run that was cut short carries on from where it was."""
    manifest = Manifest(
        task=task,
        members=[MemberEntry(name=member.name, kind=member.kind) for member in config.members],
        domains=sorted({example.domain for example in examples if example.domain}),
        fingerprint=fingerprint([*examples, *(dev or ())]),
        seed=config.seed,
    )
    _claim(folder, manifest.model_dump_json() + config.model_dump_json())
    train, dev = hold_out(examples, config.dev_share, config.seed) if dev is None else (examples, dev)
    if examples:
        note(f"training on {len(train)} documents, with {len(dev)} held out to choose the best epoch")
    run = Run(task, train, dev, task.selection if config.selector else None, config.seed, folder / WORKSPACE)
    for member, entry in zip(config.members, manifest.members, strict=True):
        entry.labels = _train_member(member, run, folder / member.name)
    if task.name == MEETING_TASK:
        _train_roll(config, run, folder, manifest)
    if config.outline and task.name == VOTING_TASK:
        _train_outline(config, run, folder)
    first = config.members[0]
    if task.name == VOTING_TASK and (config.calibrate or (isinstance(first, EncoderConfig) and first.link_minutes)):
        write_whole(folder / CALIBRATION, fit_calibration(folder, manifest).model_dump_json() + "\n")
    if config.meeting and task.name == VOTING_TASK:
        _train_meeting(config.meeting, run, folder / MEETING_TASK)
    if examples:
        TrainingRecord.of(config, train).write(folder)
    learnt_wording(config.members, train, task).write(folder)
    # The manifest comes last and at once: a folder that has one is whole.
    write_whole(folder / MANIFEST, manifest.model_dump_json(indent=2) + "\n")
    if not keep_checkpoints:
        shutil.rmtree(run.workspace)
    return manifest


def _train_member(config: TrainedConfig, run: Run, folder: Path) -> list[str] | None:
    """Returns the labels that it learnt, if they may be fewer than the task's."""
    if isinstance(config, CRFConfig):
        with needs_extra("train"):
            from hybrid_ie.training.crf import train_crf

        return train_crf(config, run, folder)
    if isinstance(config, BiLSTMConfig):
        with needs_extra("train"):
            from hybrid_ie.training.bilstm.folder import train_bilstm

        return train_bilstm(config, run, folder)
    with needs_extra("train"):
        from hybrid_ie.training.encoder.folder import train_encoder

    return train_encoder(config, run, folder)


def _train_outline(config: TrainingConfig, run: Run, folder: Path) -> None:
    with needs_extra("train"):
        from hybrid_ie.training.outline import adapt_outline, fit_outline

    base = load_outline(next(iter(own_bases(config.members)), BUNDLED))
    outline = fit_outline(run.seed) if config.outline == "new" else adapt_outline(base, run.train, run.seed)
    outline.write(folder / OUTLINE)


def _train_roll(config: TrainingConfig, run: Run, folder: Path, manifest: Manifest) -> None:
    with needs_extra("train"):
        from hybrid_ie.training.roll import adapt_roll, fit_roll

    if run.train:
        base, tagger = next(iter(own_bases(config.members)), folder), load_member(folder, manifest.members[0], run.task)
        adapt_roll(load_roll(base), tagger, run.train, run.task, run.seed).write(folder / ROLL)
    else:
        fit_roll(run.task, run.seed).write(folder / ROLL)


def _train_meeting(config: EncoderConfig, run: Run, folder: Path) -> None:
    """A config for the user's own data skips it where they have labelled no attendance."""
    examples = meeting_examples(run.train)
    if (examples or not run.train) and not (folder / MANIFEST).exists():
        settings = TrainingConfig(seed=run.seed, dev_share=0, members=[config])
        train_model(examples, Task.load(MEETING_TASK), settings, folder)


def _claim(folder: Path, identity: str) -> None:
    """Take an empty folder, or one that holds an unfinished run of the same data and settings."""
    record = folder / WORKSPACE / "identity"
    if (folder / MANIFEST).exists():
        raise HybridIEError(f"{folder} already holds a model. Delete it, or choose another folder.")
    if record.exists():
        has_progress = any(path != record for path in record.parent.iterdir())
        if has_progress and record.read_text(encoding="utf-8") != identity:
            raise HybridIEError(
                f"{folder} holds an unfinished run with other data or settings. Delete it, or choose another folder."
            )
    elif folder.exists() and any(folder.iterdir()):
        raise HybridIEError(f"{folder} is not empty. Choose a new folder for the model.")
    record.parent.mkdir(parents=True, exist_ok=True)
    write_whole(record, identity)
