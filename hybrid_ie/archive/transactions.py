"""Transactions in which councils and people are up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection

from hybrid_ie.archive.councils.settling import is_settled, settle
from hybrid_ie.archive.holdings import summaries
from hybrid_ie.archive.records import StoredDocument
from hybrid_ie.archive.storage.database import Database


class Transactions:
    def __init__(self, path: str | Path, *, create: bool = True) -> None:
        self._database = Database(Path(path), create=create)

    def settle(self) -> None:
        """Work out councils and people after `store`. The first question does so anyway, but must then write."""
        with self._settled():
            pass

    @contextmanager
    def _settled(self) -> Iterator[Connection]:
        with self._database.reading() as connection:
            if is_settled(connection):
                yield connection
                return
        with self._database.writing() as connection:
            settle(connection)
            yield connection

    @contextmanager
    def _changing(self) -> Iterator[Connection]:
        with self._database.writing() as connection:
            settle(connection)
            yield connection
            settle(connection)

    def _stored(self, connection: Connection, document: int) -> StoredDocument:
        settle(connection)
        return summaries.stored(connection, document)
