"""Fine-tune an encoder, and keep the epoch that is best on the dev data."""

import time
from collections.abc import Sequence
from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from hybrid_ie.corpus import generate
from hybrid_ie.document import Example
from hybrid_ie.errors import HybridIEError
from hybrid_ie.progress import note, track
from hybrid_ie.training.config import EncoderConfig
from hybrid_ie.training.encoder.base import build_tagger
from hybrid_ie.training.encoder.batches import Batch, group, labelled_windows, stack
from hybrid_ie.training.encoder.checkpoint import Checkpoint, Position, trainable
from hybrid_ie.training.encoder.network import Tagger
from hybrid_ie.training.record import own_bases
from hybrid_ie.training.run import Run

_WARM_UP = 0.05
_NEW_LAYER_RATE = 2e-3
_SECONDS_BETWEEN_SAVES = 180
_VOCABULARY_ITEMS = 5000


def fit_tagger(config: EncoderConfig, run: Run) -> Tagger:
    torch.manual_seed(run.seed)
    invented = config.invented if run.has_corpus else 0

    def fresh(epoch: int, count: int = invented) -> list[Example]:
        return list(generate(count, seed=1000 * run.seed + epoch)) if count else []

    texts = (example.text for example in [*run.train, *fresh(0, min(_VOCABULARY_ITEMS, invented * config.epochs))])
    tagger = build_tagger(config, run.task, texts).to("cuda" if torch.cuda.is_available() else "cpu")
    given = list(labelled_windows(run.train, tagger.codec, run.selection))
    if not given and not invented:
        raise HybridIEError("nothing to train on: give labelled data, or set `invented` in the config")
    checkpoint = Checkpoint(run.workspace / f"{config.name}.safetensors", tagger, _optimizer(tagger, config))
    if checkpoint.path.exists():
        checkpoint.restore()
        note(f"{config.name}: resuming in epoch {checkpoint.position.epoch + 1}")
    while (at := checkpoint.position).epoch < config.epochs and at.epoch - at.best_epoch <= config.patience:
        windows = [*given, *labelled_windows(fresh(at.epoch), tagger.codec, run.selection)]
        weights = _word_loss_weights(windows, config, run)
        _train_epoch(windows, weights, config, checkpoint, Random(1000 * run.seed + at.epoch))
        f1 = run.dev_f1(tagger.as_member(config.name)) if run.dev else 0.0
        note(
            f"{config.name}: epoch {at.epoch + 1} of {config.epochs}" + (f", dev F1 {100 * f1:.1f}" if run.dev else "")
        )
        if f1 >= at.best_f1:
            at.best_f1, at.best_epoch, checkpoint.best = f1, at.epoch, trainable(tagger)
        checkpoint.position = Position(at.epoch + 1, 0, at.best_epoch, at.best_f1)
        checkpoint.save()
    tagger.load_state_dict(checkpoint.best, strict=False)
    return tagger


def _optimizer(tagger: Tagger, config: EncoderConfig) -> torch.optim.Optimizer:
    parts = {tagger.encoder: config.learning_rate, tagger.head: _NEW_LAYER_RATE, tagger.crf: _NEW_LAYER_RATE}
    parts |= dict.fromkeys([tagger.shapes, tagger.hints], 6 * config.learning_rate)
    groups = [{"params": list(part.parameters()), "peak": rate} for part, rate in parts.items()]
    return torch.optim.AdamW(groups, fused=True)


def _train_epoch(
    windows: list[Batch], weights: Tensor | None, config: EncoderConfig, checkpoint: Checkpoint, random: Random
) -> None:
    tagger, optimizer, at = checkpoint.tagger.train(), checkpoint.optimizer, checkpoint.position
    device = tagger.head.weight.device
    groups = group(windows, config.batch_pieces, random)
    weights = None if weights is None else weights.to(device)
    saved = time.monotonic()
    for members in track(groups[at.step :], f"{config.name}: epoch {at.epoch + 1}"):
        done = (at.epoch + (at.step + 0.5) / len(groups)) / config.epochs
        for parameters in optimizer.param_groups:
            parameters["lr"] = parameters["peak"] * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
        (_loss(tagger, stack(members, device), config, weights) / config.batch_pieces).backward()
        torch.nn.utils.clip_grad_norm_(tagger.parameters(), 1.0, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        at.step += 1
        if time.monotonic() - saved > _SECONDS_BETWEEN_SAVES:
            checkpoint.save()
            saved = time.monotonic()


def _loss(tagger: Tagger, batch: Batch, config: EncoderConfig, class_weights: Tensor | None) -> Tensor:
    device = batch.ids.device
    with torch.autocast(device.type, torch.bfloat16, enabled=_has_bfloat16(device)):
        scores = tagger(batch.ids, batch.shapes, batch.mask)  # (batch, pieces, tags + kinds)
    scores = scores.float().take_along_dim(batch.word_starts[..., None], dim=1)  # (batch, words, tags + kinds)
    emissions, kinds = scores.tensor_split([tagger.codec.tags.count], dim=2)
    present, has_kind = batch.word_starts > 0, batch.kinds > 0
    loss = (
        functional.cross_entropy(kinds[has_kind], batch.kinds[has_kind] - 1, reduction="sum") if has_kind.any() else 0
    )
    if config.head == "crf":
        loss = loss + tagger.crf(emissions, batch.allowed, present).sum()
    if class_weights is not None:
        allowed = batch.allowed[present]  # (words, tags)
        word_losses = -emissions[present].log_softmax(1).masked_fill(~allowed, -torch.inf).logsumexp(1)
        loss = loss + (word_losses * class_weights[allowed.int().argmax(1)]).sum()
    return torch.as_tensor(loss)


def _word_loss_weights(windows: Sequence[Batch], config: EncoderConfig, run: Run) -> Tensor | None:
    """Each tag's weight in a loss on single words, or None where the CRF's loss is enough."""
    allowed = torch.cat([window.allowed for window in windows])
    if config.class_weights:
        counts = allowed.int().argmax(1).bincount(minlength=allowed.shape[1]).clamp_min(1)
        return (counts[0] / counts).sqrt().clamp(1, 10)
    # The CRF never blames an I- score that no B- leads to. On few items, a new head then learns to tag nothing.
    stalls = bool(run.train) and not own_bases([config])
    return torch.ones(allowed.shape[1]) if config.head == "linear" or stalls else None


def _has_bfloat16(device: torch.device) -> bool:
    """Where it is only emulated, it is slower than full precision."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))
