"""A small network over named features, in numpy: the outline and the linker are each one of these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, repeat
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from hybrid_ie.core.errors import HybridIEError

Bag = Sequence[str]  # the features of one row; never empty
_STEPS = 512


@dataclass(frozen=True, eq=False)
class BagNetwork:
    features: Sequence[str]  # row 0 of the table stands for any other
    weights: Mapping[str, np.ndarray]

    @classmethod
    def read(cls, path: Path) -> "BagNetwork":
        try:
            with np.load(path) as stored:
                weights = {name: stored[name].astype(np.float32) for name in stored if name != "features"}
                return cls(stored["features"].tobytes().decode().split("\n"), weights)
        except (OSError, ValueError, KeyError, BadZipFile) as error:
            raise HybridIEError(f"{path} is damaged or incomplete: {error}") from error

    def write(self, path: Path) -> None:
        arrays: dict[str, Any] = {name: weight.astype(np.float16) for name, weight in self.weights.items()}
        arrays["table"] = (arrays["table"] * _STEPS).round() / _STEPS  # few distinct values pack well
        np.savez_compressed(path, features=np.frombuffer("\n".join(self.features).encode(), np.uint8), **arrays)

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {feature: row for row, feature in enumerate(self.features, 1)}

    def look_up(self, bags: Sequence[Bag]) -> tuple[np.ndarray, np.ndarray]:
        """The table's row for each feature, and where each bag starts among them."""
        rows = np.fromiter(map(self._rows.get, chain.from_iterable(bags), repeat(0)), np.int64)
        return rows, np.cumsum([0, *map(len, bags[:-1])])

    def scores(self, bags: Sequence[Bag]) -> np.ndarray:
        """(bags, outputs), as log odds."""
        return layers(self.pooled(bags), self.weights) if bags else np.zeros((0, len(self.weights["out_bias"])))

    def pooled(self, bags: Sequence[Bag]) -> np.ndarray:
        """(bags, 2 * width): what `layers` takes."""
        pooled = []
        for first in range(0, len(bags), 500):  # in parts, so that a long document takes little memory
            rows, starts = self.look_up(bags[first : first + 500])
            vectors = self.weights["table"][rows]  # (features, width)
            sizes = np.diff(starts, append=len(rows)).astype(np.float32)[:, None]
            pooled.append(
                np.hstack([np.add.reduceat(vectors, starts) / sizes**0.5, np.maximum.reduceat(vectors, starts)])
            )
        return np.vstack(pooled)


def layers(pooled: Any, weights: Mapping[str, Any]) -> Any:
    """From (rows, 2 * width) to (rows, outputs), for arrays and for the tensors of training alike.

    With layers named `near`, the rows are a sequence, and each layer looks twice as far to either side.
    """
    states = (pooled @ weights["in"] + weights["in_bias"]).clip(min=0)
    rows = np.arange(len(states))
    for depth in range(sum(name.startswith("near") for name in weights)):
        mixed = weights[f"bias{depth}"]
        for side, matrix in zip((-1, 0, 1), weights[f"near{depth}"], strict=True):
            mixed = mixed + states[(rows + side * 2**depth).clip(0, len(rows) - 1)] @ matrix
        states = states + mixed.clip(min=0)
    return states @ weights["out"] + weights["out_bias"]


def chances(scores: np.ndarray) -> np.ndarray:
    return (1 + np.tanh(scores / 2)) / 2
