"""The arguments of `hybrid-ie people`."""

from pathlib import Path

from hybrid_ie.cli.options import Commands, work

FORMATS = ["table", "jsonl", "csv", "xlsx"]


def register(commands: Commands) -> None:
    parser = commands.add_parser("people", help="list an archive's people, or write them as a roster")
    parser.add_argument("--db", required=True, type=Path, metavar="FILE", help="made by extract --db")
    parser.add_argument("--format", choices=FORMATS, help="csv and xlsx are rosters; default: by the output's ending")
    parser.add_argument("--output", type=Path, metavar="ROSTER", help="a roster that --roster reads back")
    parser.set_defaults(run=work("people"))
