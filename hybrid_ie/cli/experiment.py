"""`hybrid-ie eval run`."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from hybrid_ie.cli.named_files import Written
from hybrid_ie.cli.overwriting import protect_inputs
from hybrid_ie.core.progress import note
from hybrid_ie.core.settings_files import read_settings
from hybrid_ie_eval.config import Experiment
from hybrid_ie_eval.report.markdown import markdown_table
from hybrid_ie_eval.report.tables import summaries
from hybrid_ie_eval.run import run_experiment


def run(args: Namespace) -> None:
    out = args.out or Path("runs") / args.config.stem
    _protect(args, out)
    figures = run_experiment(args.config, out, data=args.data, cache=args.cache)
    print(*map(markdown_table, summaries(figures)), sep="\n\n")
    note(f"wrote report.json, report.md and report.html in {out}")


def _protect(args: Namespace, out: Path) -> None:
    """The config names more files than the command line does."""
    root = args.data or args.config.parent
    reads = [root / path for path in _paths(read_settings(args.config, Experiment).model_dump())]
    # Of these, only the JSON could be taken for data in a folder.
    writes = [Written("--out", out / "report.json", "report")]
    writes += [Written("--out", out / name, "page") for name in ("report.md", "report.html")]
    protect_inputs(Namespace(config=args.config), reads, writes)


def _paths(value: object) -> Iterator[Path]:
    if isinstance(value, Path):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _paths(each)
