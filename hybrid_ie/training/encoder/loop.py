"""Fine-tune an encoder, and keep the epoch that is best on the dev data."""

from collections.abc import Iterator, Sequence
from itertools import islice

import torch

from hybrid_ie.core.cores import core_count
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.progress import note, track
from hybrid_ie.members.devices import best_device, has_bfloat16
from hybrid_ie.members.encoder.network import Tagger
from hybrid_ie.training.checkpoint import Checkpoint
from hybrid_ie.training.config import EncoderConfig
from hybrid_ie.training.encoder.base import build_tagger
from hybrid_ie.training.encoder.batches import Batch, labelled_windows
from hybrid_ie.training.encoder.losses import Objective
from hybrid_ie.training.encoder.shards import Shards
from hybrid_ie.training.encoder.swaps import Swaps
from hybrid_ie.training.record import own_bases
from hybrid_ie.training.run import Run
from hybrid_ie.training.steps import descend, share_of_peak_rate

_NEW_LAYER_RATE = 2e-3
_SECONDS_BETWEEN_SAVES = 180
_VOCABULARY_ITEMS = 5000


def fit_tagger(config: EncoderConfig, run: Run) -> Tagger:
    """A teacher is fitted first, on the same pieces and windows."""
    torch.manual_seed(run.seed)
    # One of our own models keeps its vocabulary, and needs no text to choose it from.
    count = 0 if own_bases([config]) else min(_VOCABULARY_ITEMS, config.invented * config.epochs)
    texts = [example.text for example in run.train_with_invented(count)]
    tagger, teacher = build_tagger(config, run.task, texts), None
    if lessons := config.teaching:
        teacher = build_tagger(lessons, run.task, texts)
        if teacher.codec.tokenizer.get_vocab() != tagger.codec.tokenizer.get_vocab():
            raise HybridIEError(f"{lessons.base} cannot teach {config.base}: their vocabularies differ")
        _fit(teacher, lessons, run, None)
    _fit(tagger, config, run, teacher)
    return tagger


def _fit(tagger: Tagger, config: EncoderConfig, run: Run, teacher: Tagger | None) -> None:
    device = best_device()
    shards = Shards(list(labelled_windows(run.train, tagger.codec, run.selection)), tagger.codec, config, run)
    if not shards.per_epoch:
        raise HybridIEError("nothing to train on: give labelled data, or set `invented` in the config")
    sample = shards[0]
    objective = Objective(tagger, config, sample, teacher).to(device)
    swaps = Swaps(tagger.codec.tokenizer, sample, device)
    checkpoint = Checkpoint(run.workspace / f"{config.name}.safetensors", objective, _optimizer(objective, config))
    if checkpoint.path.exists():
        checkpoint.restore()
        note(f"{config.name}: resuming in epoch {checkpoint.position.epoch + 1}")
    # Fused attention is the faster but on a CPU in half precision.
    tagger.encoder.set_attn_implementation("eager" if device.type == "cpu" and has_bfloat16(device) else "sdpa")
    torch.backends.cuda.enable_cudnn_sdp(False)  # it plans anew for each shape of batch, which takes longer than a step
    # A GPU trains faster than one core writes items, so there the other cores write them.
    workers = core_count() - 1 if device.type == "cuda" and shards.invented else 0
    stream = shards.onwards_from(checkpoint.position.epoch * shards.per_epoch + checkpoint.position.shard, workers)
    while (at := checkpoint.position).goes_on(config.epochs, config.patience):
        _train_epoch(stream, shards, swaps, checkpoint)
        f1 = run.dev_f1(tagger.as_member(config.name)) if run.dev else 0.0
        note(
            f"{config.name}: epoch {at.epoch + 1} of {config.epochs}" + (f", dev F1 {100 * f1:.1f}" if run.dev else "")
        )
        checkpoint.end_epoch(f1)
        checkpoint.save_after(_SECONDS_BETWEEN_SAVES)
    checkpoint.save()
    objective.load_state_dict(checkpoint.best, strict=False)


def _optimizer(objective: Objective, config: EncoderConfig) -> torch.optim.Optimizer:
    tagger = objective.tagger
    parts: dict[torch.nn.Module, float] = {tagger.encoder: config.learning_rate}
    parts |= dict.fromkeys([tagger.head, tagger.crf, objective.bridges], _NEW_LAYER_RATE)
    parts |= dict.fromkeys([tagger.shapes, tagger.hints], min(6 * config.learning_rate, _NEW_LAYER_RATE))
    groups = [{"params": list(part.parameters()), "peak": rate} for part, rate in parts.items()]
    return torch.optim.AdamW(groups, fused=True)


def _train_epoch(stream: Iterator[Sequence[Batch]], shards: Shards, swaps: Swaps, checkpoint: Checkpoint) -> None:
    objective, optimizer = checkpoint.network.train(), checkpoint.optimizer
    at, config = checkpoint.position, shards.config
    device = next(objective.parameters()).device
    for batches in islice(stream, shards.per_epoch - at.shard):
        title = f"{config.name}: epoch {at.epoch + 1}, part {at.shard + 1} of {shards.per_epoch}"
        for stacked in track(batches[at.step :], title):
            done = (at.epoch + (at.shard + (at.step + 0.5) / len(batches)) / shards.per_epoch) / config.epochs
            for parameters in optimizer.param_groups:
                parameters["lr"] = parameters["peak"] * share_of_peak_rate(done)
            batch = Batch(*(rows.to(device, non_blocking=True) for rows in stacked))
            loss = objective(batch._replace(ids=swaps(batch.ids, config.swap)))
            descend(loss / config.batch_pieces, objective, optimizer)
            at.step += 1
            checkpoint.save_after(_SECONDS_BETWEEN_SAVES)
        at.shard, at.step = at.shard + 1, 0
