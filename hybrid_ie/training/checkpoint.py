"""Save and restore a run in progress."""

import time
from dataclasses import asdict, dataclass, field
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from hybrid_ie.core.destination import when_whole


@dataclass
class Position:
    epoch: int = 0
    shard: int = 0
    step: int = 0
    best_epoch: int = 0
    best_f1: float = -1.0

    def goes_on(self, epochs: int, patience: int) -> bool:
        return self.epoch < epochs and self.epoch - self.best_epoch <= patience


def trainable(network: nn.Module) -> dict[str, Tensor]:
    return {name: tensor.detach().cpu().clone() for name, tensor in network.named_parameters() if tensor.requires_grad}


def _generators() -> dict[str, torch.Generator]:
    return {"state": torch.default_generator} | {
        f"cuda{at}": gpu for at, gpu in enumerate(torch.cuda.default_generators)
    }


@dataclass
class Checkpoint:
    path: Path
    network: nn.Module
    optimizer: torch.optim.Optimizer
    position: Position = field(default_factory=Position)
    best: dict[str, Tensor] = field(default_factory=dict)
    saved: float = field(default_factory=time.monotonic)

    def end_epoch(self, f1: float) -> None:
        """Keep these weights if they are the best so far, and move to the start of the next epoch."""
        at = self.position
        if f1 >= at.best_f1:
            at.best_f1, at.best_epoch, self.best = f1, at.epoch, trainable(self.network)
        at.epoch, at.shard, at.step = at.epoch + 1, 0, 0

    def save_after(self, seconds: float) -> None:
        if time.monotonic() - self.saved > seconds:
            self.save()

    def save(self) -> None:
        parts = {
            "weights": trainable(self.network),
            "best": self.best,
            "position": {
                name: torch.tensor(value, dtype=torch.float64) for name, value in asdict(self.position).items()
            },
            "random": {name: generator.get_state() for name, generator in _generators().items()},
            **{str(at): state for at, state in self.optimizer.state_dict()["state"].items()},
        }
        with when_whole(self.path) as draft:
            save_file({f"{part}/{name}": tensor for part in parts for name, tensor in parts[part].items()}, draft)
        self.saved = time.monotonic()

    def restore(self) -> None:
        parts: dict[str, dict[str, Tensor]] = {}
        for key, tensor in load_file(self.path).items():
            part, name = key.split("/")
            parts.setdefault(part, {})[name] = tensor.clone()
        self.network.load_state_dict(parts.pop("weights"), strict=False)
        self.best = parts.pop("best", {})
        for name, value in parts.pop("position").items():
            setattr(self.position, name, type(getattr(self.position, name))(value))
        states = parts.pop("random")
        for name in states.keys() & _generators():
            _generators()[name].set_state(states[name])
        state = {int(at): tensors for at, tensors in parts.items()}
        self.optimizer.load_state_dict(self.optimizer.state_dict() | {"state": state})
