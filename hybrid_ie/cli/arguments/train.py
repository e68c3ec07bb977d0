"""The arguments of `hybrid-ie train`."""

from pathlib import Path

from hybrid_ie.cli.llm_options import add_llm_options
from hybrid_ie.cli.options import Commands, names, work


def register(commands: Commands) -> None:
    parser = commands.add_parser("train", help="train a model folder on labelled data")
    parser.add_argument("data", nargs="*", type=Path, metavar="DATA", help="labelled files or folders of them")
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="a new folder, or an unfinished run's")
    parser.add_argument(
        "--dev", action="append", type=Path, metavar="FILE", help="data to choose on (default: a share of DATA)"
    )
    parser.add_argument("--task", metavar="FILE", help="a task file, or a shipped task's name (default: voting)")
    parser.add_argument("--config", metavar="FILE", help="a YAML file, or a shipped config's name, such as adapt")
    parser.add_argument(
        "--members", type=names, metavar="NAME,...", help="such as encoder,crf,llm (default: the config's)"
    )
    parser.add_argument("--keep-checkpoints", action="store_true", help="keep the full-precision weights too")
    add_llm_options(parser)
    parser.set_defaults(run=work("train"))
