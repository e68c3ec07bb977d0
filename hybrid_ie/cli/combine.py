"""`hybrid-ie combine`."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from hybrid_ie.cli.options import Commands, chosen_format, share
from hybrid_ie.output import write_companions, write_results

if TYPE_CHECKING:
    from hybrid_ie.arbiter.combination import Systems
    from hybrid_ie.arbiter.rules import Rule
    from hybrid_ie.core.example import Example

_FORMATS = ["jsonl", "xmi"]


def register(commands: Commands) -> None:
    parser = commands.add_parser("combine", help="combine several systems' predictions by voting or merging")
    parser.add_argument("predictions", nargs="+", type=Path, metavar="PREDICTIONS", help="a JSONL file for each system")
    parser.add_argument("--strategy", required=True, choices=["majority", "weighted", "best", "merge"])
    parser.add_argument(
        "--texts", type=Path, metavar="FILE", help="if the predictions lack them: JSONL, text, HTML, XML or a folder"
    )
    parser.add_argument("--with-markup", action="store_true", help="offsets count the tags of HTML and XML too")
    parser.add_argument("--dev", type=Path, metavar="GOLD", help="labels of some documents, to weigh the systems by")
    parser.add_argument("--threshold", type=share, metavar="F1", help="for the weighted rule (default: 0.8)")
    parser.add_argument("--task", metavar="FILE", help="a task file, or a shipped task's name (default: voting)")
    parser.add_argument("--mapping", type=Path, metavar="FILE", help="YAML: each system's labels, as the task's")
    parser.add_argument("--format", choices=_FORMATS, help="default: by the output's ending, or else jsonl")
    parser.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    from hybrid_ie.arbiter.combination import Systems
    from hybrid_ie.arbiter.merging.hierarchy import Hierarchy
    from hybrid_ie.arbiter.merging.mapping import LabelMapping
    from hybrid_ie.arbiter.merging.report import summary
    from hybrid_ie.core.destination import open_destination
    from hybrid_ie.core.errors import HybridIEError
    from hybrid_ie.core.progress import note
    from hybrid_ie.core.task import Task
    from hybrid_ie.labelled import read_examples

    if args.strategy in ("weighted", "best") and not args.dev:
        raise HybridIEError(f"the {args.strategy} rule weighs systems by F1: give labelled dev data with --dev")
    task, dev = Task.load(args.task), read_examples([args.dev]) if args.dev else []
    hierarchy = Hierarchy(task)
    systems = Systems(args.predictions, args.texts, dev, with_markup=args.with_markup)
    if args.mapping:
        systems.relabel(LabelMapping.load(args.mapping, hierarchy))
    format_name = chosen_format(args, _FORMATS)
    inputs = filter(None, [*args.predictions, args.texts, args.dev, args.mapping, args.task])
    with open_destination(args.output, inputs) as destination:
        if args.strategy == "merge":
            write_results(merged := systems.merge(hierarchy), format_name, destination)
            note(summary(merged))
        else:
            write_results(systems.combine(_rule(args, systems, dev), task), format_name, destination)
    write_companions(format_name, args.output)


def _rule(args: Namespace, systems: "Systems", dev: "list[Example]") -> "Rule":
    from hybrid_ie.arbiter import rules

    if args.strategy == "majority":
        return rules.majority()
    if args.strategy == "best":
        return rules.best_member(systems.weights(dev))
    return rules.weighted(systems.weights(dev), rules.PAPER_THRESHOLD if args.threshold is None else args.threshold)
