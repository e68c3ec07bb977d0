"""The CRF's loss, in torch. The gold may leave tags open, so it is a set of paths."""

import torch
from torch import Tensor, nn

from hybrid_ie.members.tagging.tags import Tags

_IMPOSSIBLE = -1e4
_FAINTEST = 1e-150  # keeps gold that no valid path fits from giving an infinite loss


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
        """Each word is a matrix of step weights. They are multiplied in pairs, so the loop is log(length) long."""
        weights = self.transitions.double().exp() * self.may_follow  # (from, to)
        stay = torch.eye(len(weights), dtype=weights.dtype, device=weights.device)
        peaks = emissions.detach().amax(2, keepdim=True)
        scores = (emissions - peaks).exp()  # (batch, length, tags)
        opening = (scores[:, :1, None] * self.may_start).expand(-1, -1, len(weights), -1)
        steps = torch.where(present[:, 1:, None, None], weights * scores[:, 1:, None], stay)
        steps = torch.cat([opening, steps], dim=1)  # (batch, length, from, to)
        total = (peaks[..., 0] * present).sum(1)
        while steps.shape[1] > 1:
            if steps.shape[1] % 2:
                steps = torch.cat([steps, stay.expand(len(steps), 1, -1, -1)], dim=1)
            left, right = steps.unflatten(1, (-1, 2)).unbind(2)
            steps = left @ right + _FAINTEST
            scales = steps.detach().amax((2, 3), keepdim=True)
            steps, total = steps / scales, total + scales.log().sum((1, 2, 3))
        return total + steps[:, 0, 0].sum(1).log()
