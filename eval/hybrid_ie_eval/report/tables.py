"""The report's tables, in order."""

from collections.abc import Iterator

import yaml

from hybrid_ie_eval.report.cells import Table
from hybrid_ie_eval.report.figures import Figures
from hybrid_ie_eval.report.record_tables import record_by_council, record_summary
from hybrid_ie_eval.report.span_tables import span_details, span_summary


def summaries(figures: Figures) -> Iterator[Table]:
    if figures.records:
        yield record_summary(figures)
    if figures.systems:
        yield span_summary(figures)


def details(figures: Figures) -> Iterator[Table]:
    yield from record_by_council(figures)
    if figures.systems:
        yield from span_details(figures)
    costs = {name: system.cost for name, system in (figures.systems or figures.records).items() if system.cost}
    yield Table(
        "Time and tokens",
        "Wall-clock time over all folds, without retraining for the arbiter. Replayed answers count no tokens.",
        ["system", "training, s", "reading, s", "tokens", "documents failed"],
        [
            [name, f"{cost.training_seconds:.0f}", f"{cost.reading_seconds:.1f}", str(cost.tokens), str(cost.failed)]
            for name, cost in costs.items()
        ],
    )
    rows = [[fold.name, *map(str, (fold.train, fold.dev, fold.test, fold.minutes))] for fold in figures.folds]
    yield Table("Folds", "Documents on each side.", ["fold", "train", "dev", "test", "whole minutes"], rows)


def settings(figures: Figures) -> str:
    """All that is needed to run it again."""
    config = figures.config.model_dump(mode="json")
    return yaml.safe_dump(
        {"version": figures.version, "data fingerprint": figures.fingerprint, "config": config},
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=110,
    ).strip()
