"""The two PP-OCR networks that RapidOCR ships, run directly so that lines can be narrowed and each letter scored."""

from functools import cache
from importlib.resources import files

import cv2
import numpy as np
import onnxruntime

FINDER, READER = "PP-OCRv6_det_small.onnx", "PP-OCRv6_rec_small.onnx"

onnxruntime.disable_telemetry_events()
cv2.setNumThreads(1)  # lines are shared out among the cores instead


@cache
def network(name: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    # Every line has its own width, and a plan of memory would be kept for each.
    options.enable_mem_pattern = False
    weights = (files("rapidocr") / "models" / name).read_bytes()
    return onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])


def run(name: str, picture: np.ndarray, width: int, height: int) -> np.ndarray:
    """The network's output for a grey picture, brought to that size."""
    method = cv2.INTER_AREA if height < picture.shape[0] else cv2.INTER_LINEAR
    shades = cv2.resize(picture, (width, height), interpolation=method).astype(np.float32) / 127.5 - 1
    return network(name).run(None, {"x": np.repeat(shades[None, None], 3, axis=1)})[0][0]
