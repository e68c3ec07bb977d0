"""No command overwrites an input. `main` checks the arguments before any command runs.

A command that learns of more files, as from a config, passes them to `protect_inputs` itself.
"""

import os
from argparse import Namespace
from collections.abc import Iterable
from importlib.resources import files
from itertools import combinations
from os.path import exists, isdir, isfile
from pathlib import Path

from hybrid_ie.cli.earlier_outputs import is_earlier_output
from hybrid_ie.cli.named_files import Written, archived_files, files_read, files_written, minutes_named
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.files import STDIN, identity, list_files


def protect_inputs(args: Namespace, reads: Iterable[Path] = (), writes: Iterable[Written] = ()) -> None:
    written = [each for each in (*files_written(args), *writes) if not _is_device(each.path)]
    for first, second in combinations(written, 2):
        if identity(first.path) == identity(second.path):
            if second.kind in ("archive", "journal", "answers"):  # these are read as well
                raise _refusal(first)
            raise HybridIEError(f"{first.option} and {second.option} are one file; give each its own")
    inputs = [*files_read(args), *reads]
    for each in written:
        if each.kind == "folder":
            _protect_from_folder(
                each, [*inputs, *minutes_named(args), *(other.path for other in written if other != each)]
            )
        elif isfile(each.path):
            _protect_from_file(each, inputs, args)


def documents_in(args: Namespace) -> list[str]:
    """The files of `paths`. Their folder may also hold the last output, the archive, the roster or the model."""
    own = [*files_read(args), *(each.path for each in files_written(args))]
    named = minutes_named(args)
    # A folder of ours that is, or holds, a named one would leave nothing to read.
    apart = [path for path in own if not any(_is_inside(each, path) for each in named)]
    left_out = {identity(file) for file in list_files(apart)}
    given = set(args.paths)
    return [file for file in list_files(args.paths) if file in given or identity(file) not in left_out]


def _protect_from_file(written: Written, inputs: list[Path], args: Namespace) -> None:
    target, minutes = identity(written.path), minutes_named(args)
    named: list[Path | int] = [*inputs, *minutes, *([0] if STDIN in getattr(args, "paths", ()) else [])]
    if target in map(identity, named):
        raise _refusal(written)
    shipped = [files("hybrid_ie") / "bundled", files("hybrid_ie_prompts"), files("hybrid_ie_schemas")]
    others, sources = list_files([*inputs, *map(str, shipped)]), list_files(minutes)
    if written.kind == "export":
        sources += archived_files(getattr(args, "db", None))
    for found, among_minutes in ((others, False), (sources, True)):
        if target in map(identity, found) and not is_earlier_output(
            written.path, written.kind, among_minutes=among_minutes
        ):
            raise _refusal(written)


def _protect_from_folder(written: Written, inputs: list[Path]) -> None:
    if inside := [path for path in inputs if _is_inside(path, written.path)]:
        raise HybridIEError(f"{written.path} holds an input, {inside[0]}. Choose another folder for {written.option}.")


def _refusal(written: Written) -> HybridIEError:
    return HybridIEError(f"{written.path} is also an input. Choose another file for {written.option}.")


def _is_inside(path: Path, folder: Path) -> bool:
    real = Path(os.path.realpath(path))
    return exists(real) and identity(folder) in map(identity, (real, *real.parents))


def _is_device(path: Path) -> bool:
    """Such as /dev/null or a pipe, which is written to and never replaced."""
    return exists(path) and not isfile(path) and not isdir(path)
