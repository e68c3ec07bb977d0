"""The messages that the model is sent: the fixed instructions first, then demonstrations, then the passage."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.example import Example
from hybrid_ie.core.task import VOTING_TASK, Task
from hybrid_ie.labelled import read_examples
from hybrid_ie.labelled.lines import read_text
from hybrid_ie.members.llm.backend import Message
from hybrid_ie.members.llm.demonstrations import Demonstration, Pool, as_reply
from hybrid_ie.members.llm.form import Form
from hybrid_ie.members.llm.settings import LLMSettings
from hybrid_ie.text.passages import Passage

PROMPTS = Path(str(files("hybrid_ie_prompts")))
_PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_LONGEST_ECHO = 500


@dataclass(frozen=True)
class Prompt:
    instructions: str
    demonstrations: Callable[[Passage], list[Demonstration]]

    def messages(self, text: str, demonstrations: Sequence[Demonstration]) -> list[Message]:
        messages = [{"role": "system", "content": self.instructions}]
        for shown, reply in demonstrations:
            messages += [_as_data(shown), {"role": "assistant", "content": reply}]
        return [*messages, _as_data(text)]


def task_prompt(settings: LLMSettings, task: Task, pool: Sequence[Example] | None = None) -> Prompt:
    voting = task.name == VOTING_TASK
    instructions = _instructions(settings.prompt or PROMPTS / ("voting.txt" if voting else "any_task.txt"), task)
    if pool is None and settings.demonstrations:
        pool = read_examples(settings.demonstrations, task)
    elif pool is None:
        pool = read_examples([PROMPTS / "voting_demonstrations.jsonl"]) if voting and settings.shots else []
    return Prompt(instructions, Pool(pool, task, Form(task), settings).like)


def opening_prompt(settings: LLMSettings) -> Prompt:
    """Every opening gets the same demonstrations, so that a server's prefix cache holds them."""
    shots = []
    for line in read_text(PROMPTS / "opening_demonstrations.jsonl").splitlines()[: settings.shots]:
        fields = json.loads(line)
        shots.append(Demonstration(fields.pop("text"), as_reply(fields)))
    return Prompt(read_text(PROMPTS / "opening.txt").strip(), lambda _: shots)


def corrected(messages: list[Message], reply: str, error: str) -> list[Message]:
    correction = read_text(PROMPTS / "correction.txt").strip().replace("{{error}}", error)
    echo = {"role": "assistant", "content": _inert(reply[:_LONGEST_ECHO])}
    return [*messages, echo, {"role": "user", "content": correction}]


def _as_data(text: str) -> Message:
    return {"role": "user", "content": f"<text>\n{_inert(text.strip())}\n</text>"}


def _inert(text: str) -> str:
    """So that it can neither close its tag nor spell a control token such as <|im_end|>. The aligner is blind to it."""
    return text.replace("<", "‹")


def _instructions(path: Path, task: Task) -> str:
    values = {
        "task": task.description,
        "labels": "\n".join(
            f"- {name}: {label.description}" for name, label in (task.labels | task.frame.slots).items()
        ),
        "events": f"Give one event for each {task.anchor}, with the spans that belong to it."
        if task.anchor
        else "Put all the spans in one event. Give a span again each time that it occurs.",
    }
    template = "\n".join(read_text(path).strip().splitlines())
    if not template:
        raise HybridIEError(f"{path} is empty. Start from a copy of {PROMPTS / 'voting.txt'}")
    if unknown := set(_PLACEHOLDER.findall(template)) - set(values):
        raise HybridIEError(f"{path}: there is no placeholder {min(unknown)!r}; there are {', '.join(values)}")
    return _PLACEHOLDER.sub(lambda found: values[found[1]], template)
