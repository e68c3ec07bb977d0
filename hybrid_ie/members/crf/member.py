"""Read passages with a feature CRF."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from pydantic import BaseModel, Field

from hybrid_ie.core.document import Span
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.task import Task
from hybrid_ie.members.crf.features import WORD, word_features
from hybrid_ie.members.protocol import Reading
from hybrid_ie.members.tagging.crf import CRF
from hybrid_ie.members.tagging.tags import Tags
from hybrid_ie.text.passages import Passage

WEIGHTS = "crf.json"


class CRFWeights(BaseModel):
    labels: list[str]
    transitions: list[list[float]]
    features: dict[str, dict[int, float]] = Field(description="Each feature's weights that are not zero, by tag.")


class CRFMember:
    def __init__(self, name: str, weights: CRFWeights, task: Task) -> None:
        self.name = name
        self._task = task
        self._crf = CRF(Tags(weights.labels), weights.transitions)
        self._rows = {feature: row for row, feature in enumerate(weights.features)}
        self._matrix = np.zeros((len(self._rows), self._crf.tags.count))  # (features, tags)
        for row, by_tag in enumerate(weights.features.values()):
            self._matrix[row, list(by_tag)] = list(by_tag.values())

    @classmethod
    def load(cls, name: str, folder: Path, task: Task) -> "CRFMember":
        try:
            return cls(name, CRFWeights.model_validate_json((folder / WEIGHTS).read_bytes()), task)
        except (OSError, ValueError, IndexError) as error:
            raise HybridIEError(f"the CRF in {folder} is damaged or incomplete: {error}") from error

    def read(self, passages: Sequence[Passage]) -> Reading:
        return Reading(spans=[span for passage in passages for span in self._spans(passage)], answered=list(passages))

    def _spans(self, passage: Passage) -> Iterator[Span]:
        words = list(WORD.finditer(passage.text))
        emissions = [
            self._matrix[[self._rows[feature] for feature in features if feature in self._rows]].sum(axis=0)
            for features in word_features(passage.text, self._task)
        ]
        for first, end, label, probability in self._crf.decode(np.array(emissions)):
            if quote := passage.quote(words[first].start(), words[end - 1].end()):
                yield Span(**dict(quote), label=label, confidence=round(probability, 4), sources=[self.name])
