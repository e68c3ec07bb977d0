"""The command line. A command's arguments are in `arguments/`; its work is a module here, imported when it runs."""

import argparse
import io
import sys
from collections.abc import Sequence

from hybrid_ie.cli.arguments import (
    archive,
    combine,
    evaluate,
    extract,
    fit_arbiter,
    label,
    llm,
    people,
    prompt,
    publish,
    serve,
    train,
    votes,
)
from hybrid_ie.cli.endings import as_process, status_of
from hybrid_ie.cli.tuning import tuned_interpreter

_COMMANDS = [
    extract,
    votes,
    people,
    archive,
    publish,
    label,
    train,
    fit_arbiter,
    evaluate,
    combine,
    serve,
    prompt,
    llm,
]


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="hybrid-ie", description="Turn Portuguese council minutes into a record of who voted how."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in _COMMANDS:
        command.register(commands)
    args = parser.parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    if arguments is not None:
        return status_of(lambda: _run(args))
    with tuned_interpreter():
        return as_process(lambda: _run(args))


def _run(args: argparse.Namespace) -> int | None:
    from hybrid_ie.cli.overwriting import protect_inputs  # 20 ms, which --help is spared

    protect_inputs(args)
    return args.run(args)
