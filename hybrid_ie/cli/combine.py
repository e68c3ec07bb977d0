"""`hybrid-ie combine`."""

from argparse import Namespace

from hybrid_ie.arbiter import rules
from hybrid_ie.arbiter.combination import Systems
from hybrid_ie.arbiter.merging.hierarchy import Hierarchy
from hybrid_ie.arbiter.merging.mapping import LabelMapping
from hybrid_ie.arbiter.merging.report import summary
from hybrid_ie.arbiter.rules import Rule
from hybrid_ie.cli.arguments.combine import FORMATS
from hybrid_ie.cli.options import chosen_format
from hybrid_ie.cli.tuning import collector_paused
from hybrid_ie.core.destination import open_destination
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.example import Example
from hybrid_ie.core.progress import note
from hybrid_ie.core.task import Task
from hybrid_ie.labelled import read_examples
from hybrid_ie.output import write_companions, write_results


@collector_paused()
def run(args: Namespace) -> None:
    if args.strategy in ("weighted", "best") and not args.dev:
        raise HybridIEError(f"the {args.strategy} rule weighs systems by F1: give labelled dev data with --dev")
    task, dev = Task.load(args.task), read_examples([args.dev]) if args.dev else []
    hierarchy = Hierarchy(task)
    systems = Systems(args.predictions, args.texts, dev, with_markup=args.with_markup)
    if args.mapping:
        systems.relabel(LabelMapping.load(args.mapping, hierarchy))
    format_name = chosen_format(args, FORMATS)
    with open_destination(args.output) as destination:
        if args.strategy == "merge":
            write_results(merged := systems.merge(hierarchy), format_name, destination)
            note(summary(merged))
        else:
            write_results(systems.combine(_rule(args, systems, dev), task), format_name, destination)
    write_companions(format_name, args.output)


def _rule(args: Namespace, systems: Systems, dev: list[Example]) -> Rule:
    if args.strategy == "majority":
        return rules.majority()
    if args.strategy == "best":
        return rules.best_member(systems.weights(dev))
    return rules.weighted(systems.weights(dev), rules.PAPER_THRESHOLD if args.threshold is None else args.threshold)
