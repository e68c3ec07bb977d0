"""Tables of span F1."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from hybrid_ie.scoring import Scores
from hybrid_ie_eval.report.cells import Table, interval, percent
from hybrid_ie_eval.report.figures import Figures, SystemFigures


def span_summary(figures: Figures) -> Table:
    how = "the mean over left-out municipalities" if figures.config.split.kind == "municipality" else "pooled"
    stacked = ", ".join(f"{name} {percent(share)}%" for name, share in figures.stacked.items())
    return _by_system(
        figures,
        "Spans",
        f"F1 is exact macro F1, {how}. Intervals are 95%, by resampling meetings. The default judges the domain from "
        f"the text, and chose the stacker for this share of documents: {stacked or 'none'}.",
        ["F1", "over its best member", *figures.config.groups, "pooled exact macro / micro", "relaxed macro / micro"],
        lambda system: [
            interval(system.headline, ""),
            interval(system.gain, "+") if system.gain else "",
            *map(percent, system.groups.values()),
            *(percent(mode.macro_f1, mode.micro_f1) for mode in (system.pooled.exact, system.pooled.relaxed)),
        ],
    )


def span_details(figures: Figures) -> Iterator[Table]:
    first = next(iter(figures.systems.values()))
    for mode in ("exact", "relaxed"):
        yield from _breakdowns(figures, first, mode)
    yield _by_system(
        figures,
        "Errors and calibration",
        "ECE is the mean gap between a span's confidence and how often such spans are exactly right, in points.",
        [*first.mistakes, "ECE"],
        lambda system: [*map(str, system.mistakes.values()), percent(system.calibration.error)],
    )
    for name, points in figures.cascades.items():
        rows = [[f"{point.threshold:g}", percent(point.sent), percent(point.headline)] for point in points]
        note = "The LLM is asked where sureness is below the threshold. Passages are those that the selector keeps."
        yield Table(f"F1 against passages sent: {name}", note, ["threshold", "% sent", "F1"], rows)


def _breakdowns(figures: Figures, first: SystemFigures, mode: str) -> Iterator[Table]:
    def by_municipality(system: SystemFigures) -> Iterator[str]:
        for report in system.municipalities.values():
            scores: Scores = getattr(report, mode)
            yield percent(scores.macro_precision, scores.macro_recall, scores.macro_f1)

    def by_label(system: SystemFigures) -> Iterator[str]:
        rows = getattr(system.pooled, mode).labels
        return (percent(rows[label].precision, rows[label].recall, rows[label].f1) for label in gold)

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
