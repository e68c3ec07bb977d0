"""The SQLite file. Each transaction has its own connection, so threads and processes can share an archive.

The archive's SQL avoids RETURNING, which the SQLite of some systems with Python 3.11, such as RHEL 9, lacks.
"""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from hybrid_ie.core.errors import HybridIEError

SCHEMA_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"HyIE")
_PATIENCE_SECONDS = 60
_DAMAGED = "Restore a copy, or extract the minutes again into a new archive."
_NO_ROOM = "If the disk is full, make room and run the command again. What was stored is kept."
_NO_ACCESS = "Its folder must exist and, even for reading, be one that you may write in."
_ADVICE = {
    sqlite3.SQLITE_FULL: _NO_ROOM,
    sqlite3.SQLITE_IOERR: _NO_ROOM,
    sqlite3.SQLITE_CANTOPEN: _NO_ACCESS,
    sqlite3.SQLITE_READONLY: _NO_ACCESS,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_BUSY: "Close the other program that is writing to it.",
}


class Database:
    def __init__(self, path: Path, *, create: bool) -> None:
        self.path = path
        self._file = path.absolute()  # so that ":memory:" is a file like any other
        absent = HybridIEError(f"there is no archive {path}. Make one with: hybrid-ie extract FOLDER --db {path}")
        if not create and not path.is_file():
            raise absent
        with self._connect() as connection:
            if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                if not create:
                    raise absent
                _create(connection)
            if connection.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
                raise HybridIEError(f"{path} is another program's database. Choose another file for the archive.")
            if (version := connection.execute("PRAGMA user_version").fetchone()[0]) != SCHEMA_VERSION:
                raise HybridIEError(
                    f"{path} has schema version {version}, and this program reads {SCHEMA_VERSION}. Upgrade hybrid-ie."
                )

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction("BEGIN IMMEDIATE")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._connect() as connection:
            connection.execute(begin)
            yield connection
            connection.commit()

    @contextmanager
    def _connect(self) -> Iterator[sqlite3.Connection]:
        try:
            # A streamed answer may be read on by another thread, though never by two at once.
            opened = sqlite3.connect(self._file, _PATIENCE_SECONDS, isolation_level=None, check_same_thread=False)
            with closing(opened) as connection:
                connection.row_factory = sqlite3.Row
                connection.execute("PRAGMA foreign_keys = ON")
                yield connection
        except sqlite3.DatabaseError as error:
            advice = _ADVICE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "")
            raise HybridIEError(f"cannot use {self.path} as an archive: {error}. {advice}".strip()) from error
        except zlib.error as error:  # SQLite keeps no checksums of its own
            raise HybridIEError(f"the archive {self.path} is damaged. {_DAMAGED}") from error


def _create(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA journal_mode = WAL")  # readers then never wait for the writer
    schema = Path(__file__).with_name("schema.sql").read_text()
    # Another process may be creating it too.
    schema = schema.replace("TABLE ", "TABLE IF NOT EXISTS ").replace("INDEX ", "INDEX IF NOT EXISTS ")
    marks = f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {SCHEMA_VERSION};"
    connection.executescript(f"BEGIN IMMEDIATE; {schema} {marks} COMMIT;")
