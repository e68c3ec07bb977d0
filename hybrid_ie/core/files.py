"""Find the files that paths stand for, and load them."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from hybrid_ie.core import limits
from hybrid_ie.core.errors import Unreadable

STDIN = "-"
NOT_DOCUMENTS = (".", "~$", "__MACOSX", "Thumbs.db", "desktop.ini")
_is_folder = os.path.isdir  # `Path.is_dir` raises where a path may not be looked at


def list_files(paths: Iterable[str | Path]) -> list[str]:
    """Each path as given; for a folder, the files below it in sorted order, or itself if it has none."""
    return [name for path in map(str, paths) for name in _below(path) or [path]]


def printable(path: str | Path) -> str:
    """A name that is not UTF-8, as from an old archive, could be neither printed nor stored."""
    return os.fsencode(path).decode(errors="backslashreplace")


def identity(path: str | Path | int) -> object:
    """Equal for two names of one file, through links and case-folding. It may be a descriptor, or not exist yet."""
    with suppress(OSError, ValueError):
        if (status := os.stat(path)).st_ino:  # noqa: PTH116  (some network drives number no files)
            return status.st_dev, status.st_ino
    return path if isinstance(path, int) else os.path.realpath(path).casefold()


def load_file(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        limits.check(path.stat().st_size, limit, "mb")
        with path.open("rb") as file:
            data = file.read(limit + 1)  # a pipe has no size
    except OSError as error:
        raise Unreadable("inaccessible", str(error.strerror)) from error
    limits.check(len(data), limit, "mb")
    return data


def _below(path: str) -> list[str]:
    return list(_walk(Path(path), set())) if path != STDIN and _is_folder(path) else []


def _walk(folder: Path, seen: set[Path]) -> Iterator[str]:
    """Not `rglob`, which passes in silence over a linked folder and one that may not be opened."""
    if folder.resolve() in seen:
        return
    seen.add(folder.resolve())
    try:
        entries = sorted(folder.iterdir())
    except OSError:
        yield str(folder)  # reading it will say why
        return
    for entry in entries:
        if not entry.name.startswith(NOT_DOCUMENTS):
            yield from _walk(entry, seen) if _is_folder(entry) else [str(entry)]
