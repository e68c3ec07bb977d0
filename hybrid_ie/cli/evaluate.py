"""`hybrid-ie eval`: measure predictions."""

import sys
from argparse import Namespace
from pathlib import Path

from rich.console import Console

from hybrid_ie.core.progress import note
from hybrid_ie.labelled import read_examples
from hybrid_ie.scoring import read_predictions, score
from hybrid_ie.scoring.table import report_table


def run_config(args: Namespace) -> None:
    from hybrid_ie_eval.report.markdown import markdown_table
    from hybrid_ie_eval.report.tables import summary
    from hybrid_ie_eval.run import run_experiment

    out = args.out or Path("runs") / args.config.stem
    figures = run_experiment(args.config, out, data=args.data, cache=args.cache)
    print(markdown_table(summary(figures)))
    note(f"wrote report.json, report.md and report.html in {out}")


def score_predictions(args: Namespace) -> None:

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
