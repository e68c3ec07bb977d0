"""`hybrid-ie train`."""

from argparse import Namespace

from hybrid_ie.cli.loading import llm_settings
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.progress import note
from hybrid_ie.core.task import VOTING_TASK, Task
from hybrid_ie.labelled import read_examples
from hybrid_ie.members.llm import LLMMember, LLMSettings
from hybrid_ie.training.arbiter import fit_model_arbiter
from hybrid_ie.training.config import TrainingConfig
from hybrid_ie.training.folder import train_model


def run(args: Namespace) -> None:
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
    can_hold_out = config.arbiter_folds or config.dev_share or dev
    if examples and can_hold_out and len(config.members) + bool(llm) > 1:
        note(f"the members are trained. If fitting the arbiter is cut short, fit-arbiter --model {args.out} goes on")
        fit_model_arbiter(args.out, [*examples, *(dev or ())], llm)
    note(f"wrote {args.out}; use it with: hybrid-ie extract --model {args.out} FILE")
