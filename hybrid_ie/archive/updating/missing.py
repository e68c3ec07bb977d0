"""Tell a file that was deleted from one that is out of reach. An unmounted disk looks like an empty folder."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from hybrid_ie.archive.updating.update import Update, key_of


class Missing(NamedTuple):
    key: str
    #: The folder that should hold it, if that holds no minute at all. The file may then be only out of reach.
    empty_folder: Path | None


def missing(update: Update, folders: Iterable[str]) -> Iterator[Missing]:
    """The documents below these folders whose files were not found."""
    read = update.inputs.keys() - update.failed
    alive = {folder for key in read for folder in Path(key).parents}
    below = [key_of(folder).rstrip(os.sep) + os.sep for folder in folders]
    for key in sorted({key for prefix in below for key in update.archive.keys(prefix)} - update.inputs.keys()):
        if _is_absent(key) and not _is_line_of_a_file(key):
            nearest = next(folder for folder in Path(key).parents if os.path.lexists(folder))
            yield Missing(key, None if nearest in alive else nearest)


def _is_absent(path: str) -> bool:
    """A file that may not be looked at, or whose server does not answer, has not gone."""
    try:
        os.lstat(path)
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def _is_line_of_a_file(key: str) -> bool:
    return any(os.path.isfile(key[:place]) for place, sign in enumerate(key) if sign == "#")  # noqa: PTH113
