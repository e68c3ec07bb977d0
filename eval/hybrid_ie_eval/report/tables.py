"""The report's tables, whatever they are written in."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import yaml

from hybrid_ie.scoring import Scores
from hybrid_ie.scoring.bootstrap import Interval
from hybrid_ie_eval.report.figures import Figures, SystemFigures


class Table(NamedTuple):
    title: str
    note: str
    headings: Sequence[str]
    rows: list[list[str]]


def summary(figures: Figures) -> Table:
    how = "the mean over left-out municipalities" if figures.config.split.kind == "municipality" else "pooled"
    stacked = ", ".join(f"{name} {_percent(share)}%" for name, share in figures.stacked.items())
    return _by_system(
        figures,
        "Summary",
        f"F1 is exact macro F1, {how}. Intervals are 95%, by resampling meetings. The default judges the domain from "
        f"the text, and chose the stacker for this share of documents: {stacked or 'none'}.",
        ["F1", "over its best member", *figures.config.groups, "pooled exact macro / micro", "relaxed macro / micro"],
        lambda system: [
            _interval(system.headline, ""),
            _interval(system.gain, "+") if system.gain else "",
            *map(_percent, system.groups.values()),
            *(_percent(mode.macro_f1, mode.micro_f1) for mode in (system.pooled.exact, system.pooled.relaxed)),
        ],
    )


def details(figures: Figures) -> Iterator[Table]:
    first = next(iter(figures.systems.values()))
    for mode in ("exact", "relaxed"):
        yield from _breakdowns(figures, first, mode)
    yield _by_system(
        figures,
        "Errors and calibration",
        "ECE is the mean gap between a span's confidence and how often such spans are exactly right, in points.",
        [*first.mistakes, "ECE"],
        lambda system: [*map(str, system.mistakes.values()), _percent(system.calibration.error)],
    )
    if first.events:
        yield _by_system(
            figures,
            "Whole events",
            "Against events assembled from the gold spans by the same code, so faults of assembly do not show.",
            ["P / R / F1", "% sent to review", "wrong and not sent"],
            lambda system: (
                [_percent(e.precision, e.recall, e.f1), _percent(e.flagged), str(e.wrong_unflagged)]
                if (e := system.events)
                else []
            ),
        )
    for name, points in figures.cascades.items():
        rows = [[f"{point.threshold:g}", _percent(point.sent), _percent(point.headline)] for point in points]
        note = "The LLM is asked where sureness is below the threshold. Passages are those that the selector keeps."
        yield Table(f"F1 against passages sent: {name}", note, ["threshold", "% sent", "F1"], rows)
    yield _by_system(
        figures,
        "Time and tokens",
        "Wall-clock time over all folds, without retraining for the arbiter. Replayed answers count no tokens.",
        ["training, s", "reading, s", "tokens", "documents failed"],
        lambda system: (
            [f"{c.training_seconds:.0f}", f"{c.reading_seconds:.1f}", str(c.tokens), str(c.failed)]
            if (c := system.cost)
            else []
        ),
    )
    rows = [[fold.name, str(fold.train), str(fold.dev), str(fold.test)] for fold in figures.folds]
    yield Table("Folds", "Documents on each side.", ["fold", "train", "dev", "test"], rows)


def record(figures: Figures) -> str:
    """All that is needed to run it again."""
    config = figures.config.model_dump(mode="json")
    return yaml.safe_dump(
        {"version": figures.version, "data fingerprint": figures.fingerprint, "config": config},
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=110,
    ).strip()


def _breakdowns(figures: Figures, first: SystemFigures, mode: str) -> Iterator[Table]:
    def by_municipality(system: SystemFigures) -> Iterator[str]:
        for report in system.municipalities.values():
            scores: Scores = getattr(report, mode)
            yield _percent(scores.macro_precision, scores.macro_recall, scores.macro_f1)

    def by_label(system: SystemFigures) -> Iterator[str]:
        rows = getattr(system.pooled, mode).labels
        return (_percent(rows[label].precision, rows[label].recall, rows[label].f1) for label in gold)

    gold = {label: row.gold for label, row in first.pooled.exact.labels.items() if row.gold}
    if domains := list(first.municipalities):
        yield _by_system(figures, f"By municipality, {mode}", "Macro P / R / F1.", domains, by_municipality)
    headings = [f"{label} ({count})" for label, count in gold.items()]
    yield _by_system(
        figures, f"By label, {mode}", "Pooled P / R / F1, and each label's gold spans.", headings, by_label
    )


def _by_system(
    figures: Figures, title: str, note: str, headings: Sequence[str], cells: Callable[[SystemFigures], Iterable[str]]
) -> Table:
    rows = [[name, *cells(system)] for name, system in figures.systems.items()]
    return Table(title, note, ["system", *headings], [row for row in rows if len(row) > 1])


def _percent(*rates: float) -> str:
    return " / ".join(f"{100 * rate:.1f}" for rate in rates)


def _interval(interval: Interval, sign: str) -> str:
    value, low, high = (f"{100 * rate:{sign}.1f}" for rate in (interval.value, interval.low, interval.high))
    return f"{value} ({low} to {high})"
