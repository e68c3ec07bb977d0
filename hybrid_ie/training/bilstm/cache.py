"""Build each embedding once, and compute its rows once, for all the members and episodes of a run."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save
from torch import Tensor

from hybrid_ie.core.destination import open_destination, when_whole
from hybrid_ie.members.bilstm.embeddings import EmbeddingConfig, embedding_class
from hybrid_ie.members.bilstm.words import Words
from hybrid_ie.members.devices import best_device
from hybrid_ie.training.run import Run


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:24]


class CachedEmbedding:
    def __init__(self, config: EmbeddingConfig, texts: Sequence[Words], run: Run) -> None:
        self.config = config
        self._folder = run.workspace / "embeddings" / digest(config.model_dump_json(), *(text.text for text in texts))
        self.stored = self._folder / "stored"
        kind = embedding_class(config.kind)
        if not self.stored.exists():
            torch.manual_seed(run.seed)
            built = kind.build(config, texts)
            self._folder.mkdir(parents=True, exist_ok=True)
            with when_whole(self.stored) as draft:
                draft.mkdir()
                built.save(draft)
        self.embedding = kind.load(self.stored).to(best_device()).eval()
        self._rows: dict[Words, Tensor] = {}

    @torch.no_grad()
    def rows(self, words: Words) -> Tensor:
        if words not in self._rows:
            path = self._folder / f"{digest(words.text)}.safetensors"
            if not path.exists():
                write_tensors(path, {"rows": self.embedding.rows(words)})
            self._rows[words] = load_file(path)["rows"].clone()
        return self._rows[words]


def write_tensors(path: Path, tensors: dict[str, Tensor]) -> None:
    with open_destination(path) as file:
        file.write(save({name: tensor.cpu().contiguous() for name, tensor in tensors.items()}))
