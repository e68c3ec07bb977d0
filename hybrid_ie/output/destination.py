"""Where output goes: standard output, or a file that appears only when it is whole."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from hybrid_ie.errors import HybridIEError


@contextmanager
def open_destination(path: Path | None, inputs: Iterable[str | Path] = ()) -> Iterator[BinaryIO]:
    if path is None:
        yield sys.stdout.buffer
        return
    if path.exists() and not path.is_file():  # a pipe or a device cannot be replaced
        with path.open("wb") as stream:
            yield stream
        return
    target = path.resolve()
    if target in {Path(source).resolve() for source in inputs}:
        raise HybridIEError(f"{path} is also an input. Choose another file for the output.")
    if not target.parent.is_dir():
        raise HybridIEError(f"cannot write {path}: there is no folder {path.parent}")
    partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            yield file
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
