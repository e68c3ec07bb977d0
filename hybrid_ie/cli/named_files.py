"""The files that a command's arguments name, as read or as written.

Every argument that is a path counts as read unless it is named here as written, so a new option is protected unasked.
"""

import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from hybrid_ie.cli.earlier_outputs import Kind
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.output import companions

_MINUTES = ("paths", "texts")
_PATH_OR_NAME = ("task", "config", "source")
_WRITTEN = ("output", "report", "out", "db", "llm_answers", "llm_cache", "cache")


@dataclass
class Written:
    option: str
    path: Path
    kind: Kind = "export"


def files_written(args: Namespace) -> Iterator[Written]:
    given = {name: value for name, value in vars(args).items() if value}
    if output := given.get("output"):
        yield Written("--output", output, given.get("output_kind", "export"))
        for path in companions(given.get("format", output.suffix.lower().removeprefix(".")), output):
            yield Written("--output", path)
    if "report" in given:
        yield Written("--report", args.report)
    if "out" in given and not given.get("shares_out"):
        yield Written("--out", args.out, "folder")
    if "db" in given:
        yield Written("--db", args.db, "archive")
        for ending in ("-wal", "-shm", "-journal"):
            yield Written("--db", Path(os.path.realpath(args.db) + ending), "journal")
    if "llm_answers" in given and _asks_llm(args):
        yield Written("--llm-answers", args.llm_answers, "answers")


def files_read(args: Namespace) -> Iterator[Path]:
    """All but the minutes."""
    for name, value in vars(args).items():
        if name in _PATH_OR_NAME and value and os.path.isfile(value):  # noqa: PTH113  (it may be any text)
            yield Path(value)
        elif name not in (*_WRITTEN, *_MINUTES):
            yield from (each for each in (value if isinstance(value, list) else [value]) if isinstance(each, Path))
    if getattr(args, "llm_answers", None) and not _asks_llm(args):
        yield args.llm_answers
    if getattr(args, "llm_cache", None):
        yield from args.llm_cache.glob("v[0-9]")


def minutes_named(args: Namespace) -> list[Path]:
    return [Path(path) for path in (*getattr(args, "paths", ()), getattr(args, "texts", None)) if path]


def archived_files(db: Path | None) -> list[str]:
    """The files that an archive's documents came from. A line of JSONL has `#` and its id after the path."""
    if not db or not db.is_file():
        return []
    from hybrid_ie.archive import Archive  # 55 ms

    with suppress(HybridIEError):  # the command will say what is wrong with it
        keys = Archive(db, create=False).keys()
        return [*keys, *{key[:at] for key in keys for at, character in enumerate(key) if character == "#"}]
    return []


def _asks_llm(args: Namespace) -> bool:
    return bool(args.llm_url or args.llm_in_process)
