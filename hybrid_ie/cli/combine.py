"""`hybrid-ie combine`."""

from argparse import Namespace
from pathlib import Path

from hybrid_ie.cli.options import Commands, share


def register(commands: Commands) -> None:
    parser = commands.add_parser("combine", help="combine several systems' predictions by voting")
    parser.add_argument("predictions", nargs="+", type=Path, metavar="PREDICTIONS", help="a JSONL file for each system")
    parser.add_argument("--strategy", required=True, choices=["majority", "weighted", "best"])
    parser.add_argument("--texts", type=Path, metavar="FILE", help="JSONL with the texts, if the predictions lack them")
    parser.add_argument("--dev", type=Path, metavar="GOLD", help="labels of some documents, to weigh the systems by")
    parser.add_argument("--threshold", type=share, metavar="F1", help="for the weighted rule (default: 0.8)")
    parser.add_argument("--task", type=Path, metavar="FILE", help="a task file (default: voting)")
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    from hybrid_ie.arbiter import rules
    from hybrid_ie.arbiter.combination import Systems
    from hybrid_ie.errors import HybridIEError
    from hybrid_ie.labelled import read_examples
    from hybrid_ie.task import Task

    if args.strategy in ("weighted", "best") and not args.dev:
        raise HybridIEError(f"the {args.strategy} rule weighs systems by F1: give labelled dev data with --dev")
    task, dev = Task.load(args.task), read_examples([args.dev]) if args.dev else []
    systems = Systems(args.predictions, args.texts, dev)
    if args.strategy == "majority":
        rule = rules.majority()
    elif args.strategy == "best":
        rule = rules.best_member(systems.weights(dev))
    else:
        rule = rules.weighted(systems.weights(dev), rules.PAPER_THRESHOLD if args.threshold is None else args.threshold)
    for document in systems.combine(rule, task):
        print(document.model_dump_json())
