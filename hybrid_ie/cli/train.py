"""`hybrid-ie train`."""

from argparse import Namespace
from pathlib import Path

from hybrid_ie.cli.llm_options import add_llm_options, llm_settings
from hybrid_ie.cli.options import Commands, names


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
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    from hybrid_ie.core.errors import HybridIEError
    from hybrid_ie.core.progress import note
    from hybrid_ie.core.task import VOTING_TASK, Task
    from hybrid_ie.labelled import read_examples
    from hybrid_ie.members.llm import LLMMember, LLMSettings
    from hybrid_ie.training.arbiter import fit_model_arbiter
    from hybrid_ie.training.config import TrainingConfig
    from hybrid_ie.training.folder import train_model

    task = Task.load(args.task)
    config = TrainingConfig.load(args.config or (VOTING_TASK if task.name == VOTING_TASK else None))
    llm = llm_settings(args)
    if args.members is not None:
        config = config.with_members([name for name in args.members if name != "llm"])
        llm = (llm or LLMSettings()) if "llm" in args.members else None
    if llm:
        LLMMember(llm, task)  # a mistaken option should stop the run now, not after training
    examples = read_examples(args.data, task) if args.data else []
    dev = read_examples(args.dev, task) if args.dev else None
    if shared := {example.id for example in examples} & {example.id for example in dev or ()}:
        raise HybridIEError(f"the id {min(shared)!r} is in both DATA and --dev; keep each example on one side")
    train_model(examples, task, config, args.out, dev=dev, keep_checkpoints=args.keep_checkpoints)
    if examples and len(config.members) + bool(llm) > 1:
        note(f"the members are trained. If fitting the arbiter is cut short, fit-arbiter --model {args.out} goes on")
        fit_model_arbiter(args.out, [*examples, *(dev or ())], llm)
    note(f"wrote {args.out}; use it with: hybrid-ie extract --model {args.out} FILE")
