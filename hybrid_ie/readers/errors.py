"""Why a file could not be read."""

from typing import Literal

from hybrid_ie.errors import HybridIEError
from hybrid_ie.result import Result

Cause = Literal["inaccessible", "unsupported", "corrupt", "encrypted", "empty", "no_text_layer", "too_large"]


class Failure(Result):
    """The result of a file, or a line of one, that could not be read."""

    cause: Cause


class Unreadable(HybridIEError):
    def __init__(self, cause: Cause, message: str) -> None:
        super().__init__(message)
        self.cause = cause

    def failure(self, name: str) -> Failure:
        return Failure(id=name, text="", status="failed", warnings=[f"{name}: {self}"], cause=self.cause)
