"""The arguments of `hybrid-ie serve`."""

from pathlib import Path

from hybrid_ie.cli.options import Commands, add_extractor_options, work


def register(commands: Commands) -> None:
    parser = commands.add_parser("serve", help="serve the API, and a page to check and correct votes")
    parser.add_argument("--host", default="127.0.0.1", help="another address needs a key in HYBRID_IE_API_KEY")
    parser.add_argument("--port", type=int, default=8080, metavar="N", help="default: 8080; 0 takes any free one")
    parser.add_argument("--db", type=Path, metavar="FILE", help="the archive (default: one in your data folder)")
    add_extractor_options(parser)
    parser.set_defaults(run=work("serve"))
