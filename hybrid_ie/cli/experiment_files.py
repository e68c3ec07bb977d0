"""An experiment's config names more files than the command line does. Its report must replace none of them."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from hybrid_ie.cli.named_files import Written
from hybrid_ie.cli.overwriting import protect_inputs
from hybrid_ie.core.settings_files import read_settings
from hybrid_ie_eval.config import Experiment


def protect_experiment(args: Namespace, out: Path) -> None:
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
