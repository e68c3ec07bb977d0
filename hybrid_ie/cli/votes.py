"""`hybrid-ie votes`: ask an archive who voted how."""

from argparse import Namespace
from collections.abc import Iterable
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from hybrid_ie.cli.options import Commands, chosen_format

if TYPE_CHECKING:
    from hybrid_ie.archive import Archive, VoteQuery

_FORMATS = ["table", "jsonl", "csv", "xlsx", "popolo"]


def register(commands: Commands) -> None:
    parser = commands.add_parser("votes", help="ask an archive who voted how")
    parser.add_argument("--db", required=True, type=Path, metavar="FILE", help="made by extract --db")
    parser.add_argument("--format", choices=_FORMATS, help="default: by the output's ending, or else table")
    parser.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--totals", action="store_true", help="totals per person, stated and inferred apart")
    instead("--agreement", action="store_true", help="how often each two people took the same stance")
    instead("--documents", action="store_true", help="the archive's documents, with those left out or failed")
    add = parser.add_argument_group("filters", "all must hold; case and accents do not matter").add_argument
    add("--voter", metavar="NAME", help="a short name finds the full one")
    add("--party", metavar="NAME")
    add("--stance", choices=["favor", "against", "abstention", "absent"])
    add("--municipality", metavar="NAME")
    add("--since", "--from", metavar="DATE", help="2024, 2024-03, 2024-03-15 or 15/03/2024")
    add("--until", "--to", metavar="DATE", help="that year, month or day is included")
    add("--outcome", choices=["approved", "rejected", "other", "unknown"])
    add("--subject", metavar="WORDS", help="words of the subject, or their beginnings")
    add("--contested", action="store_true", help="only votes that were not unanimous")
    add("--needs-review", "--review", action="store_true", help="only votes that a person should check")
    add("--no-follow-ons", dest="follow_ons", action="store_false", help='leave out "Mais deliberou" decisions')
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    from pydantic import ValidationError

    from hybrid_ie.archive import Archive, VoteQuery
    from hybrid_ie.archive.report import caveats
    from hybrid_ie.core.destination import open_destination
    from hybrid_ie.core.errors import HybridIEError, describe
    from hybrid_ie.core.progress import note
    from hybrid_ie.output import write_results

    try:
        query = VoteQuery(**{name: value for name, value in vars(args).items() if name in VoteQuery.model_fields})
    except ValidationError as error:
        raise HybridIEError("--" + describe(error)) from error
    format_name = chosen_format(args, _FORMATS)
    is_summary = args.totals or args.agreement or args.documents
    if format_name == "popolo" and is_summary:
        raise HybridIEError("Popolo holds only votes. Choose table, jsonl, csv or xlsx.")
    archive = Archive(args.db, create=False)
    with open_destination(args.output, inputs=[args.db]) as destination:
        if is_summary or format_name in ("table", "jsonl"):
            _write(_records(archive, query, args, for_reading=format_name == "table"), format_name, destination)
        else:
            write_results(archive.results(query), format_name, destination)
    for caveat in caveats(archive, query):
        note(caveat)


def _records(archive: "Archive", query: "VoteQuery", args: Namespace, *, for_reading: bool) -> Iterable[dict[str, Any]]:
    from hybrid_ie.output.listing import total_for_reading, vote_for_reading
    from hybrid_ie.output.rows import vote_records

    if args.documents:
        return (summary.model_dump(exclude={"name"}) for summary in archive.documents())
    if args.agreement:
        return archive.agreement(query).records()
    if args.totals:
        totals = (total.record() for total in archive.totals(query))
        return map(total_for_reading, totals) if for_reading else totals
    votes = vote_records(archive.results(query))
    return map(vote_for_reading, votes) if for_reading else votes


def _write(records: Iterable[dict[str, Any]], format_name: str, destination: BinaryIO) -> None:
    from hybrid_ie.output.listing import write_lines, write_table

    if format_name == "jsonl":
        write_lines(records, destination)
        return
    first = next(rest := iter(records), {})
    write = write_table if format_name == "table" else import_module(f"hybrid_ie.output.{format_name}").write_records
    write(list(first), chain([first], rest) if first else [], destination)
