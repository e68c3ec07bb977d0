"""Read passages with a BiLSTM-CRF."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Literal

import torch
from pydantic import BaseModel, Field
from safetensors.torch import load_file
from torch import Tensor

from hybrid_ie.core.document import Span
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.settings_files import read_stored
from hybrid_ie.core.task import Task
from hybrid_ie.members.bilstm.embeddings import EmbeddingConfig, embedding_class
from hybrid_ie.members.bilstm.network import Network
from hybrid_ie.members.bilstm.words import Words
from hybrid_ie.members.devices import best_device
from hybrid_ie.members.protocol import Reading
from hybrid_ie.members.tagging.anchoring import anchored_spans
from hybrid_ie.members.tagging.crf import CRF, Lattice
from hybrid_ie.members.tagging.tags import Tags
from hybrid_ie.members.workers import Workers
from hybrid_ie.text.passages import Passage

SETTINGS, WEIGHTS = "bilstm.json", "tagger.safetensors"

# An embedding's rows for some words, computed or from a cache.
Rows = Callable[[Words], Tensor]


class BiLSTMSettings(BaseModel):
    format_version: Literal[1] = 1
    labels: list[str]
    hidden: int
    embeddings: list[EmbeddingConfig] = Field(description="Each is stored in its `embedding_folder`.")


def embedding_folder(member: Path, at: int) -> Path:
    return member / f"embedding-{at + 1}"


class BiLSTMMember:
    def __init__(self, name: str, network: Network, embeddings: Sequence[Rows], task: Task) -> None:
        self.name = name
        self._network = network.eval()
        self._embeddings = embeddings
        self._crf = CRF(network.tags, network.crf.transitions.tolist())
        learnt = network.tags.labels
        required = [label for label in task.required if label in learnt and task.anchor in learnt]
        self._task = task.model_copy(update={"required": required})
        self._pool = Workers(1)  # torch spreads each call over the cores

    @classmethod
    def load(cls, name: str, folder: Path, task: Task) -> "BiLSTMMember":
        try:
            settings = read_stored(folder / SETTINGS, BiLSTMSettings)
            embeddings = [
                embedding_class(config.kind).load(embedding_folder(folder, at)).to(best_device()).eval()
                for at, config in enumerate(settings.embeddings)
            ]
            network = Network(embeddings, Tags(settings.labels), settings.hidden)
            network.load_state_dict(load_file(folder / WEIGHTS))
        except HybridIEError:
            raise
        except Exception as error:  # safetensors and tokenizers raise nothing narrower
            raise HybridIEError(f"the BiLSTM in {folder} is damaged or incomplete: {error}") from error
        return cls(name, network.to(best_device()), [embedding.rows for embedding in embeddings], task)

    def read(self, passages: Sequence[Passage]) -> Reading:
        return Reading(spans=[span for passage in passages for span in self._spans(passage)], answered=list(passages))

    def _spans(self, passage: Passage) -> Iterator[Span]:
        words = Words(passage.text)
        if not words.places:
            return
        emissions = torch.cat(list(self._pool.map(self._score, words.blocks()))).numpy()  # (words, tags)
        lattice = Lattice(self._crf, emissions)
        for first, end, label, probability in anchored_spans(lattice, lattice.best_spans(), self._task):
            if quote := passage.quote(words.places[first][0], words.places[end - 1][1]):
                yield Span(**dict(quote), label=label, confidence=round(probability, 4), sources=[self.name])

    @torch.no_grad()
    def _score(self, block: Words) -> Tensor:
        return self._network([rows(block) for rows in self._embeddings], [len(block.places)])[0].cpu()
