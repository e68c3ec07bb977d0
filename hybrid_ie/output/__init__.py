"""Write results. Each format is a module here with `write(results, destination)`, imported when it is asked for."""

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from hybrid_ie.core.errors import HybridIEError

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
THEME = Path(__file__).with_name("theme.css")
_ALIKE_FOR_ANY_TASK = ("jsonl", "html", "xmi")


def write_results(
    results: Iterable["BaseModel"], format_name: str, destination: BinaryIO, task: str | None = None
) -> None:
    """Tables list votes, or spans if `task` names another task."""
    from hybrid_ie.core.task import VOTING_TASK  # pydantic takes 100 ms, and --help needs only FORMATS

    if task in (None, VOTING_TASK) or format_name in _ALIKE_FOR_ANY_TASK:
        import_module(f"hybrid_ie.output.{format_name}").write(results, destination)
    elif format_name == "popolo":
        raise HybridIEError(f"Popolo holds only votes, and this model's task is {task}. Choose another format.")
    else:
        import_module("hybrid_ie.output.spans").write(results, format_name, destination)


def companions(format_name: str, output: Path) -> list[Path]:
    """What a format needs beside its file. XMI cannot hold its own type system."""
    return [output.with_suffix(".typesystem.xml")] if format_name == "xmi" and output.name else []


def write_companions(format_name: str, output: Path | None) -> None:
    """Once the file itself is whole."""
    if format_name == "xmi":
        import_module("hybrid_ie.output.xmi").write_type_system(output)
