"""The arguments of `hybrid-ie extract`."""

from pathlib import Path

from hybrid_ie.cli.options import Commands, add_extractor_options, work
from hybrid_ie.output import FORMATS


def register(commands: Commands) -> None:
    parser = commands.add_parser("extract", help="find the votes in minutes, or the spans of another model's task")
    parser.add_argument("paths", nargs="+", metavar="PATH", help="files or folders, or - for standard input")
    parser.add_argument("--format", choices=FORMATS, help="default: by the output's ending, or else table")
    parser.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")
    parser.add_argument("--hide-private", action="store_true", help="hide citizens' names, addresses and numbers")
    parser.add_argument("--domain", metavar="NAME", help="the municipality that the minutes come from")
    parser.add_argument("--db", type=Path, metavar="FILE", help="keep the results in this archive; see: votes")
    parser.add_argument("--prune", action="store_true", help="with --db, remove documents whose files have gone")
    parser.add_argument("--ray", metavar="ADDRESS", help="run on a Ray cluster: HOST:PORT, auto or local")
    add_extractor_options(parser)
    parser.set_defaults(run=work("extract"))
