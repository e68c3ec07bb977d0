"""Prepare a network for int8, as SmoothQuant (Xiao et al.) does.

A few features are huge whatever the text. With one scale for a layer's whole input, they would leave the rest no
precision. So they are shrunk on the way in, and the weights grow to match.
"""

from collections.abc import Sequence
from itertools import islice

import torch
from torch import Tensor, nn

from hybrid_ie.core.document import Document
from hybrid_ie.members.encoder.exported_weights import SMOOTHING
from hybrid_ie.members.encoder.network import Tagger
from hybrid_ie.text.passages import cut_passages

_WINDOWS = 12


@torch.no_grad()
def smooth_inputs(tagger: Tagger, sample: Sequence[Document]) -> None:
    for linear, peaks in _input_peaks(tagger, sample).items():
        factors = (peaks / peaks.median().clamp_min(1e-6)).clamp_min(1).rsqrt()
        linear.get_parameter("weight").div_(factors)
        linear.register_buffer(SMOOTHING, factors)
        linear.register_forward_pre_hook(lambda layer, inputs: inputs[0] * layer.get_buffer(SMOOTHING))


def _input_peaks(tagger: Tagger, sample: Sequence[Document]) -> dict[nn.Module, Tensor]:
    peaks: dict[nn.Module, Tensor] = {}

    def watch(layer: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        peak = inputs[0].abs().flatten(0, -2).amax(0)
        peaks[layer] = torch.maximum(peak, peaks.get(layer, peak))

    hooks = [each.register_forward_pre_hook(watch) for each in tagger.encoder.modules() if isinstance(each, nn.Linear)]
    passages = (passage for document in sample for passage in cut_passages(document))
    for window in islice((window for each in passages for window in tagger.codec.encode(each)[1]), _WINDOWS):
        tagger(torch.from_numpy(window.ids)[None], torch.from_numpy(window.shapes)[None])
    for hook in hooks:
        hook.remove()
    return peaks
