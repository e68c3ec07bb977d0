"""Recorded answers may come from a prompt with fewer labels than the task has."""

import json

from hybrid_ie.core.jsonl import numbered_lines
from hybrid_ie.core.task import Task
from hybrid_ie.labelled.lines import read_text
from hybrid_ie.members.llm import LLMSettings
from hybrid_ie.members.llm.form import Form


def labels_asked(settings: LLMSettings, task: Task) -> list[str] | None:
    """The labels whose field some recorded event has, or None for all. Load the member first: it checks the file."""
    if settings.live or not settings.answers:
        return None
    lines = numbered_lines(read_text(settings.answers))
    used = {field for _, line in lines for event in json.loads(line)["events"] for field in event}
    given = {task.anchor, *Form(task).labels_in(used)}
    return [label for label in task.labels | task.frame.slots if label in given]
