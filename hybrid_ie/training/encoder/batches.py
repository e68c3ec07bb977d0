"""Labelled windows, and batches of them."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from hybrid_ie.core.example import Example
from hybrid_ie.core.task import Selection
from hybrid_ie.members.encoder.codec import Codec
from hybrid_ie.training.gold import gold_passages
from hybrid_ie.training.steps import pack


class Batch(NamedTuple):
    """One labelled window, or several padded and stacked."""

    ids: Tensor  # (pieces,)
    shapes: Tensor  # (pieces,)
    mask: Tensor  # (pieces,)
    word_starts: Tensor  # (words,) never 0, except on padding
    allowed: Tensor  # (words, tags)
    kinds: Tensor  # (words,) 1 + the kind of the span that starts here, or 0


def labelled_windows(examples: Iterable[Example], codec: Codec, selection: Selection | None) -> Iterator[Batch]:
    for example in examples:
        for passage, located in gold_passages(example, selection, codec.task):
            pieces, windows = codec.encode(passage)
            starts, ends = pieces.word_places.T
            kinds = np.zeros(pieces.word_count + 1, dtype=np.int64)
            spans = []
            for start, end, span in located:
                first = int(np.searchsorted(ends, start, side="right"))
                spans.append((first, int(np.searchsorted(starts, end)), span.label))
                if (span.label, span.kind) in codec.kinds:
                    kinds[first] = 1 + codec.kinds.index((span.label, str(span.kind)))
            has_event = any(label == codec.task.anchor for *_, label in spans)
            annotated = example.annotated if has_event else example.annotated - set(codec.task.required)
            gold = codec.tags.allowed(pieces.word_count, spans, annotated)
            for window in windows:
                words = [*window.heading, *window.body]
                allowed, cut = gold[words], len(window.heading)
                allowed[cut, 1::2] |= allowed[cut, 2::2]  # a span that the window's edge cuts may begin anew
                if len(windows) > 1 and spans and allowed[cut:, 0].all():
                    allowed[:cut] = True  # nothing in this body says what the heading is
                rows = (window.ids, window.shapes, np.ones_like(window.ids), window.word_starts, allowed, kinds[words])
                yield Batch(*map(torch.from_numpy, rows))


def group(windows: list[Batch], pieces: int, random: Random) -> list[list[Batch]]:
    """Groups of about `pieces` pieces, in random order. Like lengths go together, to save padding."""
    ordered = sorted(windows, key=lambda window: len(window.ids) * random.uniform(0.92, 1.08))
    return pack(ordered, lambda window: len(window.ids), pieces, random)


def stack(windows: list[Batch]) -> Batch:
    return Batch(*(pad_sequence(list(rows), batch_first=True) for rows in zip(*windows, strict=True)))
