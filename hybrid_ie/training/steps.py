"""What the training steps of the encoder and the BiLSTM share: batching, the rate, and the loss on each word."""

from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar

import torch
from torch import Tensor

Item = TypeVar("Item")

_WARM_UP = 0.05


def pack(shortest_first: Iterable[Item], length: Callable[[Item], int], room: int, random: Random) -> list[list[Item]]:
    """Batches that take about `room` when padded, in random order."""
    batches: list[list[Item]] = []
    for item in shortest_first:
        if not batches or (len(batches[-1]) + 1) * length(item) > room:
            batches.append([])
        batches[-1].append(item)
    random.shuffle(batches)
    return batches


def share_of_peak_rate(done: float) -> float:
    """It rises in the warm-up, and falls to nothing when all is done."""
    return min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))


def word_losses(emissions: Tensor, allowed: Tensor) -> Tensor:
    """From (..., tags) to (...). The CRF never blames an I- score that no B- leads to, so alone it can stall."""
    return -emissions.log_softmax(-1).masked_fill(~allowed, -torch.inf).logsumexp(-1)


def descend(loss: Tensor, network: torch.nn.Module, optimizer: torch.optim.Optimizer) -> None:
    loss.backward()
    torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
    optimizer.step()
    optimizer.zero_grad()
