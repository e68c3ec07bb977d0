"""Divide labelled data into folds. All that is learnt in a fold is learnt from its `train` and `dev`."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from hybrid_ie.core.decoding import decode
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.example import Example
from hybrid_ie.core.jsonl import parse_record
from hybrid_ie.core.progress import note
from hybrid_ie.core.task import Task
from hybrid_ie.labelled import read_gold
from hybrid_ie.labelled.lines import located
from hybrid_ie.labelled.minutes import LabelledMinute
from hybrid_ie.training.folds import deal, without
from hybrid_ie.training.run import hold_out
from hybrid_ie_eval.config import ByMeeting, ByMunicipality, Experiment, Fixed
from hybrid_ie_eval.councils import domains_of


@dataclass(frozen=True)
class Fold:
    name: str
    train: list[Example]
    dev: list[Example]
    test: list[Example]
    minutes: list[LabelledMinute]  # tested on their record; never learnt from
    # A division of train and dev, in which members are retrained for the arbiter's sake.
    inner: list[list[Example]]

    def __post_init__(self) -> None:
        if not self.test and not self.minutes:
            raise HybridIEError(f"the fold {self.name!r} has no document to test on; check `data` and `split`")
        if shared := {e.meeting for e in [*self.test, *self.minutes]} & {e.meeting for e in self.known}:
            raise HybridIEError(f"the meeting {min(shared)!r} is on both sides of the fold {self.name!r}")

    @property
    def known(self) -> list[Example]:
        return [*self.train, *self.dev]


class _SplitInfo(BaseModel):
    train_files: list[Path]
    val_files: list[Path] = []
    test_files: list[Path]


def make_folds(experiment: Experiment, task: Task, root: Path) -> list[Fold]:
    examples = _read(experiment.data, task, root)
    match split := experiment.split:
        case ByMunicipality():
            parts = _municipalities(examples, split)
            return [_fold(experiment, name, [e for e in examples if e.domain != name], parts[name]) for name in parts]
        case ByMeeting():
            tests = deal(examples, split.folds, experiment.seed)
            # With the other folds as its inner ones, a model that leaves out two folds serves both.
            shared = experiment.arbiter_folds == len(tests) - 1
            return [
                _fold(experiment, str(at), without(examples, test), test, inner=[t for t in tests if t is not test])
                if shared
                else _fold(experiment, str(at), without(examples, test), test)
                for at, test in enumerate(tests, 1)
            ]
        case Fixed():
            train, dev, test = _fixed(examples, split, task, root)
            return [_fold(experiment, "test", train, test, dev=dev)]


def _fold(
    experiment: Experiment,
    name: str,
    train: list[Example],
    test: list[Example],
    *,
    dev: list[Example] | None = None,
    inner: list[list[Example]] | None = None,
) -> Fold:
    minutes = [example for example in test if isinstance(example, LabelledMinute)]
    train, dev, test = map(_with_spans, (train, dev or [], test))
    inner = [part for part in map(_with_spans, inner or []) if part]
    if not dev:
        train, dev = hold_out(train, experiment.dev_share, experiment.seed)
    if not inner:
        inner = deal([*train, *dev], experiment.arbiter_folds, experiment.seed) if experiment.arbiter_folds else []
    return Fold(name, train, dev, test, minutes, inner)


def _read(paths: Sequence[Path], task: Task, root: Path) -> list[Example]:
    examples, minutes = read_gold([root / path for path in paths], task)
    domains = domains_of(minutes, examples)
    return [*examples, *(minute.model_copy(update={"domain": domains[minute.council]}) for minute in minutes)]


def _with_spans(examples: Sequence[Example]) -> list[Example]:
    return [example for example in examples if not isinstance(example, LabelledMinute)]


def _municipalities(examples: Sequence[Example], split: ByMunicipality) -> dict[str, list[Example]]:
    if unplaced := [example.id for example in examples if not example.domain]:
        raise HybridIEError(
            f'to leave out a municipality, each document needs "municipality"; {unplaced[0]!r} has none'
        )
    names = sorted({str(example.domain) for example in examples})
    if len(names) < 2 or set(split.only) - set(names):
        raise HybridIEError(f"cannot leave out {', '.join(split.only or names)}: the data has {', '.join(names)}")
    return {name: [example for example in examples if example.domain == name] for name in split.only or names}


def _fixed(examples: list[Example], split: Fixed, task: Task, root: Path) -> list[list[Example]]:
    if split.file is None:
        dev, test = (_read(paths, task, root) for paths in (split.dev, split.test))
        ids = [{example.id for example in side} for side in (examples, dev, test)]
        if len(set().union(*ids)) < sum(map(len, ids)):
            raise HybridIEError("`data`, `dev` and `test` share a document id; each document belongs to one of them")
        return [examples, dev, test]
    with located(root / split.file):
        info = parse_record(decode((root / split.file).read_bytes()), _SplitInfo)
    listed = [{file.name.removesuffix(".json") for file in files} for _, files in info]
    sides = [[example for example in examples if example.meeting in meetings] for meetings in listed]
    if unlisted := len(examples) - sum(map(len, sides)):
        note(f"{unlisted} documents are not in {split.file}, and are left out")
    return sides
