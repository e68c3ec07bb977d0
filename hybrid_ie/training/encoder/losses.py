"""What a batch costs: against its labels, and against a teacher."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from hybrid_ie.members.devices import half_precision
from hybrid_ie.members.encoder.network import Tagger
from hybrid_ie.training.config import EncoderConfig
from hybrid_ie.training.encoder.batches import Batch
from hybrid_ie.training.steps import word_losses

_TEMPERATURE = 3.0


class Objective(nn.Module):
    """The tagger, and what only its training needs."""

    tag_weights: Tensor

    def __init__(self, tagger: Tagger, config: EncoderConfig, sample: Sequence[Batch], teacher: Tagger | None) -> None:
        super().__init__()
        self.tagger = tagger
        self.teacher = teacher.requires_grad_(False) if teacher else None
        # Each of these maps a layer's states to those of the teacher's layer at the same relative depth.
        layout = tagger.encoder.config
        widths = [teacher.encoder.config.hidden_size] * layout.num_hidden_layers if teacher else []
        self.bridges = nn.ModuleList(nn.Linear(layout.hidden_size, width) for width in widths)
        self.register_buffer("tag_weights", _tag_weights(sample, config.class_weights), persistent=False)
        self._has_crf = config.head == "crf"

    def forward(self, batch: Batch) -> Tensor:
        scores, states = self._read(self.tagger, batch)
        loss = self._against_labels(scores, batch)
        if self.teacher:
            with torch.no_grad():
                taught_scores, taught_states = self._read(self.teacher.eval(), batch)
            loss = loss + self._against_scores(scores, taught_scores, batch)
            loss = loss + self._against_states(states, taught_states, batch)
        return loss

    def _read(self, tagger: Tagger, batch: Batch) -> tuple[Tensor, Sequence[Tensor]]:
        """The words' scores, (batch, words, tags + kinds), and each layer's states, (batch, pieces, width)."""
        with half_precision(batch.ids.device):
            states = tagger.states(batch.ids, batch.shapes, batch.mask)
        return tagger.head(states[-1].float().take_along_dim(batch.word_starts[..., None], dim=1)), states

    def _against_labels(self, scores: Tensor, batch: Batch) -> Tensor:
        emissions, kinds = scores.tensor_split([len(self.tag_weights)], dim=2)
        present = batch.word_starts > 0
        allowed = batch.allowed | ~present[..., None]
        loss = (word_losses(emissions, allowed) * self.tag_weights[allowed.int().argmax(2)]).sum()
        if kinds.shape[2]:
            loss = loss + functional.cross_entropy(kinds.mT, batch.kinds - 1, ignore_index=-1, reduction="sum")
        return loss + self.tagger.crf(emissions, allowed, present).sum() if self._has_crf else loss

    def _against_scores(self, scores: Tensor, taught: Tensor, batch: Batch) -> Tensor:
        ours, theirs = ((rows[..., : len(self.tag_weights)] / _TEMPERATURE).log_softmax(2) for rows in (scores, taught))
        distances = functional.kl_div(ours, theirs, reduction="none", log_target=True).sum(2)
        return _TEMPERATURE**2 * (distances * (batch.word_starts > 0)).sum()

    def _against_states(self, states: Sequence[Tensor], taught: Sequence[Tensor], batch: Batch) -> Tensor:
        """This passes on what the teacher knows of words, which the labels of invented text do not show."""
        loss = torch.zeros((), device=batch.ids.device)
        weights = batch.mask[..., None] / batch.mask.sum()
        for layer, bridge in enumerate(self.bridges, 1):
            target = taught[layer * len(taught) // len(states) - 1].float()
            # Standardised, or a few huge features would be all that is learnt.
            centred = target - (target * weights).sum((0, 1))
            target = centred * (centred.square() * weights).sum((0, 1)).add(1e-6).rsqrt()
            with half_precision(batch.ids.device):
                guess = bridge(states[layer - 1])
            loss = loss + ((guess - target).square().mean(2) * batch.mask).sum()
        return loss / len(states)


def _tag_weights(sample: Sequence[Batch], favour_rare: bool) -> Tensor:
    allowed = torch.cat([batch.allowed[batch.word_starts > 0] for batch in sample])  # (words, tags)
    counts = allowed.int().argmax(1).bincount(minlength=allowed.shape[1]).clamp_min(1)
    return (counts[0] / counts).sqrt().clamp(1, 10 if favour_rare else 1)
