"""The arguments of `hybrid-ie label`."""

from pathlib import Path

from hybrid_ie.cli.options import Commands, work


def register(commands: Commands) -> None:
    parser = commands.add_parser("label", help="make labelled data from known records and their publications")
    add = parser.add_argument
    add("records", type=Path, metavar="RECORDS", help="CSV or a spreadsheet, with a column for each label")
    add("paths", nargs="+", metavar="PATH", help="publications: files or folders, in any format that extract reads")
    add("--task", default="agreements", metavar="FILE", help="or a shipped task's name (default: agreements)")
    add("--output", type=Path, metavar="FILE", help="labelled JSONL (default: standard output)")
    add("--report", type=Path, metavar="FILE", help="the ambiguous matches, as CSV (default: on standard error)")
    add("--min-fields", type=int, default=3, metavar="N", help="fields that a publication must match (default: 3)")
    parser.set_defaults(run=work("label"))
