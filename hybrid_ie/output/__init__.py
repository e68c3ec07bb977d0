"""Write results. Each format is a module here with `write(results, destination)`, imported when it is asked for."""

from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING, BinaryIO

if TYPE_CHECKING:
    from hybrid_ie.result import Result

FORMATS = [
    "table",
    "jsonl",
    "csv",
    "xlsx",
    "popolo",
    "html",
]


def write_results(results: Iterable["Result"], format_name: str, destination: BinaryIO) -> None:
    import_module(f"hybrid_ie.output.{format_name}").write(results, destination)
