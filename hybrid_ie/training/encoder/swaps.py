"""Swap rare pieces for others of like form, so that the grammar gives a label away and the word does not."""

from collections import defaultdict
from collections.abc import Iterable

import torch
from tokenizers import Tokenizer
from torch import Tensor

from hybrid_ie.training.encoder.batches import Batch

_COMMON_PIECES = 700  # these carry the formulas, and are never swapped
_SHORTEST = 4


class Swaps:
    def __init__(self, tokenizer: Tokenizer, sample: Iterable[Batch], device: torch.device) -> None:
        counts = torch.cat([batch.ids.flatten() for batch in sample]).bincount()
        common = set(counts.argsort(descending=True, stable=True)[:_COMMON_PIECES].tolist())
        classes: dict[object, list[int]] = defaultdict(list)
        for piece, at in sorted(tokenizer.get_vocab().items()):
            letters = piece.lstrip("▁#")
            is_free = at not in common and len(letters) >= _SHORTEST and letters.isalpha()
            # In Portuguese the ending tells much of a word's class, gender and number.
            form = (piece.removesuffix(letters), letters[:1].isupper(), letters[-2:] if letters.islower() else "")
            classes[form if is_free else at].append(at)
        self._members = torch.tensor([at for members in classes.values() for at in members], device=device)
        sizes = torch.tensor([len(members) for members in classes.values()], device=device)
        order = self._members.argsort()
        self._sizes = sizes.repeat_interleave(sizes)[order]  # (vocabulary,) of each piece's class
        self._firsts = (sizes.cumsum(0) - sizes).repeat_interleave(sizes)[order]

    def __call__(self, ids: Tensor, rate: float) -> Tensor:
        """Each window has its own rate, from none to twice `rate`."""
        others = self._members[self._firsts[ids] + torch.randint_like(ids, 1 << 30) % self._sizes[ids]]
        rates = 2 * rate * torch.rand(len(ids), 1, device=ids.device)
        return torch.where(torch.rand(ids.shape, device=ids.device) < rates, others, ids)
