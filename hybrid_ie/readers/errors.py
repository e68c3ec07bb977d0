"""Why a file could not be read."""

from typing import Literal

from hybrid_ie.errors import HybridIEError

Cause = Literal["unsupported", "corrupt", "encrypted", "empty", "too_large"]


class Unreadable(HybridIEError):
    def __init__(self, cause: Cause, message: str) -> None:
        super().__init__(message)
        self.cause = cause
