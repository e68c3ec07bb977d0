"""The SQLite file. Each transaction has its own connection, so threads and processes can share an archive.

It keeps SQLite's rollback journal. WAL needs memory that its users share, which a network drive cannot give.
The archive's SQL avoids RETURNING, which the SQLite of some systems with Python 3.11, such as RHEL 9, lacks.
"""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from hybrid_ie.archive.councils.settling import settle
from hybrid_ie.archive.storage.migration import migrate_from_1, migrate_from_2, migrate_from_3
from hybrid_ie.archive.storage.schema import create_tables
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.messages import say

SCHEMA_VERSION = 4
_APPLICATION_ID = int.from_bytes(b"HyIE")
_PATIENCE_SECONDS = 60
_CODES = {
    sqlite3.SQLITE_FULL: "archive_no_room",
    sqlite3.SQLITE_IOERR: "archive_no_room",
    sqlite3.SQLITE_CANTOPEN: "archive_no_access",
    sqlite3.SQLITE_READONLY: "archive_no_access",
    sqlite3.SQLITE_CORRUPT: "archive_corrupt",
    sqlite3.SQLITE_BUSY: "archive_busy",
}


class Database:
    def __init__(self, path: Path, *, create: bool) -> None:
        self.path = path
        self._file = path.absolute()  # so that ":memory:" is a file like any other
        absent = HybridIEError(f"there is no archive {path}. Make one with: hybrid-ie extract FOLDER --db {path}")
        if not create and not path.is_file():
            raise absent
        with self._connect() as connection:
            version = self._version(connection)
            if version is None and not create:
                raise absent
            if version != SCHEMA_VERSION:
                self._bring_up_to_date(connection)

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction("BEGIN IMMEDIATE")

    def _version(self, connection: sqlite3.Connection) -> int | None:
        if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            return None
        if connection.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
            raise HybridIEError(f"{self.path} is another program's database. Choose another file for the archive.")
        version = connection.execute("PRAGMA user_version").fetchone()[0]
        if version not in (1, 2, 3, SCHEMA_VERSION):
            raise HybridIEError(
                f"{self.path} has schema version {version}, and this program reads {SCHEMA_VERSION}. Upgrade hybrid-ie."
            )
        return version

    def _bring_up_to_date(self, connection: sqlite3.Connection) -> None:
        connection.execute("PRAGMA journal_mode = DELETE")  # version 1 used WAL
        connection.execute("BEGIN IMMEDIATE")
        version = self._version(connection)  # another process may have come first
        if version is None:
            create_tables(connection)
        elif version == 1:
            migrate_from_1(connection)
        elif version == 2:
            migrate_from_2(connection)
        elif version == 3:
            migrate_from_3(connection)
        settle(connection)
        connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
        connection.commit()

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
            code = _CODES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "archive_unusable")
            raise HybridIEError(say(code, name=self.path.name, fault=str(error))) from error
        except zlib.error as error:  # SQLite keeps no checksums of its own
            raise HybridIEError(say("archive_damaged", name=self.path.name)) from error
