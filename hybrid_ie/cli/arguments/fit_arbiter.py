"""The arguments of `hybrid-ie fit-arbiter`."""

from pathlib import Path

from hybrid_ie.cli.llm_options import add_llm_options
from hybrid_ie.cli.options import Commands, work


def register(commands: Commands) -> None:
    parser = commands.add_parser("fit-arbiter", help="learn from labelled data which member to believe")
    parser.add_argument("data", nargs="+", type=Path, metavar="DATA", help="labelled JSONL, CitiLink files or folders")
    parser.add_argument("--model", required=True, type=Path, metavar="DIR", help="the model folder to store it in")
    parser.add_argument("--from-bundled", action="store_true", help="first make DIR as a copy of the bundled model")
    parser.add_argument(
        "--folds",
        type=int,
        choices=[0, *range(2, 11)],
        metavar="N",
        help="retrain in N folds for documents that the model trained on; 0 leaves those out (default: its config's)",
    )
    add_llm_options(parser)
    parser.set_defaults(run=work("fit_arbiter"))
