"""Fit a small network over named features."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from hybrid_ie.core.bag_network import Bag, BagNetwork, layers
from hybrid_ie.core.progress import track
from hybrid_ie.training.steps import share_of_peak_rate

_FEWEST_DOCUMENTS = 3
_DOCUMENTS_A_STEP = 8


class Lesson(NamedTuple):
    """One document's rows, and for each output 1, 0, or -1 where it is not known."""

    bags: Sequence[Bag]
    targets: np.ndarray


def new_network(lessons: Sequence[Lesson], features: int, width: int, depth: int, seed: int) -> BagNetwork:
    known = _commonest(lessons, features)
    hidden, outputs, random = 2 * width, lessons[0].targets.shape[1], np.random.default_rng(seed)
    weights = {
        "table": random.normal(0, 0.02, (len(known) + 1, width)),
        "in": random.normal(0, hidden**-0.5, (hidden, hidden)),
        "in_bias": np.zeros(hidden),
        "out": random.normal(0, hidden**-0.5, (hidden, outputs)),
        "out_bias": np.full(outputs, -2.0),
    }
    for layer in range(depth):
        weights[f"near{layer}"] = random.normal(0, 0.3 * hidden**-0.5, (3, hidden, hidden))
        weights[f"bias{layer}"] = np.zeros(hidden)
    return BagNetwork(known, weights)


def with_new_features(network: BagNetwork, lessons: Sequence[Lesson], most: int) -> BagNetwork:
    """The network, with rows that say nothing yet for the commonest features that it lacks."""
    known = set(network.features)
    new = [feature for feature in _commonest(lessons, len(known)) if feature not in known][:most]
    table = np.pad(network.weights["table"], ((0, len(new)), (0, 0)))
    return BagNetwork([*network.features, *new], {**network.weights, "table": table})


def _commonest(lessons: Sequence[Lesson], most: int) -> list[str]:
    uses = Counter(feature for lesson in lessons for feature in dict.fromkeys(chain.from_iterable(lesson.bags)))
    return [feature for feature, count in uses.most_common(most) if count >= _FEWEST_DOCUMENTS]


def fit_network(
    network: BagNetwork, lessons: Sequence[Lesson], *, epochs: int, rate: float, forget: float, seed: int
) -> BagNetwork:
    """A share `forget` of the words is hidden at each step, since a new council uses others."""
    torch.manual_seed(seed)
    random = Random(seed)
    weights = {
        name: torch.tensor(value, dtype=torch.float32, requires_grad=True) for name, value in network.weights.items()
    }
    optimizer = torch.optim.AdamW(weights.values(), weight_decay=0.05, fused=True)
    # A feature that starts with "#" is of layout, and is hidden less often.
    keeps = torch.tensor([1.0, *(1 - forget / (3 if name[:1] == "#" else 1) for name in network.features)])
    looked_up = [(*network.look_up(lesson.bags), lesson.targets) for lesson in lessons if len(lesson.bags)]
    order = [lesson for _ in range(epochs) for lesson in random.sample(looked_up, len(looked_up))]
    for first in track(range(0, len(order), _DOCUMENTS_A_STEP), "Fitting"):
        optimizer.param_groups[0]["lr"] = rate * share_of_peak_rate((first + 1) / (len(order) + 1))
        rows, starts, targets = _stacked(order[first : first + _DOCUMENTS_A_STEP])
        rows = rows * (torch.rand(len(rows)) < keeps[rows])
        scores = layers(functional.dropout(_pooled(weights["table"], rows, starts), 0.1), weights)
        losses = functional.binary_cross_entropy_with_logits(scores, targets.clamp(min=0), reduction="none")
        (losses * (targets >= 0)).sum(1).mean().backward()
        optimizer.step()
        optimizer.zero_grad()
    return BagNetwork(network.features, {name: weight.detach().numpy() for name, weight in weights.items()})


def _stacked(lessons: Sequence[tuple[np.ndarray, np.ndarray, np.ndarray]]) -> tuple[Tensor, Tensor, Tensor]:
    rows, starts, targets = zip(*lessons, strict=True)
    shifts = np.cumsum([0, *map(len, rows[:-1])])
    shifted = [own + shift for own, shift in zip(starts, shifts, strict=True)]
    return torch.tensor(np.hstack(rows)), torch.tensor(np.hstack(shifted)), torch.tensor(np.vstack(targets)).float()


def _pooled(table: Tensor, rows: Tensor, starts: Tensor) -> Tensor:
    sizes = starts.diff(append=torch.tensor([len(rows)]))[:, None]
    sums, peaks = (functional.embedding_bag(rows, table, starts, mode=mode) for mode in ("sum", "max"))
    return torch.hstack([sums / sizes**0.5, peaks])
