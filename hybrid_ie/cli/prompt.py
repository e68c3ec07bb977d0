"""`hybrid-ie prompt`: the workbench."""

import json
from argparse import Namespace

from hybrid_ie.cli.loading import llm_settings
from hybrid_ie.core.destination import open_destination
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.progress import note
from hybrid_ie.core.task import Task
from hybrid_ie.labelled import read_gold
from hybrid_ie.members.llm import LLMMember, LLMSettings
from hybrid_ie.members.llm.asking import open_backend
from hybrid_ie.members.llm.backend import Fault
from hybrid_ie.members.llm.prompt import task_prompt
from hybrid_ie.workbench.comparison import compare, compare_records
from hybrid_ie.workbench.display import (
    print_comparison,
    print_prompt,
    print_reading,
    print_record_comparison,
    print_run,
)
from hybrid_ie.workbench.passage import choose_passage
from hybrid_ie.workbench.runs import Run, next_run_path, run_prompt, saved_runs

_CHARACTERS_TO_A_TOKEN = 3.5


def _setting(args: Namespace) -> tuple[LLMSettings, Task]:
    return llm_settings(args) or LLMSettings(), Task.load(args.task)


def show(args: Namespace) -> None:
    settings, task = _setting(args)
    passage = choose_passage(args.source, args.id, args.passage, task)
    prompt = task_prompt(settings, task)
    messages = prompt.messages(passage.text, prompt.demonstrations(passage))
    estimate = sum(len(message["content"]) for message in messages) / _CHARACTERS_TO_A_TOKEN
    tokens = f"about {estimate:,.0f} tokens, by its length; a model, given with --llm-url, counts them"
    try:
        if settings.live:
            tokens = f"{open_backend(settings).count_tokens(messages):,} tokens"
    except Fault as fault:
        note(f"hybrid-ie: the tokens were not counted: {fault}")
    print_prompt(messages, tokens)


def attempt(args: Namespace) -> int:
    settings, task = _setting(args)
    passage = choose_passage(args.source, args.id, args.passage, task)
    reading = LLMMember(settings, task).read([passage])
    print_reading(passage, reading, task)
    return 1 if reading.failures else 0


def measure(args: Namespace) -> int:
    settings, task = _setting(args)
    gold = read_gold(args.data, task)
    if settings.answers and settings.answers.exists():
        note(f"Answers in {settings.answers} are replayed, whatever the prompt now is.")
    path = args.output or next_run_path()
    with open_destination(path) as file:
        run = run_prompt(gold, settings, task)
        file.write(run.model_dump_json().encode())
    print_run(run)
    for failure in run.failures[:3]:
        note(failure)
    note(f"Saved as {path}. To compare two runs: hybrid-ie prompt diff")
    return 1 if run.failures else 0


def diff(args: Namespace) -> None:
    paths = args.runs or saved_runs()[-2:]
    if len(paths) != 2:
        raise HybridIEError("this takes two runs. Make them with `hybrid-ie prompt run`, or name their files")
    before, after = map(Run.read, paths)
    spans = compare(before, after) if before.documents else None
    record = compare_records(before, after) if before.minutes else None
    if args.format == "json":
        content = (spans.model_dump() if spans else {}) | ({"record": record.model_dump()} if record else {})
        print(json.dumps(content, indent=2, ensure_ascii=False))
        return
    print(f"From {paths[0]} to {paths[1]}")
    if spans:
        print_comparison(spans, args.limit)
    if record:
        print_record_comparison(record, args.limit)
