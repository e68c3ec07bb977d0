"""The result of a file that could not be read."""

from typing import Self

from hybrid_ie.core.errors import Cause, Unreadable
from hybrid_ie.core.messages import reworded
from hybrid_ie.core.result import Result


class Failure(Result):
    """The result of a file, or a line of one, that could not be read."""

    cause: Cause

    @classmethod
    def of(cls, name: str, error: Unreadable) -> Self:
        return cls(id=name, text="", status="failed", warnings=[reworded(error, f"{name}: {error}")], cause=error.cause)
