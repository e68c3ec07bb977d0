"""`hybrid-ie fit-arbiter`."""

from argparse import Namespace
from pathlib import Path

from hybrid_ie.cli.llm_options import add_llm_options, llm_settings
from hybrid_ie.cli.options import Commands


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
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    import shutil

    from hybrid_ie.core.destination import when_whole
    from hybrid_ie.labelled import read_examples
    from hybrid_ie.members.model import BUNDLED, Manifest
    from hybrid_ie.training.arbiter import fit_model_arbiter

    llm = llm_settings(args)
    examples = read_examples(args.data, Manifest.read(BUNDLED if args.from_bundled else args.model).task)
    if args.from_bundled and not args.model.exists():
        args.model.parent.mkdir(parents=True, exist_ok=True)
        with when_whole(args.model) as draft:
            shutil.copytree(BUNDLED, draft)
    return 0 if fit_model_arbiter(args.model, examples, llm, args.folds).stackers else 1
