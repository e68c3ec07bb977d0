"""`hybrid-ie votes`: ask an archive who voted how."""

from argparse import Namespace
from collections.abc import Iterable
from typing import Any

from pydantic import ValidationError

from hybrid_ie.archive import Archive, VoteQuery
from hybrid_ie.archive.hiding import HidingArchive
from hybrid_ie.archive.queries.report import attendance_caveats, caveats, row_caveats
from hybrid_ie.cli.arguments.votes import FORMATS
from hybrid_ie.cli.histories import matter_record, verdict, write_histories
from hybrid_ie.cli.options import chosen_format
from hybrid_ie.core.destination import open_destination
from hybrid_ie.core.errors import HybridIEError, describe
from hybrid_ie.core.progress import note
from hybrid_ie.output import write_results
from hybrid_ie.output.listing import attendance_for_reading, total_for_reading, vote_for_reading, write_records
from hybrid_ie.output.rows import vote_records

_ON_MEETINGS = {"voter", "party", "municipality", "since", "until"}
_UNLISTED = {"name", "warning_codes", "sole_corrections"}


def run(args: Namespace) -> None:
    try:
        query = VoteQuery(**{name: value for name, value in vars(args).items() if name in VoteQuery.model_fields})
    except ValidationError as error:
        raise HybridIEError("--" + describe(error)) from error
    format_name = chosen_format(args, FORMATS)
    is_summary = args.totals or args.attendance or args.agreement or args.matters or args.documents
    if format_name == "popolo" and is_summary:
        raise HybridIEError("Popolo holds only votes. Choose table, jsonl, csv or xlsx.")
    if args.attendance and query.model_dump(exclude_defaults=True).keys() - _ON_MEETINGS:
        raise HybridIEError("--attendance counts meetings, not votes. Filter by voter, party, municipality or date.")
    archive = HidingArchive(args.db) if args.hide_private else Archive(args.db, create=False)
    matters = archive.matters(query) if query.matter and not is_summary else []
    shows_history = bool(matters) and format_name == "table" and not _narrows_a_history(query)
    with open_destination(args.output) as destination:
        if shows_history:
            write_histories(matters, destination)
        elif is_summary or format_name in ("table", "jsonl"):
            write_records(_records(archive, query, args, format_name), format_name, destination)
        else:
            write_results(archive.results(query), format_name, destination)
    for matter in [] if shows_history else matters:
        note(verdict(matter))
    for caveat in attendance_caveats(archive, query) if args.attendance else caveats(archive, query):
        note(caveat)
    for caveat in row_caveats(archive) if args.totals or args.agreement or args.attendance else ():
        note(caveat)


def _narrows_a_history(query: VoteQuery) -> bool:
    """Whether a filter keeps only some of a matter's votes or voters."""
    return bool(query.model_dump(exclude_defaults=True).keys() - {"matter", "municipality"})


def _records(archive: Archive, query: VoteQuery, args: Namespace, format_name: str) -> Iterable[dict[str, Any]]:
    for_reading = format_name == "table"
    if args.attendance:
        return _attendance(archive, query, format_name)
    if args.documents:
        return (summary.public().model_dump(exclude=_UNLISTED) for summary in archive.documents())
    if args.matters:
        return (matter_record(matter, for_reading=for_reading) for matter in archive.matters(query))
    if args.agreement:
        return archive.agreement(query).records()
    if args.totals:
        totals = (total.record() for total in archive.totals(query))
        return map(total_for_reading, totals) if for_reading else totals
    votes = vote_records(archive.results(query))
    return map(vote_for_reading, votes) if for_reading else votes


def _attendance(archive: Archive, query: VoteQuery, format_name: str) -> Iterable[dict[str, Any]]:
    people = archive.attendance(query)
    if format_name == "jsonl":
        return (person.public().model_dump() for person in people)
    if format_name == "table":
        return (attendance_for_reading(person.record(), in_full=bool(query.voter)) for person in people)
    return (person.record() for person in people)
