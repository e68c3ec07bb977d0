"""The arguments of `hybrid-ie prompt`."""

from argparse import ArgumentParser
from pathlib import Path

from hybrid_ie.cli.llm_options import add_llm_options
from hybrid_ie.cli.options import Commands, work


def register(commands: Commands) -> None:
    parser = commands.add_parser("prompt", help="see, try, measure and compare the LLM's prompts")
    actions = parser.add_subparsers(required=True, metavar="ACTION")

    show = actions.add_parser("show", help="the prompt as it is sent, with its token count")
    attempt = actions.add_parser("try", help="ask about one passage, and see the spans and the dropped quotes")
    for action, function in ((show, "show"), (attempt, "attempt")):
        action.add_argument("source", nargs="?", metavar="TEXT|FILE", help="default: a sample")
        action.add_argument("--id", help="which document of the file (default: the first)")
        action.add_argument("--passage", type=int, default=1, metavar="N", help="which of its passages (default: 1)")
        _add_model_options(action)
        action.set_defaults(run=work("prompt", function))

    measure = actions.add_parser("run", help="measure a prompt on labelled data")
    measure.add_argument("data", nargs="+", type=Path, metavar="DATA", help="labelled files or folders")
    measure.add_argument("--output", type=Path, metavar="FILE", help="default: the next number in prompt-runs/")
    _add_model_options(measure)
    measure.set_defaults(run=work("prompt", "measure"), output_kind="report")

    diff = actions.add_parser("diff", help="what a run fixed and broke, and whether it is better")
    diff.add_argument("runs", nargs="*", type=Path, metavar="RUN", help="before, after (default: the last two runs)")
    diff.add_argument("--limit", type=int, default=15, metavar="N", help="changes to list of each kind (default: 15)")
    diff.add_argument("--format", choices=["table", "json"], default="table")
    diff.set_defaults(run=work("prompt", "diff"))


def _add_model_options(parser: ArgumentParser) -> None:
    parser.add_argument("--task", metavar="FILE", help="or a shipped task's name (default: voting)")
    add_llm_options(parser)
