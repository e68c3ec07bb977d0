"""A report as a table."""

from rich.box import SIMPLE_HEAD
from rich.table import Table
from rich.text import Text

from hybrid_ie.scoring.summary import Report


def report_table(report: Report) -> Table:
    table = Table(box=SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column("label", overflow="fold")
    for heading in ("gold", "found", "exact\nP", "R", "F1", "relaxed\nP", "R", "F1"):
        table.add_column(heading, justify="right")
    modes = report.exact, report.relaxed
    for label, counts in report.exact.labels.items():
        rows = [mode.labels[label] for mode in modes]
        rates = [rate for row in rows for rate in (row.precision, row.recall, row.f1)]
        table.add_row(Text(repr(label)[1:-1]), str(counts.gold), str(counts.predicted), *_percent(rates))
    table.add_row()
    for average in ("macro", "micro"):
        rates = [getattr(mode, f"{average}_{rate}") for mode in modes for rate in ("precision", "recall", "f1")]
        table.add_row(average, "", "", *_percent(rates), style="bold")
    return table


def _percent(rates: list[float]) -> list[str]:
    return [f"{100 * rate:.1f}" for rate in rates]
