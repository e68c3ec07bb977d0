"""`hybrid-ie archive queue`: what to check first."""

from argparse import Namespace
from typing import Any

from hybrid_ie.archive import Archive, Check
from hybrid_ie.cli.arguments.archive import QUEUE_FORMATS
from hybrid_ie.cli.options import chosen_format
from hybrid_ie.core.destination import open_destination
from hybrid_ie.core.messages import Coded, wordings
from hybrid_ie.core.progress import note
from hybrid_ie.output.listing import write_records
from hybrid_ie.output.wording import in_english


def run(args: Namespace) -> None:
    format_name = chosen_format(args, QUEUE_FORMATS)
    queue = Archive(args.db, create=False).queue(municipality=args.municipality, limit=args.limit)
    with open_destination(args.output) as destination:
        write_records(map(_for_reading if format_name == "table" else _record, queue.checks), format_name, destination)
    note(f"to check: {queue.total}" + f", of which these are the first {args.limit}" * (queue.total > args.limit))


def _record(check: Check) -> dict[str, Any]:
    """With no local path."""
    record = check.model_dump(exclude={"key", "source"})
    return record | {"reasons": [reason.code for reason in check.reasons], "file": check.source}


def _for_reading(check: Check) -> dict[str, Any]:
    return {
        "priority": check.priority,
        "check": "\n".join(filter(None, (check.kind, check.about))),
        "why": "\n".join(map(_worded, check.reasons)),
        "where": "\n".join(filter(None, (check.source, check.date, check.municipality))),
    }


def _worded(reason: Coded) -> str:
    return reason.worded("en") if reason.code in wordings() else in_english(reason.code)
