"""Train one tagger on cached embeddings, and keep the epoch that is best on the dev data."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from hybrid_ie.core.progress import note, track
from hybrid_ie.members.bilstm.member import BiLSTMMember
from hybrid_ie.members.bilstm.network import Network
from hybrid_ie.members.devices import best_device, has_bfloat16
from hybrid_ie.members.tagging.tags import Tags
from hybrid_ie.training.bilstm.batches import Block, Stretch, cut_batches
from hybrid_ie.training.bilstm.cache import CachedEmbedding
from hybrid_ie.training.bilstm.config import BiLSTMConfig
from hybrid_ie.training.checkpoint import Checkpoint
from hybrid_ie.training.run import Run
from hybrid_ie.training.steps import descend, share_of_peak_rate, word_losses

_SAMPLED_WORDS = 8000


@dataclass(frozen=True)
class Trainer:
    config: BiLSTMConfig
    run: Run
    tags: Tags
    blocks: Sequence[Block]

    def fit(self, embeddings: Sequence[CachedEmbedding], seed: int, path: Path) -> tuple[Network, float]:
        """The tagger and its dev F1. It saves itself at `path` after each epoch, and carries on from there."""
        config, run = self.config, self.run
        torch.manual_seed(seed)
        network = Network([own.embedding for own in embeddings], self.tags, config.hidden, config.dropout)
        step = 1 + sum(len(block.allowed) for block in self.blocks) // _SAMPLED_WORDS
        samples = [torch.cat([own.rows(words)[::step] for words, _ in self.blocks]) for own in embeddings]
        network.to(best_device()).standardise(samples)
        checkpoint = Checkpoint(path, network, torch.optim.AdamW(network.parameters(), fused=True))
        at = checkpoint.position
        if path.exists():
            checkpoint.restore()
            note(f"{config.name}: resuming after epoch {at.epoch}")
        while at.goes_on(config.epochs, config.patience):
            self._train_epoch(network, checkpoint, embeddings, Random(f"{seed} {at.epoch}"))
            network.standardise(samples)
            member = BiLSTMMember(config.name, network, [own.rows for own in embeddings], run.task)
            f1 = run.dev_f1(member) if run.dev else 0.0
            if not config.search:
                scored = f", dev F1 {100 * f1:.1f}" if run.dev else ""
                note(f"{config.name}: epoch {at.epoch + 1} of {config.epochs}{scored}")
            checkpoint.end_epoch(f1)
            checkpoint.save()
        network.load_state_dict(checkpoint.best, strict=False)
        network.standardise(samples)
        return network, at.best_f1

    def _train_epoch(
        self, network: Network, checkpoint: Checkpoint, embeddings: Sequence[CachedEmbedding], random: Random
    ) -> None:
        config, epoch = self.config, checkpoint.position.epoch
        network.train()
        batches = cut_batches(self.blocks, config.length, config.batch_words, random)
        for step, batch in enumerate(track(batches, f"{config.name}: epoch {epoch + 1}")):
            done = (epoch + (step + 0.5) / len(batches)) / config.epochs
            checkpoint.optimizer.param_groups[0]["lr"] = config.learning_rate * share_of_peak_rate(done)
            descend(_loss(network, embeddings, batch) / config.batch_words, network, checkpoint.optimizer)


def _loss(network: Network, embeddings: Sequence[CachedEmbedding], batch: Sequence[Stretch]) -> Tensor:
    device = network.device
    rows = [torch.cat([own.rows(stretch.words)[stretch.run] for stretch in batch]) for own in embeddings]
    # A GPU gains nothing from it at this size.
    with torch.autocast("cpu", torch.bfloat16, enabled=device.type == "cpu" and has_bfloat16(device)):
        emissions = network(rows, [len(stretch.allowed) for stretch in batch])  # (batch, words, tags)
    allowed = pad_sequence([stretch.allowed for stretch in batch], batch_first=True).to(device)
    emissions, present = emissions.float(), allowed.any(2)
    return network.crf(emissions, allowed, present).sum() + word_losses(emissions[present], allowed[present]).sum()
