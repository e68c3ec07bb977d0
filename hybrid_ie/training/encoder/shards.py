"""An epoch's batches, in shards that other processes can prepare while this one trains."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random
from typing import Any

import numpy as np
import torch
from torch.utils.data import DataLoader, Dataset

from hybrid_ie.corpus.lessons import invented_examples
from hybrid_ie.members.encoder.codec import Codec
from hybrid_ie.training.config import EncoderConfig
from hybrid_ie.training.encoder.batches import Batch, group, labelled_windows, stack
from hybrid_ie.training.printed import printed_examples
from hybrid_ie.training.run import Run

_ITEMS_IN_A_SHARD = 1000
_ITEMS_A_MINUTE = 5


@dataclass
class Shards(Dataset[list[Batch]]):
    """Shard `n` is always the same, and belongs to epoch `n // per_epoch`."""

    given: Sequence[Batch]
    codec: Codec
    config: EncoderConfig
    run: Run

    @property
    def invented(self) -> int:
        return self.config.invented if self.run.has_corpus else 0

    @property
    def minutes(self) -> int:
        return self.config.minutes if self.run.has_corpus else 0

    @property
    def per_epoch(self) -> int:
        return math.ceil((len(self.given) + self.invented + _ITEMS_A_MINUTE * self.minutes) / _ITEMS_IN_A_SHARD)

    def __getitem__(self, index: int) -> list[Batch]:
        epoch, part = divmod(index, self.per_epoch)
        given = Random(f"{self.run.seed} {epoch}").sample(self.given, len(self.given))[part :: self.per_epoch]
        seed = 100_000 * self.run.seed + index
        counts = (self.invented, self.minutes, round(self.config.printed * self.minutes), self.config.scanned)
        share = 2 * (1 - (epoch + 0.5) / self.config.epochs) if self.config.taper else 1
        items, minutes, printed, scans = (len(range(part, round(share * count), self.per_epoch)) for count in counts)
        invented = invented_examples(self.run.task, items, minutes - printed, seed) if items or minutes else ()
        invented = chain(invented, printed_examples(self.run.task, printed, scans, seed))
        fresh = labelled_windows(invented, self.codec, self.run.selection)
        return [stack(windows) for windows in group([*given, *fresh], self.config.batch_pieces, Random(seed))]

    def onwards_from(self, first: int, workers: int) -> Iterator[list[Batch]]:
        indices = range(first, self.per_epoch * self.config.epochs)
        # With a generator of its own, the loader leaves the random state of a resumed run alone.
        loader = DataLoader(
            self, None, sampler=indices, num_workers=workers, collate_fn=_as_arrays, generator=torch.Generator()
        )
        return ([Batch(*map(torch.from_numpy, batch)) for batch in shard] for shard in loader)


def _as_arrays(shard: Any) -> list[list[np.ndarray]]:
    """Between processes, each tensor would hold a file open."""
    return [[rows.numpy() for rows in batch] for batch in shard]
