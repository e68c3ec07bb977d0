"""Read an exported network's weights back, so that training can start from them."""

from pathlib import Path

import numpy as np
import onnx
from onnx import numpy_helper

from hybrid_ie.members.encoder.member import SETTINGS, WEIGHTS, EncoderSettings

SMOOTHING = "evening"  # the name that exported models store these factors under

TRANSPOSED = ".transposed"  # ends the name of each linear layer's matrix
WORDS_KEY = "words_parameter"  # under this key, the metadata holds the torch name of the word embeddings


def read_weights(folder: Path) -> dict[str, np.ndarray]:
    """An exported network's parameters by their torch names, as exact as int8 left them."""
    model = onnx.load(folder / WEIGHTS)
    stored = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    # Equal tensors are stored once.
    copies = [node for node in model.graph.node if node.op_type == "Identity" and node.input[0] in stored]
    weights = stored | {node.output[0]: stored[node.input[0]] for node in copies}
    for name, tensor in stored.items():
        if name.endswith(f"{TRANSPOSED}_quantized"):
            tensor = tensor * stored[name.replace("_quantized", "_scale")]
        if name.removesuffix("_quantized").endswith(TRANSPOSED):
            weights[name.partition(TRANSPOSED)[0]] = tensor.T
    for layer in [name.removesuffix(SMOOTHING) for name in weights if name.endswith(SMOOTHING)]:
        weights[f"{layer}weight"] = weights[f"{layer}weight"] * weights[f"{layer}{SMOOTHING}"]
    words = next(entry.value for entry in model.metadata_props if entry.key == WORDS_KEY)
    weights[words] = stored["words.rows"] * stored["words.scales"]
    settings = EncoderSettings.model_validate_json((folder / SETTINGS).read_bytes())
    weights["crf.transitions"] = np.array(settings.transitions)
    return weights
