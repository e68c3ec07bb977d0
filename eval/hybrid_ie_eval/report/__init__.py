"""An experiment's report: JSON and Markdown with figures only, and a page that also quotes the errors."""

from collections.abc import Sequence
from pathlib import Path

from hybrid_ie.core.destination import write_whole
from hybrid_ie.core.example import Example
from hybrid_ie_eval.report.figures import Figures
from hybrid_ie_eval.report.markdown import markdown
from hybrid_ie_eval.report.page import page
from hybrid_ie_eval.systems import Outputs


def write_report(figures: Figures, gold: Sequence[Example], outputs: Outputs, folder: Path) -> None:
    files = {"json": figures.model_dump_json(indent=1), "md": markdown(figures), "html": page(figures, gold, outputs)}
    for ending, content in files.items():
        write_whole(folder / f"report.{ending}", content + "\n")
