"""Turn Portuguese council minutes into a record of who voted how."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hybrid_ie.core.errors import HybridIEError
    from hybrid_ie.core.result import Result
    from hybrid_ie.pipeline.extractor import Extractor

# ONNX Runtime reports its use unless this is set before it is imported. For Windows, the encoder also calls its API.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

__all__ = ["Extractor", "HybridIEError", "Result"]
_MODULES = {"Extractor": "pipeline.extractor", "HybridIEError": "core.errors", "Result": "core.result"}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `hybrid-ie --help` answers at once.
    if name not in _MODULES:
        raise AttributeError(f"module 'hybrid_ie' has no attribute {name!r}")
    return getattr(import_module(f"hybrid_ie.{_MODULES[name]}"), name)
