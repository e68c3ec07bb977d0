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
from hybrid_ie_eval.records import measure_records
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
    measurer = Measurer(tested, experiment)
    # Members that need no training are tried first, so that a mistake in one does not cost a training run.
    for member in experiment.members:
        if not isinstance(member, TrainedConfig):
            answers.of(member, folds[0].train, folds[0].dev, [*folds[0].test, *folds[0].minutes][:1])
    out.mkdir(parents=True, exist_ok=True)
    outputs = Outputs()
    for at, fold in enumerate(folds, 1):
        note(f"fold {at} of {len(folds)}: {fold.name}")
        run_fold(fold, answers, outputs)
    documents = {(type(e), e.id): e for fold in folds for e in [*fold.known, *fold.test, *fold.minutes]}
    figures = Figures(
        name=config.stem,
        version=version("hybrid-ie"),
        config=experiment,
        fingerprint=fingerprint(documents.values()),
        folds=[
            FoldRecord(name=f.name, train=len(f.train), dev=len(f.dev), test=len(f.test), minutes=len(f.minutes))
            for f in folds
        ],
        records=measure_records(outputs, experiment.seed),
        **measurer.measure(outputs),
    )
    for name, costs in outputs.costs.items():
        if costs["failed"]:
            note(f"{name} failed on {costs['failed']} documents. Its score counts those; a new run tries them again")
    write_report(figures, tested, outputs, out)
    return figures
