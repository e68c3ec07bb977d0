"""Write results. Each format is a module here with `write(results, destination)`, imported when it is asked for."""

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

if TYPE_CHECKING:
    from pydantic import BaseModel

FORMATS = [
    "table",
    "jsonl",
    "csv",
    "xlsx",
    "popolo",
    "html",
    "xmi",
]


def write_results(results: Iterable["BaseModel"], format_name: str, destination: BinaryIO) -> None:
    import_module(f"hybrid_ie.output.{format_name}").write(results, destination)


def write_companions(format_name: str, output: Path | None) -> None:
    """What a format needs beside its file, once that is whole."""
    if format_name == "xmi":
        import_module("hybrid_ie.output.xmi").write_type_system(output)
