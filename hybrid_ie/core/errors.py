"""Errors whose message is meant for the user: what went wrong, and what to do."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from pydantic import ValidationError

Cause = Literal["inaccessible", "unsupported", "corrupt", "encrypted", "empty", "no_text_layer", "too_large"]


class HybridIEError(Exception):
    """The CLI prints these without a traceback."""


class Unreadable(HybridIEError):
    """Why a file could not be read."""

    def __init__(self, cause: Cause, message: str) -> None:
        super().__init__(message)
        self.cause = cause


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Wrap the imports of an optional part, so that a missing package gives the install command."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise HybridIEError(
            f"this needs the package {error.name!r}. In the project's folder, run: pip install '.[{extra}]'"
        ) from error


def describe(error: "ValidationError") -> str:
    """A validation error on one line, without the offending input."""
    faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}".removeprefix(": ") for fault in error.errors()[:5])
    return "; ".join(faults).replace("Value error, ", "")
