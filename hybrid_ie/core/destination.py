"""Where output goes: standard output, or a file or folder that appears only when it is whole."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from hybrid_ie.core.errors import HybridIEError

_DRAFTS = ".partial"


@contextmanager
def open_destination(path: Path | None) -> Iterator[BinaryIO]:
    if path is None:
        yield sys.stdout.buffer
    elif path.exists() and not path.is_file():  # a pipe or a device cannot be replaced
        with path.open("wb") as stream:
            yield stream
    else:
        with when_whole(path) as draft, draft.open("wb") as file:
            if path.exists():
                shutil.copymode(path, draft)  # a private file's draft is private from its first byte
            yield file


def write_whole(path: Path, text: str) -> None:
    with open_destination(path) as file:
        file.write(text.encode(errors="replace"))


@contextmanager
def when_whole(path: Path) -> Iterator[Path]:
    """Where to make a file or folder, which takes the place of `path` only if the block ends well.

    Each writer has a draft of its own, so of several at once, in threads or processes, the last to end wins.
    """
    target = Path(os.path.realpath(path))
    if not target.parent.is_dir():
        raise HybridIEError(f"cannot write {path}: there is no folder {path.parent}")
    # Beside its target, so that it takes that folder's permissions. From a private folder it would keep that one's.
    draft = target.with_name(f".{os.urandom(8).hex()}{_DRAFTS}")
    try:
        yield draft
        if draft.is_file():
            with draft.open("rb+") as file:  # some disks say only now that they are full
                os.fsync(file)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        # The user knows nothing of the draft, and a failed write names no file at all.
        if error.errno and (not error.filename or _DRAFTS in str(error.filename)):
            error.filename = str(path)
        raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        with suppress(OSError):
            draft.unlink()
