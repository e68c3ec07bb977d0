"""Fit the feature CRF with CRFsuite, and store its weights as plain data."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import pycrfsuite

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.example import Example
from hybrid_ie.members.crf.features import WORD, word_features
from hybrid_ie.members.crf.member import WEIGHTS, CRFWeights
from hybrid_ie.members.tagging.tags import Tags
from hybrid_ie.training.config import CRFConfig
from hybrid_ie.training.gold import gold_passages, word_spans
from hybrid_ie.training.run import Run

_NEVER = -50.0


def train_crf(config: CRFConfig, run: Run, folder: Path) -> list[str]:
    """Returns the labels that it learnt."""
    examples = run.train_with_invented(config.invented)
    tags = Tags(label for label in run.task.labels if _is_taught(label, examples, run))
    settings = {"c1": config.l1, "c2": config.l2, "max_iterations": config.iterations}
    trainer = pycrfsuite.Trainer(params=settings | {"feature.possible_transitions": True}, verbose=False)
    # Features go by number, as CRFsuite's listing of weights garbles some characters.
    numbers: dict[str, str] = {}
    seen: set[int] = set()
    for features, path in _sequences(examples, tags, run):
        items = [[numbers.setdefault(feature, str(len(numbers))) for feature in word] for word in features]
        trainer.append(items, list(map(str, path)))
        seen.update(path)
    if not seen - {0}:
        raise HybridIEError(f"{config.name} has nothing to train on: give labelled data whose files share a label")
    fitted = str(run.workspace / f"{config.name}.crfsuite")
    trainer.train(fitted)
    tagger = pycrfsuite.Tagger()
    try:
        with tagger.open(fitted):
            listing = tagger.info()
    except ValueError as error:  # CRFsuite does not check its own writes
        raise HybridIEError(f"{fitted} was cut short. If the disk is full, make room and run this again") from error

    transitions = np.zeros((tags.count, tags.count))
    for (source, target), weight in listing.transitions.items():
        transitions[int(source), int(target)] = weight
    names = list(numbers)
    weights = {"bias": {tag: _NEVER for tag in range(tags.count) if tag not in seen}}
    for (number, tag), weight in listing.state_features.items():
        weights.setdefault(names[int(number)], {})[int(tag)] = weight
    folder.mkdir(exist_ok=True)
    stored = CRFWeights(labels=tags.labels, transitions=transitions.tolist(), features=weights)
    (folder / WEIGHTS).write_text(stored.model_dump_json(), encoding="utf-8")
    return tags.labels


def _is_taught(label: str, examples: Sequence[Example], run: Run) -> bool:
    """CRFsuite needs whole gold, so it takes a label as absent wherever that is not annotated.

    A vote is never taught so. In other tasks most of the data is enough: distant labels leave some doubt everywhere.
    """
    annotating = sum(label in example.annotated for example in examples)
    return annotating == len(examples) or (not run.has_corpus and 2 * annotating > len(examples))


def _sequences(examples: Sequence[Example], tags: Tags, run: Run) -> Iterator[tuple[list[list[str]], list[int]]]:
    for example in examples:
        for passage, located in gold_passages(example, run.selection, run.task):
            words = [word.span() for word in WORD.finditer(passage.text)]
            spans = word_spans(located, words, tags.labels)
            yield word_features(passage.text, run.task), tags.allowed(len(words), spans, tags.labels).argmax(1).tolist()
