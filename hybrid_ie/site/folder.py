"""Change a site's files, all or none, in a folder that may also hold the user's own.

New files are made in a draft, then moved in by a written plan. While the plan exists, each move can be taken back: at
once if one fails, by a watching process if this one is killed, and by the next run after a power cut.
"""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from hybrid_ie.core.destination import write_whole
from hybrid_ie.core.errors import HybridIEError

#: No path of a site leaves its folder, or names a hidden file.
SITE_PATH = re.compile(r"^(?:[a-z0-9-]+/)*[a-z0-9-]+\.[a-z]+$")
_DRAFT = ".hybrid-ie-draft"
# Its input ends when the process that started it dies.
_WATCHER = "import sys; sys.stdin.read(); from hybrid_ie.site.folder import recover; recover(sys.argv[1])"


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._new, self._old, self._plan = (path / _DRAFT / name for name in ("new", "old", "plan.json"))
        self._written: set[str] = set()
        self._changed: list[str] = []

    @property
    def written(self) -> Collection[str]:
        return self._written

    def write(self, name: str, content: bytes) -> None:
        """A file that has not changed is left as it is, so that only changes are uploaded."""
        self._written.add(name)
        target = self.path / name
        if not (target.is_file() and target.read_bytes() == content):
            self._changed.append(name)
            _with_parent(self._new / name).write_bytes(content)

    def read(self, name: str) -> bytes:
        """What this run wrote."""
        return (self._new / name if (self._new / name).exists() else self.path / name).read_bytes()

    def commit(self, earlier: Collection[str]) -> None:
        """`earlier` names the files that the last run wrote. No other is replaced or removed."""
        for name in sorted(self._written):
            if name not in earlier and os.path.lexists(self.path / name):
                raise _not_ours(self.path / name)
        moves = [*self._changed, *sorted(name for name in earlier if name not in self._written)]
        for name in moves:
            if (self.path / name).is_dir():
                raise _not_ours(self.path / name)
        with _watched(self.path):
            try:
                self._move_in(moves)
            finally:
                self.discard_draft()

    def _move_in(self, moves: list[str]) -> None:
        write_whole(self._plan, json.dumps({name: name in self._written for name in moves}))
        for name in moves:
            if os.path.lexists(self.path / name):
                (self.path / name).replace(_with_parent(self._old / name))
            if name in self._written:
                (self._new / name).replace(_with_parent(self.path / name))
        self._plan.unlink()

    def discard_draft(self) -> None:
        """Take back the moves of a plan that was not finished."""
        if self._plan.exists():
            for name, is_written in json.loads(self._plan.read_bytes()).items():
                if SITE_PATH.match(name):
                    self._take_back(name, is_written)
            self._plan.unlink()
        for files in (self._new, self._old):
            shutil.rmtree(files, ignore_errors=True)

    def _take_back(self, name: str, is_written: bool) -> None:
        """It can be done twice, as it may itself be cut short."""
        target = self.path / name
        if is_written and not (self._new / name).exists():
            target.replace(self._new / name)
        if os.path.lexists(self._old / name):
            (self._old / name).replace(target)
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):  # it stays unless it is empty
                (self.path / parent).rmdir()


@contextmanager
def open_folder(path: Path) -> Iterator[Folder]:
    """Nothing in it changes unless the block calls `commit`."""
    if path.exists() and not path.is_dir():
        raise HybridIEError(f"{path} is a file. Give a folder for --out.")
    is_new = not path.exists()
    folder = Folder(path)
    try:
        with _alone_in(path / _DRAFT):
            folder.discard_draft()
            try:
                yield folder
            finally:
                folder.discard_draft()
    finally:
        for made in [path / _DRAFT, path] if is_new else [path / _DRAFT]:
            with suppress(OSError):
                made.rmdir()


def recover(path: str) -> None:
    with open_folder(Path(path)):
        pass


@contextmanager
def _watched(path: Path) -> Iterator[None]:
    """The watcher has a session of its own, so that a signal to our whole process group spares it."""
    command = [sys.executable, "-P", "-c", _WATCHER, str(path)]
    pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(command, stdin=pipe, stdout=nowhere, stderr=nowhere, start_new_session=True) as watcher:
        try:
            yield
        finally:
            watcher.kill()


@contextmanager
def _alone_in(draft: Path) -> Iterator[None]:
    """SQLite's lock works on every system, and ends with its process."""
    lock = _with_parent(draft / "lock")
    lock.touch()
    with closing(sqlite3.connect(lock, timeout=0)) as connection:
        try:
            connection.execute("PRAGMA journal_mode = OFF")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            raise HybridIEError(f"another publish is writing to {draft.parent}. Wait until it ends.") from error
        try:
            yield
        finally:
            connection.close()
            lock.unlink(missing_ok=True)


def _with_parent(file: Path) -> Path:
    if not (parent := file.parent).is_dir():
        parent.mkdir(parents=True, exist_ok=True)
    return file


def _not_ours(path: Path) -> HybridIEError:
    return HybridIEError(
        f"{path} is in the way, and publish did not write it. Nothing was changed. Move it, or choose another --out."
    )
