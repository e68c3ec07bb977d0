"""`hybrid-ie eval`: measure predictions."""

import sys
from argparse import Namespace
from pathlib import Path

from rich.console import Console

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.progress import note
from hybrid_ie.scoring.files import score_files
from hybrid_ie.scoring.table import escaped, record_table, report_table


def run_config(args: Namespace) -> None:
    from hybrid_ie.cli.experiment_files import protect_experiment
    from hybrid_ie_eval.report.markdown import markdown_table
    from hybrid_ie_eval.report.tables import summaries
    from hybrid_ie_eval.run import run_experiment

    out = args.out or Path("runs") / args.config.stem
    protect_experiment(args, out)
    figures = run_experiment(args.config, out, data=args.data, cache=args.cache)
    print(*map(markdown_table, summaries(figures)), sep="\n\n")
    note(f"wrote report.json, report.md and report.html in {out}")


def score_predictions(args: Namespace) -> None:
    scored = score_files(args.gold, args.predictions)
    if args.errors and not scored.record:
        raise HybridIEError("--errors lists the errors of the record, and this gold has only spans")
    for warning in scored.warnings:
        print(f"hybrid-ie: {warning}", file=sys.stderr)
    if args.format == "json":
        print(scored.as_json(errors=args.errors))
        return
    for error in scored.errors if args.errors else ():
        print(escaped(str(error)))
    if scored.spans:
        Console().print(report_table(scored.spans))
    if scored.record:
        Console().print(record_table(scored.record))
