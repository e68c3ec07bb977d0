"""Fit a model's arbiter on out-of-fold predictions: no member reads a document that it trained on."""

import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from hybrid_ie.arbiter import Arbiter, Submission
from hybrid_ie.arbiter.fitting import FEWEST_EXAMPLES, fit_arbiter
from hybrid_ie.arbiter.recorded import labels_asked
from hybrid_ie.arbiter.submission import LLM
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.example import Example
from hybrid_ie.core.progress import note, track
from hybrid_ie.labelled import fingerprint
from hybrid_ie.members.llm import LLMMember, LLMSettings
from hybrid_ie.members.model import MANIFEST, Manifest, load_member
from hybrid_ie.members.protocol import Member
from hybrid_ie.text.passages import cut_passages
from hybrid_ie.text.selector import select
from hybrid_ie.training.folder import train_model
from hybrid_ie.training.folds import deal, without
from hybrid_ie.training.record import TrainingRecord, among

_FOLDS = ".folds"


def fit_model_arbiter(
    folder: Path, examples: Sequence[Example], llm: LLMSettings | None = None, folds: int | None = None
) -> Arbiter:
    """Documents that the model trained on are read by copies retrained in `folds`, or left out if that is 0."""
    manifest, record = Manifest.read(folder), TrainingRecord.read(folder)
    if len(manifest.members) + bool(llm) < 2:
        raise HybridIEError("an arbiter needs two members, and this model has one: add --llm-url or --llm-answers")
    # Demonstrations from a document's own council would make the LLM look better than it is elsewhere.
    extra = [LLMMember(llm.model_copy(update={"exclude_own_domain": True}), manifest.task)] if llm else []
    collect = partial(_submissions, extra=extra, asked=labels_asked(llm, manifest.task) if llm else None)
    inherited, learnt = among(examples, record.inherited), among(examples, record.learnt)
    usable = [example for example in examples if example.id not in inherited]
    submissions = collect(folder, [example for example in usable if example.id not in learnt])
    count = record.config.arbiter_folds if folds is None else folds
    parts = deal(usable, count, manifest.seed) if count else []
    for at, part in enumerate(parts if len(parts) > 1 else (), 1):
        if seen := [example for example in part if example.id in learnt]:
            note(f"arbiter: fold {at} of {len(parts)}")
            rest = without(usable, part)
            copy = folder / _FOLDS / fingerprint(rest)[:16]
            if not (copy / MANIFEST).exists():
                train_model(rest, manifest.task, record.config, copy)
            submissions |= collect(copy, seen)
    if skipped := len(examples) - len(submissions):
        note(f"arbiter: {skipped} documents are left out, as the members trained on them")
    if failed := sum(
        any(each.kind == LLM and each.answered == [] and own[0].answered for each in own)
        for own in submissions.values()
    ):
        note(f"arbiter: the LLM gave no answer for {failed} of {len(submissions)} documents")
    arbiter = fit_arbiter([example for example in examples if example.id in submissions], submissions, manifest.task)
    for stacker in arbiter.stackers:
        note(f"arbiter: a stacker over {', '.join(stacker.members)} decides {', '.join(stacker.weights)}")
    if arbiter.stackers:
        arbiter.write(folder)
    else:
        note(f"arbiter: no label has {FEWEST_EXAMPLES} examples that all members read, so the model is as it was")
    shutil.rmtree(folder / _FOLDS, ignore_errors=True)
    return arbiter


def _submissions(
    folder: Path, examples: Sequence[Example], extra: Sequence[Member], asked: list[str] | None
) -> dict[str, list[Submission]]:
    manifest = Manifest.read(folder)
    members = [*(load_member(folder, entry, manifest.task) for entry in manifest.members), *extra]
    submissions = {}
    for example in track(examples, "Reading"):
        passages = select(cut_passages(example, manifest.task), manifest.task.selection)
        submissions[example.id] = [
            Submission.of(member.name, member.read(passages), manifest.members, asked) for member in members
        ]
    return submissions
