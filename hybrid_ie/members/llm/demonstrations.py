"""Choose the labelled passages most like the one to be read."""

import json
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import log
from typing import Any, NamedTuple

import numpy as np

from hybrid_ie.core.example import Example
from hybrid_ie.core.folding import fold
from hybrid_ie.core.task import Task
from hybrid_ie.members.llm.aligner.words import Words
from hybrid_ie.members.llm.form import Form
from hybrid_ie.members.llm.gold import gold_events, gold_labels
from hybrid_ie.members.llm.settings import LLMSettings
from hybrid_ie.text.passages import Passage, cut_passages
from hybrid_ie.text.selector import select

_LONGEST = 2000  # characters


class Demonstration(NamedTuple):
    text: str
    reply: str


def as_reply(fields: dict[str, Any]) -> str:
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))


class Pool:
    """Likeness is the cosine between sets of words and word pairs, weighted by their rarity."""

    def __init__(self, examples: Sequence[Example], task: Task, form: Form, settings: LLMSettings) -> None:
        self._task, self._form, self._settings = task, form, settings
        excluded = {fold(domain) for domain in settings.exclude_domains}
        self._entries = [
            (example, passage)
            for example in (examples if settings.shots else ())
            if fold(example.domain or "") not in excluded
            for passage in select(cut_passages(example, task), task.selection)
            if len(passage.text) <= _LONGEST
        ]
        holders = defaultdict(list)
        for number, (_, passage) in enumerate(self._entries):
            for term in _terms(passage.text):
                holders[term].append(number)
        self._index = {
            term: (np.array(numbers), log(1 + len(self._entries) / len(numbers)) ** 2)
            for term, numbers in holders.items()
        }
        self._norms = np.sqrt(self._shared_weight(list(self._index)) + 1)

    def like(self, passage: Passage) -> list[Demonstration]:
        """The most alike last, where it stands next to the passage."""
        likeness = self._shared_weight(_terms(passage.text)) / self._norms
        chosen: dict[str, str] = {}
        for number in np.argsort(-likeness, kind="stable"):
            if len(chosen) == self._settings.shots:
                break
            example, candidate = self._entries[number]
            if candidate.text not in chosen and not self._leaks(example, candidate, passage):
                labels = gold_labels(example, self._task)
                events = [self._form.event(claims, labels) for claims in gold_events(example, candidate, self._task)]
                chosen[candidate.text] = as_reply({"events": events})
        return [Demonstration(*entry) for entry in reversed(chosen.items())]

    def _leaks(self, example: Example, candidate: Passage, passage: Passage) -> bool:
        """A passage is never shown its own gold, or a stacker fitted on the answers would trust them too much."""
        document = passage.document
        if candidate.text == passage.text or example.text == document.text:
            return True
        if not self._settings.exclude_own_domain:
            return False
        if isinstance(document, Example) and document.meeting == example.meeting:
            return True
        return bool(document.domain) and fold(example.domain or "") == fold(document.domain or "")

    def _shared_weight(self, terms: Sequence[str]) -> np.ndarray:
        totals = np.zeros(len(self._entries))
        for numbers, weight in (self._index[term] for term in terms if term in self._index):
            totals[numbers] += weight
        return totals


def _terms(text: str) -> list[str]:
    keys = Words(text).keys
    return sorted({*keys, *map(" ".join, pairwise(keys))})
