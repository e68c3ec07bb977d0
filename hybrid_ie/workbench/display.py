"""The workbench on a terminal."""

import re
from collections import Counter
from collections.abc import Sequence

from rich.box import SIMPLE_HEAD
from rich.console import Console
from rich.table import Table
from rich.text import Text

from hybrid_ie.core.document import Span
from hybrid_ie.core.task import Task
from hybrid_ie.members.llm import LLMReading
from hybrid_ie.members.llm.backend import Message, Usage
from hybrid_ie.scoring.table import record_table, report_table
from hybrid_ie.text.passages import Passage
from hybrid_ie.workbench.comparison import Change, Comparison, Difference, RecordComparison
from hybrid_ie.workbench.runs import Run

_COLOURS = ["cyan", "magenta", "green", "red", "yellow", "blue"]
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_KINDS = ("missing", "spurious", "boundary", "type")


def _console() -> Console:
    return Console(markup=False, highlight=False, emoji=False, soft_wrap=True)


def _shown(text: str) -> str:
    """Minutes and replies may hold escape codes."""
    return _CONTROL.sub(" ", text)


def print_prompt(messages: Sequence[Message], tokens: str) -> None:
    console = _console()
    for message in messages:
        console.print(f"── {message['role']}", style="bold cyan")
        console.print(_shown(message["content"]))
    console.print(f"── {tokens}", style="bold")


def print_reading(passage: Passage, reading: LLMReading, task: Task) -> None:
    colours = {label: _COLOURS[at % len(_COLOURS)] for at, label in enumerate(task.labels)}
    source, text, done = passage.document.text, Text(), passage.place.start
    for span in reading.spans:
        text.append(_shown(source[done : span.start]))
        text.append(f"[{_shown(span.text)}]", f"bold {colours[span.label]}")
        text.append(f"{span.label}{f':{span.kind}' if span.kind else ''} {span.confidence:.2f}", "dim")
        done = span.end
    console = _console()
    console.print(text.append(_shown(source[done : passage.place.end]).rstrip()), end="\n\n")
    for claim, reason in reading.dropped:
        console.print(f"dropped {claim.label} {claim.text!r}: {reason}", style="yellow")
    for failure in reading.failures:
        console.print(_shown(failure), style="red")
    console.print(f"{len(reading.spans)} spans, {len(reading.dropped)} dropped; {_cost(reading.usage)}")


def print_run(run: Run) -> None:
    console = _console()
    if run.documents:
        console.print(report_table(run.report), soft_wrap=False)
        kinds = Counter[str](mistake.kind for document in run.documents for mistake in document.mistakes)
        console.print(f"\nErrors: {', '.join(f'{kinds[kind]} {kind}' for kind in _KINDS)}")
    if run.minutes:
        console.print(record_table(run.record), soft_wrap=False)
    dropped = sum(document.dropped for document in run.all_read)
    console.print(f"{len(run.all_read)} documents, {dropped} quotes dropped, {len(run.failures)} passages unanswered")
    console.print(f"{_cost(run.usage)}; {run.seconds:.1f} s")


def print_comparison(comparison: Comparison, limit: int) -> None:
    _print_changes(list(map(_change, comparison.fixed)), list(map(_change, comparison.broken)), limit)
    before, after = comparison.before.exact, comparison.after.exact
    rates = [(label, scores.f1, after.labels[label].f1) for label, scores in before.labels.items() if scores.gold]
    rates.append(("macro", before.macro_f1, after.macro_f1))
    _print_difference(
        "exact F1", [(name, 100 * old, 100 * new) for name, old, new in rates], "exact macro F1", comparison
    )


def print_record_comparison(comparison: RecordComparison, limit: int) -> None:
    _print_changes(comparison.fixed, comparison.broken, limit)
    rows = [(name, old, getattr(comparison.after, name)) for name, old in comparison.before if name != "votes"]
    _print_difference("the record", rows, "vote F1", comparison)


def _print_changes(fixed: Sequence[str], broken: Sequence[str], limit: int) -> None:
    console = _console()
    for title, changes, colour in (("Fixed", fixed, "green"), ("Broke", broken, "red")):
        console.print(f"{title}: {len(changes)}", style=f"bold {colour}")
        for change in changes[:limit]:
            console.print(f"  {_shown(change)}")
        if len(changes) > limit:
            console.print(f"  and {len(changes) - limit} more; see --limit")


def _print_difference(title: str, rows: Sequence[tuple[str, float, float]], measure: str, judged: Difference) -> None:
    console, table = _console(), Table(title, box=SIMPLE_HEAD, pad_edge=False)
    for heading in ("before", "after", "change"):
        table.add_column(heading, justify="right")
    for name, old, new in rows:
        table.add_row(Text(_shown(name)), f"{old:.1f}", f"{new:.1f}", f"{new - old:+.1f}")
    console.print(table, soft_wrap=False)
    for warning in judged.warnings:
        console.print(warning, style="yellow")
    gain = judged.difference
    console.print(
        f"{judged.verdict.capitalize()}: {measure} {100 * gain.value:+.1f} "
        f"(95% interval {100 * gain.low:+.1f} to {100 * gain.high:+.1f}, over {judged.meetings} meetings)",
        style="bold",
    )


def _change(change: Change) -> str:
    def quoted(side: str, span: Span | None) -> str:
        return f" {side} {span.label} {span.text[:80]!r}" if span else ""

    mistake = change.mistake
    return f"{change.id}: {mistake.kind},{quoted('gold', mistake.gold)}{quoted('found', mistake.predicted)}"


def _cost(usage: Usage) -> str:
    return (
        f"{usage.requests} requests ({usage.cached} from the cache), "
        f"{usage.prompt_tokens:,} tokens in and {usage.completion_tokens:,} out"
    )
