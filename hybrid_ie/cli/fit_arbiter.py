"""`hybrid-ie fit-arbiter`."""

import shutil
from argparse import Namespace

from hybrid_ie.arbiter.choice import ARBITER
from hybrid_ie.cli.loading import llm_settings
from hybrid_ie.cli.named_files import Written
from hybrid_ie.cli.overwriting import protect_inputs
from hybrid_ie.core.destination import when_whole
from hybrid_ie.labelled import read_examples
from hybrid_ie.members.model import BUNDLED, Manifest
from hybrid_ie.training.arbiter import fit_model_arbiter


def run(args: Namespace) -> int:
    protect_inputs(args, writes=[Written("--model", args.model / ARBITER, "report")])
    llm = llm_settings(args)
    examples = read_examples(args.data, Manifest.read(BUNDLED if args.from_bundled else args.model).task)
    if args.from_bundled and not args.model.exists():
        args.model.parent.mkdir(parents=True, exist_ok=True)
        with when_whole(args.model) as draft:
            shutil.copytree(BUNDLED, draft)
    return 0 if fit_model_arbiter(args.model, examples, llm, args.folds).stackers else 1
