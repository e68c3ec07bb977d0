"""Write a network as int8 ONNX, with its weights named so that training can start from them again."""

import copy
import io
import logging
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from hybrid_ie.core.document import Document
from hybrid_ie.members.encoder.exported_weights import TRANSPOSED, WORDS_KEY
from hybrid_ie.members.encoder.member import SETTINGS, TOKENIZER, WEIGHTS, EncoderSettings
from hybrid_ie.members.encoder.network import Tagger
from hybrid_ie.training.encoder.smoothing import smooth_inputs


class _Int8Embedding(nn.Module):
    """Each row has its own scale; ONNX Runtime's quantiser would give the whole table one."""

    rows: Tensor
    scales: Tensor

    def __init__(self, weight: Tensor) -> None:
        super().__init__()
        scales = weight.abs().amax(1, keepdim=True).clamp_min(1e-8) / 127
        self.register_buffer("rows", (weight / scales).round().to(torch.int8))
        self.register_buffer("scales", scales)

    def forward(self, ids: Tensor) -> Tensor:
        return self.rows[ids].float() * self.scales[ids]


class _SpeltOutNorm(nn.Module):
    """Layer normalisation in plain steps, which ONNX Runtime runs faster than its own."""

    def __init__(self, norm: nn.LayerNorm) -> None:
        super().__init__()
        self.weight, self.bias, self.eps = norm.weight, norm.bias, norm.eps

    def forward(self, states: Tensor) -> Tensor:
        centred = states - states.mean(-1, keepdim=True)
        return centred * ((centred * centred).mean(-1, keepdim=True) + self.eps).rsqrt() * self.weight + self.bias


def export(tagger: Tagger, folder: Path, sample: Sequence[Document], bits: Literal[7, 8]) -> None:
    """`sample` is text like that which the network will read."""
    folder.mkdir(parents=True, exist_ok=True)
    graph = _trace(tagger, sample)
    small = {f"{name}.weight{TRANSPOSED}" for name in ("head", "hints")}
    logging.disable(logging.WARNING)  # the quantiser's advice is about convolutional networks
    try:
        quantize_dynamic(
            graph,
            folder / WEIGHTS,
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            reduce_range=bits == 7,
            weight_type=QuantType.QInt8,
            nodes_to_exclude=[node.name for node in graph.graph.node if small & set(node.input)],
        )
    finally:
        logging.disable(logging.NOTSET)
    settings = EncoderSettings(
        windowing=tagger.codec.windowing,
        transitions=tagger.crf.transitions.tolist(),
        weight_bits=bits,
        frame=tagger.codec.task.frame,
    )
    (folder / SETTINGS).write_text(settings.model_dump_json(), encoding="utf-8")
    tagger.codec.tokenizer.save(str(folder / TOKENIZER), pretty=False)
    tagger.encoder.config.save_pretrained(folder)


def _trace(tagger: Tagger, sample: Sequence[Document]) -> onnx.ModelProto:
    traced = copy.deepcopy(tagger, {id(tagger.codec): tagger.codec}).cpu().eval()
    traced.encoder.set_attn_implementation("eager")
    smooth_inputs(traced, sample)
    for name, module in list(traced.named_modules()):
        if isinstance(module, nn.LayerNorm) and module.bias is not None:
            traced.set_submodule(name, _SpeltOutNorm(module))
    traced.words = _Int8Embedding(traced.words.weight.detach())
    inputs = (torch.ones(1, 9, dtype=torch.int64), torch.zeros(1, 9, dtype=torch.int64))
    names = ["ids", "shapes"]
    with warnings.catch_warnings(action="ignore"), io.BytesIO() as file:
        torch.onnx.export(
            traced,
            inputs,
            file,  # type: ignore[arg-type]
            input_names=names,
            output_names=["scores"],
            dynamic_axes={name: {1: "pieces"} for name in [*names, "scores"]},
            opset_version=17,
            dynamo=False,
        )
        graph = onnx.load_from_string(file.getvalue())
    # The exporter transposes each linear layer's matrix and drops its name.
    matrices = {
        module.weight.detach().numpy().T.tobytes(): f"{name}.weight{TRANSPOSED}"
        for name, module in traced.named_modules()
        if isinstance(module, nn.Linear)
    }
    renamed = {}
    for tensor in graph.graph.initializer:
        if name := matrices.get(tensor.raw_data):
            renamed[tensor.name], tensor.name = name, name
    for node in graph.graph.node:
        node.input[:] = [renamed.get(name, name) for name in node.input]
    words = next(name for name, parameter in tagger.named_parameters() if parameter is tagger.words.weight)
    onnx.helper.set_model_props(graph, {WORDS_KEY: words})
    return graph
