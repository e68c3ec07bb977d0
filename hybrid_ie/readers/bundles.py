"""The files in a ZIP archive of minutes, one at a time and in memory."""

import re
import zipfile
from collections.abc import Iterator
from typing import NamedTuple

from hybrid_ie.core import limits
from hybrid_ie.core.errors import Unreadable
from hybrid_ie.core.files import NOT_DOCUMENTS
from hybrid_ie.core.messages import say
from hybrid_ie.readers.failure import Failure
from hybrid_ie.readers.formats import is_bundle
from hybrid_ie.readers.packages import open_package, unpack

_NAME_IS_UTF8 = 0x800


class Member(NamedTuple):
    name: str  # "atas.zip:2024/ata.pdf"
    data: bytes


class Bundle:
    """Its limits count all that it holds, archives inside it too."""

    def __init__(self) -> None:
        self._files = self._bytes = 0

    def members(self, data: bytes, name: str, depth: int = 1) -> Iterator[Member | Failure]:
        try:
            limits.check(depth, limits.ZIP_DEPTH, "nested_archives")
            package = open_package(data)
            entries = self._entries(package)
        except Unreadable as error:
            yield Failure.of(name, error)
            return
        for path, entry in entries:
            try:
                limits.check(entry.file_size, limits.FILE_BYTES, "mb")
                member = Member(f"{name}:{path}", unpack(package, entry))
            except Unreadable as error:
                yield Failure.of(f"{name}:{path}", error)
                continue
            if is_bundle(member.data, member.name):
                yield from self.members(member.data, member.name, depth + 1)
            else:
                yield member

    def _entries(self, package: zipfile.ZipFile) -> list[tuple[str, zipfile.ZipInfo]]:
        files = [(_folders_and_name(entry), entry) for entry in package.infolist() if entry.filename[-1:] != "/"]
        self._files += len(files)
        self._bytes += sum(entry.file_size for _, entry in files)
        limits.check(self._files, limits.ZIP_FILES, "files")
        limits.check(self._bytes, limits.ZIP_BYTES, "mb_unpacked")
        files.sort(key=lambda file: file[0])
        shown = [file for file in files if file[0] and not any(name.startswith(NOT_DOCUMENTS) for name in file[0])]
        if not shown:
            raise Unreadable("empty", say("empty_zip"))
        return [("/".join(names), entry) for names, entry in shown]


def _folders_and_name(entry: zipfile.ZipInfo) -> list[str]:
    path = entry.filename
    if not entry.flag_bits & _NAME_IS_UTF8:
        # Such names are UTF-8 from macOS and code page 850 from a Portuguese Windows, where zipfile takes 437.
        try:
            path = path.encode("cp437").decode()
        except UnicodeError:
            path = path.encode("cp437", "replace").decode("cp850")
    return [name for name in re.split(r"[/\\]", re.sub(r"[\x00-\x1f]", "", path)) if name not in ("", ".", "..")]
