"""The report as Markdown."""

import re

from hybrid_ie_eval.report.cells import Table
from hybrid_ie_eval.report.figures import Figures
from hybrid_ie_eval.report.tables import details, settings, summaries


def markdown(figures: Figures) -> str:
    tables = map(markdown_table, [*summaries(figures), *details(figures)])
    indented = "\n".join(f"    {line}" for line in settings(figures).splitlines())
    parts = [f"# {_plain(figures.name)}", _plain(figures.config.description), *tables, "## Settings", indented]
    return "\n\n".join(filter(None, parts))


def markdown_table(table: Table) -> str:
    rows = [table.headings, ["---"] * len(table.headings), *table.rows]
    lines = ("| " + " | ".join(map(_plain, row)) + " |" for row in rows)
    return "\n".join([f"## {_plain(table.title)}", "", _plain(table.note), "", *lines])


def _plain(text: str) -> str:
    return re.sub(r"[\\|<>\[\]*`]", r"\\\g<0>", re.sub(r"[\x00-\x1f\x7f-\x9f]+", " ", text))
