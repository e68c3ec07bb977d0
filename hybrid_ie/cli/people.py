"""`hybrid-ie people`: list an archive's people, or write them as a roster."""

from argparse import Namespace
from collections.abc import Iterable
from typing import Any

from hybrid_ie.archive import Archive, Person
from hybrid_ie.archive.people.roster import roster_rows
from hybrid_ie.cli.arguments.people import FORMATS
from hybrid_ie.core.destination import open_destination
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.messages import say
from hybrid_ie.core.progress import note
from hybrid_ie.output.listing import write_records


def run(args: Namespace) -> None:
    format_name = args.format or _by_ending(args)
    people = Archive(args.db, create=False).people()
    if not people:
        raise HybridIEError(f"{args.db} names no member: none of its minutes has an attendance list that was read")
    with open_destination(args.output) as destination:
        write_records(_records(people, format_name), format_name, destination)
    if doubtful := sum(bool(person.doubts) for person in people):
        note(f"{say('doubtful_people', count=doubtful)}; join or part them in hybrid-ie serve")


def _by_ending(args: Namespace) -> str:
    """A file is a roster, unless its ending names another format."""
    if not args.output:
        return "table"
    ending = args.output.suffix.lower().removeprefix(".")
    if ending == "json":
        raise HybridIEError("--roster would take a .json file for Popolo. End the name in .csv or .xlsx.")
    return ending if ending in FORMATS else "csv"


def _records(people: list[Person], format_name: str) -> Iterable[dict[str, Any]]:
    if format_name == "jsonl":
        return (person.model_dump() for person in people)
    return map(_for_reading, people) if format_name == "table" else roster_rows(people)


def _for_reading(person: Person) -> dict[str, Any]:
    terms = [f"{term.start or 'undated'} to {term.end or '?'} {term.party or ''}" for term in person.terms]
    return {
        "name": "\n".join(filter(None, (person.name, person.municipality, person.body))),
        "spellings_(meetings)": "\n".join(f"{each.name} ({each.meetings})" for each in person.spellings),
        "terms": "\n".join(terms),
        "may_also_be": "\n".join(doubt.name for doubt in person.doubts),
    }
