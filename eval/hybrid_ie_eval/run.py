"""Run an experiment, and write its report."""

from importlib.metadata import version
from pathlib import Path

from hybrid_ie.core.progress import note
from hybrid_ie.core.settings_files import read_settings
from hybrid_ie.core.task import Task
from hybrid_ie.labelled import fingerprint
from hybrid_ie.training.config import TrainedConfig
from hybrid_ie_eval.answers import Answers
from hybrid_ie_eval.config import Experiment
from hybrid_ie_eval.measures import Measurer
from hybrid_ie_eval.models import Models
from hybrid_ie_eval.report import write_report
from hybrid_ie_eval.report.figures import Figures, FoldRecord
from hybrid_ie_eval.splits import make_folds
from hybrid_ie_eval.systems import Outputs, run_fold


def run_experiment(config: Path, out: Path, *, data: Path | None = None, cache: Path | None = None) -> Figures:
    """The config's paths start from `data`, or else from its own folder."""
    experiment, root = read_settings(config, Experiment), data or config.parent
    task = Task.load(experiment.task, root)
    folds = make_folds(experiment, task, root)
    tested = [example for fold in folds for example in fold.test]
    answers = Answers(Models(experiment, task, cache or out / "cache"), root)
    measurer = Measurer(tested, answers)
    # Members that need no training are tried first, so that a mistake in one does not cost a training run.
    for member in experiment.members:
        if not isinstance(member, TrainedConfig):
            answers.of(member, folds[0].train, folds[0].dev, folds[0].test[:1])
    out.mkdir(parents=True, exist_ok=True)
    outputs = Outputs()
    for at, fold in enumerate(folds, 1):
        note(f"fold {at} of {len(folds)}: {fold.name}")
        run_fold(fold, answers, outputs)
    figures = Figures(
        name=config.stem,
        version=version("hybrid-ie"),
        config=experiment,
        fingerprint=fingerprint({e.id: e for fold in folds for e in [*fold.known, *fold.test]}.values()),
        folds=[FoldRecord(name=f.name, train=len(f.train), dev=len(f.dev), test=len(f.test)) for f in folds],
        **measurer.measure(outputs),
    )
    for name, system in figures.systems.items():
        if system.cost and system.cost.failed:
            note(f"{name} failed on {system.cost.failed} documents. Its score counts those; a new run tries them again")
    write_report(figures, tested, outputs.spans, out)
    return figures
