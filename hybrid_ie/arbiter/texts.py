"""The texts that predictions refer to: a JSONL file, or documents in any format that `extract` reads."""

from collections.abc import Collection, Iterator
from pathlib import Path

from hybrid_ie.arbiter.files import PredictionFile
from hybrid_ie.core.document import Places
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.progress import note
from hybrid_ie.labelled.lines import read_text
from hybrid_ie.readers import Failure, list_files, read_documents

_MARKUP = (".html", ".htm", ".xhtml", ".xml")
_DOCUMENTS = (*_MARKUP, ".txt", ".text", ".md", ".pdf", ".docx", ".doc", ".odt", ".rtf")

Texts = dict[str, tuple[str, Places | None]]


def read_texts(path: Path, ids: Collection[str], *, with_markup: bool = False) -> Texts:
    """The text of each id that the file or folder holds, with its tokens if it has any."""
    if not path.is_dir() and path.suffix.lower() not in _DOCUMENTS:
        lines = PredictionFile.read(path)
        return {id: held for id in ids if (held := lines.text(id))}
    # One file and one document can only be meant for each other.
    files = dict.fromkeys(ids, path) if len(ids) == 1 and not path.is_dir() else dict(_named(path, ids))
    if not with_markup and any(file.suffix.lower() in _MARKUP for file in files.values()):
        note("offsets are taken to count the text without its markup; if they count the tags too, add --with-markup")
    return {id: (_text(file, with_markup), None) for id, file in files.items()}


def _named(path: Path, ids: Collection[str]) -> Iterator[tuple[str, Path]]:
    """An id is the end of its file's path, with or without the file's ending."""
    by_name: dict[str, list[Path]] = {}
    for file in map(Path, list_files([path])):
        parts = file.absolute().parts
        tails = [Path(*parts[at:]) for at in range(len(parts))] if file.suffix.lower() in _DOCUMENTS else []
        for name in {str(name) for tail in [*tails, file] if tails for name in (tail, tail.with_suffix(""))}:
            by_name.setdefault(name, []).append(file)
    for id in ids:
        found = by_name.get(str(Path(id)), [])
        if len(found) > 1:
            raise HybridIEError(f"the id {id!r} fits both {found[0]} and {found[1]}; use the whole path as the id")
        if found:
            yield id, found[0]


def _text(file: Path, with_markup: bool) -> str:
    document = next(read_documents([file]))
    if isinstance(document, Failure):
        raise HybridIEError(document.warnings[0])
    return read_text(file) if with_markup and file.suffix.lower() in _MARKUP else document.text
