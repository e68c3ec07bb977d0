"""Teach the roll network what each name in an opening is."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from hybrid_ie.core.bag_network import BagNetwork
from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.core.frame import Frame
from hybrid_ie.core.task import Task
from hybrid_ie.corpus.minutes.generator import draw_openings
from hybrid_ie.corpus.minutes.labels import meeting_example
from hybrid_ie.members.meeting.roll import OUTPUTS, STANDINGS, Entry, roll_entries
from hybrid_ie.members.protocol import Member
from hybrid_ie.text.openings import find_opening
from hybrid_ie.text.passages import cut_passages
from hybrid_ie.training.bag_network import Lesson, fit_network, new_network

_OPENINGS, _OPENINGS_BESIDE_CORRECTIONS = 8000, 200
_TIMES_A_CORRECTION = 10


def fit_roll(task: Task, seed: int) -> BagNetwork:
    lessons = list(_invented(task, _OPENINGS, seed))
    network = new_network(lessons, features=14_000, width=32, depth=4, seed=seed)
    return fit_network(network, lessons, epochs=4, rate=5e-3, forget=0.25, seed=seed)


def adapt_roll(network: BagNetwork, tagger: Member, examples: Iterable[Example], task: Task, seed: int) -> BagNetwork:
    """Labelled attendance leaves out the names of those who are no members, so the tagger finds them."""
    lessons = list(_invented(task, _OPENINGS_BESIDE_CORRECTIONS, seed))
    for example in examples:
        if opening := find_opening(cut_passages(example, task)):
            entries = roll_entries(opening, tagger.read([opening]).spans)
            lessons += [_lesson(entries, example)] * _TIMES_A_CORRECTION
    return fit_network(network, lessons, epochs=3, rate=1e-3, forget=0.2, seed=seed)


def _invented(task: Task, count: int, seed: int) -> Iterator[Lesson]:
    for draft in draw_openings(count, seed):
        example = meeting_example(draft, "", task)
        if (opening := find_opening(cut_passages(example, task))) and (entries := roll_entries(opening, example.spans)):
            yield _lesson(entries, example)


def _lesson(entries: Sequence[Entry], example: Example) -> Lesson:
    targets = np.full((len(entries), len(OUTPUTS)), -1, np.float32)
    for row, entry in zip(targets, entries, strict=True):
        frame = _frame_at(entry.span, example.frames or [])
        row[:2] = [frame is not None and frame.anchor.label == label for label in OUTPUTS[:2]]
        if frame and "PARTY" in example.annotated:
            row[2:4] = [
                party is not None and any(map(party.overlaps, frame.linked("PARTY"))) for party in entry.parties
            ]
        if frame and frame.anchor.kind:
            row[4:] = [frame.anchor.kind == standing for standing in STANDINGS]
    return Lesson([entry.features for entry in entries], targets)


def _frame_at(span: Span, frames: Sequence[Frame]) -> Frame | None:
    return next((frame for frame in frames if frame.anchor.overlaps(span)), None)
