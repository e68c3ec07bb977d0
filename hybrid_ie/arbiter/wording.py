"""The phrases that recur around each domain's votes. A council repeats its formulas, so they tell it apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from hybrid_ie.core.destination import write_whole
from hybrid_ie.core.document import Document, Span
from hybrid_ie.core.example import Example
from hybrid_ie.core.folding import fold
from hybrid_ie.core.settings_files import read_stored
from hybrid_ie.core.task import Task
from hybrid_ie.text.view import tidy

WORDING = "wording.json"
_WORD = re.compile(r"[^\W\d]+")
_WORDS_AROUND, _CHARACTERS_AROUND = 10, 200
_SURE_OF_DOMAIN = 0.4


def phrases(text: str, spans: Iterable[Span], task: Task) -> set[str]:
    """The runs of three words around each anchor, or around every span if the task has none."""
    found: set[str] = set()
    for span in spans:
        if task.anchor in (None, span.label):
            before = _words(text[max(0, span.start - _CHARACTERS_AROUND) : span.start])[-_WORDS_AROUND:]
            words = before + _words(text[span.start : span.start + _CHARACTERS_AROUND])[: _WORDS_AROUND + 1]
            found.update(" ".join(words[at : at + 3]) for at in range(len(words) - 2))
    return found


def _words(text: str) -> list[str]:
    return _WORD.findall(fold(tidy(text)))


class Wording(BaseModel):
    format_version: Literal[1] = 1
    formulas: dict[str, list[str]] = Field(default={}, description='By domain; "" is data that names none.')
    invented: bool = Field(default=True, description="Whether the model has also read the invented corpus.")
    # One text, since a list of them would cost every start 5 ms, and only the cascade needs them.
    corpus_phrases: str = Field(default="", description="That corpus's, as it was when the model read it; one a line.")

    @classmethod
    def of(cls, examples: Sequence[Example], task: Task, *, invented: bool = False) -> "Wording":
        """A formula is a phrase that two meetings of a domain use."""
        meetings: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        for example in examples:
            meetings[example.domain or ""][example.meeting] |= phrases(example.text, example.spans, task)
        counts = {domain: Counter(p for used in meetings[domain].values() for p in used) for domain in sorted(meetings)}
        formulas = {domain: sorted(p for p, count in counts[domain].items() if count > 1) for domain in counts}
        return cls(formulas=formulas, invented=invented)

    @classmethod
    def together(cls, wordings: Sequence["Wording"]) -> "Wording":
        formulas = defaultdict(set)
        for domain, found in (item for wording in wordings for item in wording.formulas.items()):
            formulas[domain].update(found)
        return cls(
            formulas={domain: sorted(found) for domain, found in formulas.items()},
            invented=any(wording.invented for wording in wordings),
            corpus_phrases="\n".join(sorted({line for each in wordings for line in each.corpus_phrases.splitlines()})),
        )

    @classmethod
    def read(cls, folder: Path) -> "Wording":
        return read_stored(folder / WORDING, cls) if (folder / WORDING).exists() else cls()

    def write(self, folder: Path) -> None:
        write_whole(folder / WORDING, self.model_dump_json())

    def is_too_narrow_for(self, document: Document, spans: Iterable[Span], task: Task) -> bool:
        """Members that know only a few domains' formulas are sure of themselves in any other, and wrong."""
        return bool(task.anchor) and any(self.formulas) and not self.invented and not self.knows(document, spans, task)

    def knows(self, document: Document, spans: Iterable[Span], task: Task) -> bool:
        """Whether the document names one of these domains, or else is plainly worded as one. Doubt is a no."""
        if document.domain:
            return _words_and_digits(document.domain) in {_words_and_digits(name) for name in self.formulas if name}
        found = phrases(document.text, spans, task)
        shared = max((len(found.intersection(formulas)) for formulas in self.formulas.values()), default=0)
        return shared >= max(_SURE_OF_DOMAIN * len(found), 3)


def _words_and_digits(name: str) -> str:
    return re.sub(r"[\W_]", "", fold(tidy(name)))
