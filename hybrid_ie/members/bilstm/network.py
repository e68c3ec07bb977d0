"""The tagger's own weights: a projection of the concatenated embeddings, a BiLSTM, and a score for each tag."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from hybrid_ie.members.bilstm.embeddings.base import Embedding
from hybrid_ie.members.tagging.crf_loss import CRFLoss
from hybrid_ie.members.tagging.tags import Tags


class _Inlet(nn.Module):
    """One embedding's columns of the projection. Their sum is the projection of the concatenation."""

    mean: Tensor
    scale: Tensor

    def __init__(self, embedding: Embedding, hidden: int) -> None:
        super().__init__()
        self.layer = embedding.new_layer()
        self.projection = nn.Linear(embedding.width, hidden, bias=False)
        self.register_buffer("mean", torch.zeros(embedding.width))
        self.register_buffer("scale", torch.ones(embedding.width))

    def forward(self, rows: Tensor, dropout: float) -> Tensor:
        features = self.layer(rows).float()  # (words, width)
        # A layer that is learning drifts, so it is standardised by its batch.
        mean, scale = _moments(features) if features.requires_grad else (self.mean, self.scale)
        # The same features are dropped for the whole batch: a mask for each word takes longer than the LSTM.
        kept = functional.dropout(scale, dropout, self.training)
        return functional.linear(features - mean, self.projection.weight * kept)


def _moments(features: Tensor) -> tuple[Tensor, Tensor]:
    mean = features.mean(0)
    return mean, ((features - mean).square().mean(0) + 1e-4).rsqrt()


class Network(nn.Module):
    def __init__(self, embeddings: Sequence[Embedding], tags: Tags, hidden: int, dropout: float = 0.0) -> None:
        super().__init__()
        self.tags, self.dropout = tags, dropout
        self.inlets = nn.ModuleList(_Inlet(embedding, hidden) for embedding in embeddings)
        self.norm = nn.LayerNorm(hidden)
        self.lstm = nn.LSTM(hidden, hidden, batch_first=True, bidirectional=True)
        self.head = nn.Linear(2 * hidden, tags.count)
        self.crf = CRFLoss(tags)

    @property
    def device(self) -> torch.device:
        return self.head.weight.device

    @torch.no_grad()
    def standardise(self, samples: Sequence[Tensor]) -> None:
        """Put all features on one scale, from a sample of each embedding's rows."""
        for inlet, rows in zip(self.inlets, samples, strict=True):
            assert isinstance(inlet, _Inlet)
            inlet.mean, inlet.scale = _moments(inlet.layer(rows.to(self.device)).float())

    def forward(self, rows: Sequence[Tensor], lengths: Sequence[int]) -> Tensor:
        """From each embedding's rows for several sequences, end to end, to (sequences, longest, tags)."""
        parts = [inlet(own.to(self.device), self.dropout) for inlet, own in zip(self.inlets, rows, strict=True)]
        words = functional.dropout(self.norm(torch.stack(parts).sum(0)), self.dropout, self.training)
        states, _ = self.lstm(pad_sequence(list(words.split(list(lengths))), batch_first=True))
        return self.head(functional.dropout(states, self.dropout, self.training))
