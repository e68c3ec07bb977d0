"""`hybrid-ie prompt`: the workbench."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from hybrid_ie.cli.llm_options import add_llm_options, llm_settings
from hybrid_ie.cli.options import Commands

if TYPE_CHECKING:
    from hybrid_ie.core.task import Task
    from hybrid_ie.members.llm import LLMSettings

_CHARACTERS_TO_A_TOKEN = 3.5


def register(commands: Commands) -> None:
    parser = commands.add_parser("prompt", help="see, try, measure and compare the LLM's prompts")
    actions = parser.add_subparsers(required=True, metavar="ACTION")

    show = actions.add_parser("show", help="the prompt as it is sent, with its token count")
    attempt = actions.add_parser("try", help="ask about one passage, and see the spans and the dropped quotes")
    for action, run in ((show, _show), (attempt, _try)):
        action.add_argument("source", nargs="?", metavar="TEXT|FILE", help="default: a sample")
        action.add_argument("--id", help="which document of the file (default: the first)")
        action.add_argument("--passage", type=int, default=1, metavar="N", help="which of its passages (default: 1)")
        _add_model_options(action)
        action.set_defaults(run=run)

    measure = actions.add_parser("run", help="measure a prompt on labelled data")
    measure.add_argument("data", nargs="+", type=Path, metavar="DATA", help="labelled files or folders")
    measure.add_argument("--output", type=Path, metavar="FILE", help="default: the next number in prompt-runs/")
    _add_model_options(measure)
    measure.set_defaults(run=_run)

    diff = actions.add_parser("diff", help="what a run fixed and broke, and whether it is better")
    diff.add_argument("runs", nargs="*", type=Path, metavar="RUN", help="before, after (default: the last two runs)")
    diff.add_argument("--limit", type=int, default=15, metavar="N", help="changes to list of each kind (default: 15)")
    diff.add_argument("--format", choices=["table", "json"], default="table")
    diff.set_defaults(run=_diff)


def _add_model_options(parser: ArgumentParser) -> None:
    parser.add_argument("--task", metavar="FILE", help="or a shipped task's name (default: voting)")
    add_llm_options(parser)


def _setting(args: Namespace) -> tuple["LLMSettings", "Task"]:
    from hybrid_ie.core.task import Task
    from hybrid_ie.members.llm import LLMSettings

    return llm_settings(args) or LLMSettings(), Task.load(args.task)


def _show(args: Namespace) -> None:
    from hybrid_ie.core.progress import note
    from hybrid_ie.members.llm.asking import open_backend
    from hybrid_ie.members.llm.backend import Fault
    from hybrid_ie.members.llm.form import Form
    from hybrid_ie.members.llm.prompt import Prompt
    from hybrid_ie.workbench.display import print_prompt
    from hybrid_ie.workbench.passage import choose_passage

    settings, task = _setting(args)
    passage = choose_passage(args.source, args.id, args.passage, task)
    prompt = Prompt(settings, task, Form(task))
    messages = prompt.messages(passage.text, prompt.demonstrations(passage))
    estimate = sum(len(message["content"]) for message in messages) / _CHARACTERS_TO_A_TOKEN
    tokens = f"about {estimate:,.0f} tokens, by its length; a model, given with --llm-url, counts them"
    try:
        if settings.live:
            tokens = f"{open_backend(settings).count_tokens(messages):,} tokens"
    except Fault as fault:
        note(f"hybrid-ie: the tokens were not counted: {fault}")
    print_prompt(messages, tokens)


def _try(args: Namespace) -> int:
    from hybrid_ie.members.llm import LLMMember
    from hybrid_ie.workbench.display import print_reading
    from hybrid_ie.workbench.passage import choose_passage

    settings, task = _setting(args)
    passage = choose_passage(args.source, args.id, args.passage, task)
    reading = LLMMember(settings, task).read([passage])
    print_reading(passage, reading, task)
    return 1 if reading.failures else 0


def _run(args: Namespace) -> int:
    from hybrid_ie.core.destination import open_destination
    from hybrid_ie.core.progress import note
    from hybrid_ie.labelled import read_examples
    from hybrid_ie.workbench.display import print_run
    from hybrid_ie.workbench.runs import next_run_path, run_prompt

    settings, task = _setting(args)
    examples = read_examples(args.data, task)
    if settings.answers and settings.answers.exists():
        note(f"Answers in {settings.answers} are replayed, whatever the prompt now is.")
    path = args.output or next_run_path()
    with open_destination(path, inputs=[*args.data, *filter(None, [settings.answers, settings.prompt])]) as file:
        run = run_prompt(examples, settings, task)
        file.write(run.model_dump_json().encode())
    print_run(run)
    for failure in run.failures[:3]:
        note(failure)
    note(f"Saved as {path}. To compare two runs: hybrid-ie prompt diff")
    return 1 if run.failures else 0


def _diff(args: Namespace) -> None:
    from hybrid_ie.core.errors import HybridIEError
    from hybrid_ie.workbench.comparison import compare
    from hybrid_ie.workbench.display import print_comparison
    from hybrid_ie.workbench.runs import Run, saved_runs

    paths = args.runs or saved_runs()[-2:]
    if len(paths) != 2:
        raise HybridIEError("this takes two runs. Make them with `hybrid-ie prompt run`, or name their files")
    comparison = compare(*map(Run.read, paths))
    if args.format == "json":
        print(comparison.model_dump_json(indent=2))
    else:
        print(f"From {paths[0]} to {paths[1]}")
        print_comparison(comparison, args.limit)
