"""Tables of the record of whole minutes."""

from collections.abc import Iterator

from hybrid_ie.scoring.table import RECORD_HEADINGS, record_cells
from hybrid_ie_eval.report.cells import Table, interval
from hybrid_ie_eval.report.figures import Figures


def record_summary(figures: Figures) -> Table:
    rows = [
        [
            name,
            *record_cells(system.report.overall),
            str(system.report.counts.unflagged_errors),
            interval(system.vote_f1, ""),
            interval(system.gain, "+") if system.gain else "",
        ]
        for name, system in figures.records.items()
    ]
    headings = [
        "system",
        *RECORD_HEADINGS.values(),
        "unflagged errors",
        "vote F1, with interval",
        "over its best member",
    ]
    return Table("The record", "On whole minutes, pooled. Intervals are 95%, by resampling minutes.", headings, rows)


def record_by_council(figures: Figures) -> Iterator[Table]:
    for name, system in figures.records.items():
        if system.cost or name == "default":
            rows = [[council, *record_cells(row)] for council, row in system.report.councils.items()]
            yield Table(f"The record by council: {name}", "Per cent.", ["council", *RECORD_HEADINGS.values()], rows)
