"""Find the files that paths stand for."""

from collections.abc import Iterable
from pathlib import Path

STDIN = "-"
_NOT_DOCUMENTS = (".", "~$", "__MACOSX", "Thumbs.db", "desktop.ini")


def list_files(paths: Iterable[str | Path]) -> list[str]:
    """Each path as given; for a folder, the files below it in sorted order, or itself if it has none."""
    return [name for path in map(str, paths) for name in _below(path) or [path]]


def _below(path: str) -> list[str]:
    folder = Path(path)
    if path in (STDIN, "") or not folder.is_dir():
        return []
    return [
        str(file)
        for file in sorted(folder.rglob("*"))
        if not file.is_dir() and not any(part.startswith(_NOT_DOCUMENTS) for part in file.relative_to(folder).parts)
    ]
