"""How a file is cited in what may be passed on: from the folder that the user named, never by its local path."""

import os
from collections import defaultdict
from collections.abc import Container, Iterable
from pathlib import Path, PureWindowsPath

from hybrid_ie.core.files import STDIN, list_files, printable


def cite_files(paths: Iterable[str | Path]) -> dict[str, str]:
    """Each file, as `list_files` names it, and its citation: `atas/2024/ata.pdf` for the folder `/home/x/atas`.

    Different files that would share a citation get the name of one more folder, and failing that a number.
    """
    forms: dict[str, tuple[str, str]] = {}
    for path in map(str, paths):
        for file in list_files([path]):
            forms.setdefault(file, _short_and_long(file, path))
    real = {file: os.path.realpath(file) for file in forms}
    claims = defaultdict(set)
    for file, both in forms.items():
        for form in both:
            claims[form].add(real[file])

    citations: dict[tuple[str, str], str] = {}
    taken: set[str] = set()
    for file in sorted(forms, key=real.__getitem__):  # so that the order of the arguments changes nothing
        short, long = forms[file]
        if (short, real[file]) not in citations:
            needs_folder = len(claims[short]) > 1 and len(claims[long]) == 1
            citations[short, real[file]] = unused(long if needs_folder else short, taken)
            taken.add(citations[short, real[file]])
    return {file: citations[short, real[file]] for file, (short, _) in forms.items()}


def unused(citation: str, taken: Container[str]) -> str:
    """The citation itself if it is free, or else with the first free number: `ata.pdf (2)`."""
    free, number = citation, 1
    while free in taken:
        number += 1
        free = f"{citation} ({number})"
    return free


def cite_id(document_id: str) -> str:
    """A document of which only the id is known. An id that is a local path, of any system, gives its last name."""
    path = PureWindowsPath(document_id.removeprefix("file:"))
    is_local = path.root or ".." in path.parts or path.parts[:1] == ("~",)
    return path.name if is_local else document_id


def _short_and_long(file: str, named: str) -> tuple[str, str]:
    if file == STDIN:
        return "stdin", "stdin"
    given = Path(named)
    # A link keeps the name that the user knows it by. "." and ".." have no name until they are resolved.
    top = Path(
        os.path.realpath(given) if given.name in ("", "..") else Path(os.path.realpath(given.parent), given.name)
    )
    short = [name_to_show(top) if os.path.isdir(top) else top.name, *Path(file).relative_to(given).parts]  # noqa: PTH112
    return _joined(short), _joined([name_to_show(top.parent), *short])


def name_to_show(folder: Path) -> str:
    """A home folder's name is a person's login."""
    is_home = folder == Path(os.path.realpath(os.path.expanduser("~")))  # noqa: PTH111  (`Path.home` may raise)
    return "" if is_home or folder.parent.parts[1:] in (("home",), ("Users",)) else folder.name


def _joined(names: list[str]) -> str:
    return printable("/".join(filter(None, names)) or ".")
