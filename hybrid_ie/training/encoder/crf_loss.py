"""The CRF's loss, in torch. The gold may leave tags open, so it is a set of paths."""

import torch
from torch import Tensor, nn

from hybrid_ie.tagging.tags import Tags

_IMPOSSIBLE = -1e4


class CRFLoss(nn.Module):
    may_start: Tensor
    may_follow: Tensor

    def __init__(self, tags: Tags) -> None:
        super().__init__()
        self.transitions = nn.Parameter(torch.zeros(tags.count, tags.count))  # (from, to)
        self.register_buffer("may_start", torch.from_numpy(tags.may_start), persistent=False)
        self.register_buffer("may_follow", torch.from_numpy(tags.may_follow), persistent=False)

    def forward(self, emissions: Tensor, allowed: Tensor, present: Tensor) -> Tensor:
        """Minus the log probability of the allowed paths, (batch,).

        `emissions` and `allowed` are (batch, length, tags); `present` is (batch, length), false on padding.
        """
        both = torch.cat([emissions, emissions.masked_fill(~allowed, _IMPOSSIBLE)])  # (2 * batch, length, tags)
        every, gold = self._log_partition(both.double(), present.repeat(2, 1)).chunk(2)
        return (every - gold).float()

    def _log_partition(self, emissions: Tensor, present: Tensor) -> Tensor:
        weights = self.transitions.double().exp() * self.may_follow  # (from, to)
        first, *rest = emissions.unbind(1)
        forward = first.masked_fill(~self.may_start, _IMPOSSIBLE)  # (batch, tags)
        for scores, here in zip(rest, present.unbind(1)[1:], strict=True):
            peak = forward.detach().amax(1, keepdim=True)
            stepped = ((forward - peak).exp() @ weights + 1e-200).log() + peak + scores
            forward = torch.where(here[:, None], stepped, forward)
        return forward.logsumexp(1)
