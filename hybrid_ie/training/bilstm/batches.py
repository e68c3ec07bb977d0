"""Labelled blocks of words, and the sequences that each epoch cuts from them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor

from hybrid_ie.core.example import Example
from hybrid_ie.members.bilstm.words import Words
from hybrid_ie.members.tagging.tags import Tags
from hybrid_ie.training.gold import gold_passages, word_spans
from hybrid_ie.training.run import Run
from hybrid_ie.training.steps import pack


class Block(NamedTuple):
    words: Words
    allowed: Tensor  # (words, tags)


class Stretch(NamedTuple):
    words: Words
    run: slice
    allowed: Tensor  # (words in the run, tags)


def labelled_blocks(examples: Iterable[Example], tags: Tags, run: Run) -> Iterator[Block]:
    for example in examples:
        for passage, located in gold_passages(example, run.selection, run.task):
            words = Words(passage.text)
            if not words.places:
                continue
            spans = word_spans(located, words.places, tags.labels)
            allowed = torch.from_numpy(tags.allowed(len(words.places), spans, example.annotated))
            blocks = words.blocks()
            yield from map(Block, blocks, allowed.split([len(block.places) for block in blocks]))


def cut_batches(blocks: Sequence[Block], length: int, batch_words: int, random: Random) -> list[list[Stretch]]:
    """In random order. A long block is cut in other places each time, and like lengths go together."""
    stretches = []
    for words, gold in blocks:
        cuts = range(random.randint(1, length), len(gold), length) if len(gold) > length else ()
        for first, end in pairwise([0, *cuts, len(gold)]):
            allowed = gold[first:end].clone()
            allowed[0, 1::2] |= allowed[0, 2::2].clone()  # a span that is cut may begin anew
            stretches.append(Stretch(words, slice(first, end), allowed))
    random.shuffle(stretches)
    stretches.sort(key=_length)
    return pack(stretches, _length, batch_words, random)


def _length(stretch: Stretch) -> int:
    return len(stretch.allowed)
