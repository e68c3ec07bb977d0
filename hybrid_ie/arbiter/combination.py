"""Combine files of predictions by a rule of agreement, or by merging."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import BaseModel

from hybrid_ie.arbiter import rules
from hybrid_ie.arbiter.files import PredictionFile
from hybrid_ie.arbiter.merging.hierarchy import Hierarchy
from hybrid_ie.arbiter.merging.mapping import LabelMapping, unknown_labels
from hybrid_ie.arbiter.merging.report import Merged
from hybrid_ie.arbiter.merging.rules import merge
from hybrid_ie.arbiter.submission import Submission
from hybrid_ie.arbiter.texts import read_texts
from hybrid_ie.arbiter.token_edges import all_widened, widened_to_agree
from hybrid_ie.core.document import Places, Span
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.example import Example
from hybrid_ie.core.progress import note
from hybrid_ie.core.task import Task


class Combined(BaseModel):
    id: str
    text: str
    spans: list[Span]


class Systems:
    """Each document's text and submissions, from several systems' files, whose order has no bearing."""

    def __init__(
        self,
        paths: Sequence[Path],
        texts: Path | None = None,
        dev: Sequence[Example] = (),
        *,
        with_markup: bool = False,
    ) -> None:
        paths = sorted(paths)
        if len({path.resolve() for path in paths}) < len(paths):
            raise HybridIEError("a file is named twice, which would count its spans twice")
        stems = [path.stem for path in paths]
        names = stems if len(set(stems)) == len(stems) else list(map(str, paths))
        files = dict(zip(names, map(PredictionFile.read, paths), strict=True))
        ids = dict.fromkeys(id for file in files.values() for id in file.lines)
        given = read_texts(texts, ids, with_markup=with_markup) if texts else {}
        gold = {example.id: (example.text, example.tokens) for example in dev}
        self.names = names
        self.texts: dict[str, str] = {}
        self.tokens: dict[str, Places | None] = {}
        self.submissions: dict[str, list[Submission]] = {}
        for id in ids:
            found = [
                held for held in [gold.get(id), given.get(id), *(file.text(id) for file in files.values())] if held
            ]
            if not found:
                raise HybridIEError(f"no file holds the text of {id!r}; give a file or folder that does with --texts")
            text = self.texts[id] = found[0][0]
            tokens = self.tokens[id] = next(
                (tokens for own, tokens in found if tokens is not None and own == text), None
            )
            self.submissions[id] = [file.submission(name, id, text, tokens) for name, file in files.items()]
            if tokens and any(file.is_tagged(id) for file in files.values()):
                self.submissions[id] = all_widened(self.submissions[id], text, tokens)
        for at, path in enumerate(paths):
            if missed := sum(submissions[at].answered == [] for submissions in self.submissions.values()):
                note(f"{path} lacks or failed on {missed} documents; its silence there counts against no span")

    def relabel(self, mapping: LabelMapping) -> None:
        for warning in mapping.unused(self.names):
            note(warning)
        self.submissions = {id: list(map(mapping.apply, submissions)) for id, submissions in self.submissions.items()}

    def weights(self, dev: Sequence[Example]) -> rules.Weights:
        answers = {e.id: [each for each in self.submissions.get(e.id, ()) if each.answered is None] for e in dev}
        weights = rules.Weights.measure(dev, answers)
        if unweighed := [name for name in self.names if name not in weights.scores]:
            raise HybridIEError(f"{unweighed[0]} has no prediction for a document of --dev, so it cannot be weighed")
        note(f"the weights come from {sum(map(bool, answers.values()))} dev documents: leave those out of any score")
        return weights

    def combine(self, rule: rules.Rule, task: Task) -> Iterator[Combined]:
        for id, text in self.texts.items():
            submissions = widened_to_agree(self.submissions[id], text, self.tokens[id])
            yield Combined(id=id, text=text, spans=rules.apply_rule(rule, submissions, task))

    def merge(self, hierarchy: Hierarchy) -> list[Merged]:
        submissions = (submission for each in self.submissions.values() for submission in each)
        for warning in unknown_labels(submissions, hierarchy):
            note(warning)
        return [merge(id, text, self.submissions[id], hierarchy) for id, text in self.texts.items()]
