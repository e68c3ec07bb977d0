"""The torch network: an encoder, flags for each piece's shape and hints, and a head of tag and kind scores."""

from typing import Any, cast

import numpy as np
import torch
from torch import Tensor, nn
from transformers import PreTrainedModel

from hybrid_ie.members.encoder.codec import Codec
from hybrid_ie.members.encoder.member import EncoderMember
from hybrid_ie.members.encoder.pieces import SHAPE_COUNT, Integers
from hybrid_ie.members.tagging.crf import CRF
from hybrid_ie.members.tagging.crf_loss import CRFLoss


class Tagger(nn.Module):
    def __init__(self, encoder: PreTrainedModel, codec: Codec) -> None:
        super().__init__()
        self.encoder = encoder
        self.codec = codec
        self.words: Any = encoder.get_input_embeddings()  # the export swaps in an int8 table
        width = cast(nn.Embedding, self.words).embedding_dim
        self.shapes = nn.Embedding(SHAPE_COUNT, width)
        self.head = nn.Linear(encoder.config.hidden_size, codec.tags.count + len(codec.kinds))
        self.crf = CRFLoss(codec.tags)
        # One input more than there are hints, which stays zero: a task may have none.
        self.hints = nn.Linear(codec.hints.count + 1, width, bias=False)
        nn.init.zeros_(self.shapes.weight)
        nn.init.zeros_(self.hints.weight)

    def forward(self, ids: Tensor, shapes: Tensor) -> Tensor:
        """From (batch, pieces) to (batch, pieces, tags + kinds)."""
        return self.head(self.encoder(inputs_embeds=self._embedded(ids, shapes)).last_hidden_state)

    def states(self, ids: Tensor, shapes: Tensor, mask: Tensor) -> tuple[Tensor, ...]:
        """Each layer's output, (batch, pieces, width)."""
        embedded = self._embedded(ids, shapes)
        return self.encoder(inputs_embeds=embedded, attention_mask=mask, output_hidden_states=True).hidden_states[1:]

    def _embedded(self, ids: Tensor, shapes: Tensor) -> Tensor:
        bits = shapes.new_tensor([SHAPE_COUNT << bit for bit in range(self.hints.in_features)])
        hints = (shapes[..., None] % (2 * bits) >= bits).float()  # (batch, pieces, hints)
        return self.words(ids) + self.shapes(shapes % SHAPE_COUNT) + self.hints(hints)

    def as_member(self, name: str) -> EncoderMember:
        """The member that these weights give in full precision."""
        self.eval()
        device = self.head.weight.device

        def network(ids: Integers, shapes: Integers) -> np.ndarray:
            with torch.inference_mode():
                return self(*(torch.from_numpy(row)[None].to(device) for row in (ids, shapes)))[0].cpu().numpy()

        return EncoderMember(name, self.codec, CRF(self.codec.tags, self.crf.transitions.tolist()), network)
