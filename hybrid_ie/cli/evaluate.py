"""`hybrid-ie eval score`."""

import sys
from argparse import Namespace

from rich.console import Console

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.scoring.files import score_files
from hybrid_ie.scoring.table import escaped, record_table, report_table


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
