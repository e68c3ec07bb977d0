"""A convolution over each word's characters, trained with the tagger."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from hybrid_ie.members.bilstm.embeddings import EmbeddingConfig
from hybrid_ie.members.bilstm.embeddings.base import Embedding
from hybrid_ie.members.bilstm.words import Words

_ROWS = 512  # Latin letters have their own; other characters share them
_EACH_END = 6  # a longer word loses its middle
_CHARACTER_WIDTH = 24


class CharacterCNN(Embedding):
    def __init__(self, width: int) -> None:
        super().__init__(width=width)
        self.width = width

    @classmethod
    def build(cls, config: EmbeddingConfig, texts: Sequence[Words]) -> Embedding:
        return cls(config.width)

    def encode(self, words: Words) -> Tensor:
        ends = (word[:_EACH_END] + word[_EACH_END:][-_EACH_END:] for word in words.written)
        padded = (f" {word} ".ljust(2 * _EACH_END + 2, "\0") for word in ends)
        return torch.tensor([[ord(character) % _ROWS for character in word] for word in padded], dtype=torch.int32)

    def new_layer(self) -> nn.Module:
        return _Convolution(self.width)


class _Convolution(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.characters = nn.Embedding(_ROWS, _CHARACTER_WIDTH, padding_idx=0)
        self.filters = nn.Linear(3 * _CHARACTER_WIDTH, width)  # on a CPU, faster than Conv1d at this size

    def forward(self, ids: Tensor) -> Tensor:
        trigrams = self.characters(ids.unfold(1, 3, 1)).flatten(2)  # (words, places, 3 * character width)
        return self.filters(trigrams).max(1).values
