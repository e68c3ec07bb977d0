"""`hybrid-ie eval`: measure predictions."""

import sys
from argparse import Namespace
from pathlib import Path

from hybrid_ie.cli.options import Commands


def register(commands: Commands) -> None:
    parser = commands.add_parser("eval", help="measure predictions against labelled data")
    actions = parser.add_subparsers(required=True, metavar="ACTION")

    score = actions.add_parser("score", help="exact and relaxed span F1, per label, macro and micro")
    score.add_argument("gold", type=Path, metavar="GOLD", help="labelled JSONL, a CitiLink file, or a folder of them")
    score.add_argument("predictions", type=Path, metavar="PREDICTIONS", help="JSONL of results, spans or labels")
    score.add_argument("--format", choices=["table", "json"], default="table")
    score.set_defaults(run=_score)


def _score(args: Namespace) -> None:
    from rich.console import Console

    from hybrid_ie.labelled import read_examples
    from hybrid_ie.scoring import read_predictions, score
    from hybrid_ie.scoring.table import report_table

    gold = read_examples([args.gold])
    predictions = read_predictions(args.predictions, gold)
    for warning in predictions.warnings:
        print(f"hybrid-ie: {warning}", file=sys.stderr)
    report = score(gold, predictions.spans)
    report.warnings = predictions.warnings
    if args.format == "json":
        print(report.model_dump_json(indent=2))
    else:
        Console().print(report_table(report))
