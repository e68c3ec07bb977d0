"""The invented data that each task learns from."""

import re
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from hybrid_ie.core.example import Example
from hybrid_ie.core.task import MEETING_TASK, VOTING_TASK, Task
from hybrid_ie.corpus.generator import generate
from hybrid_ie.corpus.minutes.clerk import ITEM
from hybrid_ie.corpus.minutes.draft import Draft, write_draft
from hybrid_ie.corpus.minutes.generator import FEW_WRITTEN, WRITTEN_SHARE, draw_minutes, each_written, with_wear
from hybrid_ie.corpus.minutes.labels import meeting_example, voting_example
from hybrid_ie.corpus.minutes.talk import talk_alone
from hybrid_ie.corpus.written.library import Use

TASKS = (VOTING_TASK, MEETING_TASK)
# How often a paragraph that holds such a mark is taught alone.
_TAUGHT = {"LEAVES": 1.0, "ARRIVES": 1.0, "BLANKET": 1.0}
_OTHERS = 0.02
_TITLES = 0.9
_PARAGRAPH = re.compile(r"^.{20,400}$", re.M)


def invented_examples(task: Task, items: int, minutes: int, seed: int) -> Iterator[Example]:
    """With each minute comes a stretch of debate alone.

    For the task `meeting`, an item is a title with no roll, or a paragraph that follows the opening.
    """
    written = WRITTEN_SHARE if task.name == VOTING_TASK else FEW_WRITTEN
    for number, draft in enumerate(draw_minutes(minutes, seed, written=written)):
        yield example_of(draft, f"minute-{seed}-{number}", task)
    if task.name == VOTING_TASK:
        yield from generate(items, seed) if items else ()
        random = Random(f"talk {seed}")
        for number in range(minutes):
            yield example_of(with_wear(talk_alone(random), random), f"talk-{seed}-{number}", task)
    else:
        for number, draft in zip(range(items), _paragraphs(Random(f"paragraphs {seed}")), strict=False):
            yield example_of(draft, f"paragraph-{seed}-{number}", task)


def written_examples(task: Task, use: Use, wears: int, seed: int) -> Iterator[Example]:
    """Every written minute of this use, worn in so many ways."""
    for wear in range(wears):
        for draft in each_written(use, wears * seed + wear):
            yield example_of(draft, f"{draft.style}-{wear}", task)


def example_of(draft: Draft, name: str, task: Task) -> Example:
    return (voting_example if task.name == VOTING_TASK else meeting_example)(draft, name, task)


def _paragraphs(random: Random) -> Iterator[Draft]:
    while True:
        draft = write_draft(random)
        opening = max((mark.end for mark in draft.marks if mark.label in ("PRESENT", "ABSENT")), default=0)
        if random.random() < _TITLES and (title := _without_roll(draft, random)):
            yield with_wear(title, random)
        for found in _PARAGRAPH.finditer(draft.text, opening):
            start, end = found.span()
            marks = [
                replace(m, start=m.start - start, end=m.end - start)
                for m in draft.marks
                if start <= m.start < m.end <= end
            ]
            if random.random() < max((_TAUGHT.get(mark.label, 0) for mark in marks), default=0) + _OTHERS:
                yield with_wear(replace(draft, text=found[0], marks=marks), random)


def _without_roll(draft: Draft, random: Random) -> Draft | None:
    """As a certificate or a minuta may open: the lines before the first member, and then perhaps some business."""
    first = min((mark.start for mark in draft.marks if mark.label in ("PRESENT", "ABSENT")), default=0)
    business = min((mark.start for mark in draft.marks if mark.label == ITEM), default=len(draft.text))
    end = draft.text.rfind("\n", 0, first) + 1
    if not any(mark.label in ("DATE", "NUMBER") and mark.end <= end for mark in draft.marks):
        return None
    cut = draft.text.find(" ", business + random.choice([0, 0, 60, 160]))
    names = [mark for mark in draft.marks if business <= mark.start < mark.end <= cut and mark.label in _TAUGHT]
    marks = [replace(mark, start=mark.start + end - business, end=mark.end + end - business) for mark in names]
    text = draft.text[:end] + draft.text[business : max(business, cut)]
    return replace(draft, text=text, marks=[*(mark for mark in draft.marks if mark.end <= end), *marks])
