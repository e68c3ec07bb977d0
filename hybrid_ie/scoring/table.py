"""A report as a table."""

from rich.box import SIMPLE_HEAD
from rich.table import Table
from rich.text import Text

from hybrid_ie.scoring.record import RecordFigures, RecordReport
from hybrid_ie.scoring.summary import Report

# Those that fit a terminal. JSON has the rest.
RECORD_HEADINGS = {
    "votes": "votes",
    "detection_f1": "found F1",
    "vote_f1": "vote F1",
    "ballot_f1": "ballot F1",
    "against_or_abstaining_f1": "dissent F1",
    "attendance_f1": "present F1",
    "flagged": "flagged %",
    "wrong_among_unflagged": "unflagged wrong %",
}


def report_table(report: Report) -> Table:
    table = Table(box=SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column("label", overflow="fold")
    for heading in ("gold", "found", "exact\nP", "R", "F1", "relaxed\nP", "R", "F1"):
        table.add_column(heading, justify="right")
    modes = report.exact, report.relaxed
    for label, counts in report.exact.labels.items():
        rows = [mode.labels[label] for mode in modes]
        rates = [rate for row in rows for rate in (row.precision, row.recall, row.f1)]
        table.add_row(Text(escaped(label)), str(counts.gold), str(counts.predicted), *_percent(rates))
    table.add_row()
    for average in ("macro", "micro"):
        rates = [getattr(mode, f"{average}_{rate}") for mode in modes for rate in ("precision", "recall", "f1")]
        table.add_row(average, "", "", *_percent(rates), style="bold")
    return table


def _percent(rates: list[float]) -> list[str]:
    return [f"{100 * rate:.1f}" for rate in rates]


def record_table(report: RecordReport) -> Table:
    table = Table(box=SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column("council", overflow="fold")
    for heading in RECORD_HEADINGS.values():
        table.add_column(heading.replace(" ", "\n"), justify="right", no_wrap=True)
    for council, figures in report.councils.items():
        table.add_row(Text(escaped(council)), *record_cells(figures))
    table.add_row()
    table.add_row("all", *record_cells(report.overall), style="bold")
    return table


def record_cells(figures: RecordFigures) -> list[str]:
    return [str(getattr(figures, name)) for name in RECORD_HEADINGS]


def escaped(text: str) -> str:
    """Labels and names may hold a terminal's escape codes."""
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)
