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

    run = actions.add_parser("run", help="an experiment: a fixed split, or leave one municipality out")
    run.add_argument("config", type=Path, metavar="CONFIG", help="a YAML file, such as those in eval/configs")
    run.add_argument("--data", type=Path, metavar="DIR", help="where its paths start (default: its own folder)")
    run.add_argument("--out", type=Path, metavar="DIR", help="where the report goes (default: runs/ and its name)")
    run.add_argument("--cache", type=Path, metavar="DIR", help="models and predictions (default: cache, in --out)")
    run.set_defaults(run=_run)


def _run(args: Namespace) -> None:
    from hybrid_ie.core.progress import note
    from hybrid_ie_eval.report.markdown import markdown_table
    from hybrid_ie_eval.report.tables import summary
    from hybrid_ie_eval.run import run_experiment

    out = args.out or Path("runs") / args.config.stem
    figures = run_experiment(args.config, out, data=args.data, cache=args.cache)
    print(markdown_table(summary(figures)))
    note(f"wrote report.json, report.md and report.html in {out}")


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
