"""The arguments of `hybrid-ie archive`."""

from argparse import ArgumentParser
from pathlib import Path

from hybrid_ie.cli.options import Commands, how_many, work

QUEUE_FORMATS = ["table", "jsonl", "csv", "xlsx"]
_DOCUMENT = "its path, or its key or source in `votes --documents`"


def register(commands: Commands) -> None:
    parser = commands.add_parser("archive", help="list what to check, delete and restore documents, or mark copies")
    actions = parser.add_subparsers(required=True, metavar="ACTION")

    def action(name: str, function: str, description: str) -> ArgumentParser:
        parser = actions.add_parser(name, help=description, description=description)
        parser.add_argument("--db", required=True, type=Path, metavar="FILE", help="made by extract --db")
        parser.set_defaults(run=work("archive", function))
        return parser

    for name, description in (("delete", "take documents out of the record"), ("restore", "bring them back")):
        action(name, name, description).add_argument("documents", nargs="+", metavar="DOCUMENT", help=_DOCUMENT)
    action("deleted", "list_deleted", "list the documents that can be restored")
    action("purge", "purge", "erase the deleted documents for good")
    queue = action("queue", "run", "list what to check, the likeliest and most harmful errors first")
    queue.set_defaults(run=work("queue"))
    queue.add_argument("--limit", type=how_many, default=50, metavar="N", help="default: 50")
    queue.add_argument("--municipality", metavar="NAME")
    queue.add_argument("--format", choices=QUEUE_FORMATS, help="default: by the output's ending, or else table")
    queue.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")
    for verdict, description in (
        ("copy", "count none of a document's votes, since it is a copy of another"),
        ("apart", "count a document's votes, though they look like another's"),
        ("auto", "take back what was said of a document with copy or apart"),
    ):
        ruling = action(verdict, "overrule", description)
        ruling.add_argument("document", metavar="DOCUMENT", help=_DOCUMENT)
        ruling.add_argument("other", nargs=None if verdict == "copy" else "?", metavar="OTHER")
        ruling.set_defaults(verdict=verdict)
