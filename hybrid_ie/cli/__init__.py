"""The command line. Each command's module has `register`, and imports what is slow only when it runs."""

import argparse
import io
import os
import sys
import threading
from collections.abc import Sequence

from hybrid_ie.cli import combine, evaluate, extract, fit_arbiter, label, llm, prompt, serve, train, votes

_COMMANDS = [
    extract,
    votes,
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

    from hybrid_ie.errors import HybridIEError

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        status = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes again as it exits, and would report the closed pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (HybridIEError, OSError) as error:
        print(f"hybrid-ie: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        if arguments is None and threading.active_count() > 1:
            # Python would wait for threads that may themselves wait minutes for the LLM.
            sys.stdout.flush()
            os._exit(130)
        return 130
    return status or 0
