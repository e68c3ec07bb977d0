"""What every embedding is: a frozen part, whose output can be cached, and perhaps a layer that the tagger trains."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from safetensors.torch import load_model, save_model
from torch import Tensor, nn

from hybrid_ie.members.bilstm.embeddings import EmbeddingConfig
from hybrid_ie.members.bilstm.words import Words

_LAYOUT, _WEIGHTS = "layout.json", "weights.safetensors"


class Embedding(nn.Module):
    width: int

    def __init__(self, **layout: Any) -> None:
        """`layout` is the subclass's own arguments, as plain data. With the weights, it is all that is stored."""
        super().__init__()
        self.layout = layout

    @classmethod
    def build(cls, config: EmbeddingConfig, texts: Sequence[Words]) -> "Embedding":
        """Read it from the config's source, or train it on the texts."""
        raise NotImplementedError

    def encode(self, words: Words) -> Tensor:
        """One row for each word: its vector, or the input of `new_layer`."""
        raise NotImplementedError

    def new_layer(self) -> nn.Module:
        """From `encode`'s rows to (words, width)."""
        return nn.Identity()

    def save(self, folder: Path) -> None:
        (folder / _LAYOUT).write_text(json.dumps(self.layout), encoding="utf-8")
        save_model(self, str(folder / _WEIGHTS))

    @classmethod
    def load(cls, folder: Path) -> "Embedding":
        embedding = cls(**json.loads((folder / _LAYOUT).read_bytes()))
        load_model(embedding, folder / _WEIGHTS)
        return embedding

    def rows(self, words: Words) -> Tensor:
        """`encode` as it is cached, so that a tagger reads just what it trained on."""
        rows = self.encode(words).cpu()
        return rows.half() if rows.is_floating_point() else rows
