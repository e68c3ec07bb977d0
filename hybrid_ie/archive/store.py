"""The archive's one entry point."""

from collections.abc import Iterator
from pathlib import Path

from hybrid_ie.archive import corrections, documents
from hybrid_ie.archive.database import Database
from hybrid_ie.archive.query import Selection, VoteQuery
from hybrid_ie.archive.records import CorrectionKind, DocumentSummary, Gaps, NotInArchive, StoredDocument
from hybrid_ie.archive.totals import Agreement, Total, agreement, totals
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.result import Event, Result
from hybrid_ie.output.rows import VoteRow, vote_rows

_EVERY_VOTE = VoteQuery()


class Archive:
    """Results in one SQLite file. Each call is one transaction, and threads and processes may share it.

    A document is known by its key: an absolute path, or `upload_key(name, content)`. A vote is known by `at`, the
    offset at which its `voting` starts. An unknown key, vote or correction raises `NotInArchive`.
    """

    def __init__(self, path: str | Path, *, create: bool = True) -> None:
        self._database = Database(Path(path), create=create)

    def store(self, key: str, result: Result, *, stamp: str = "") -> None:
        """Add a document or replace it, keeping its corrections. `stamp` says what it was made from."""
        with self._database.writing() as connection:
            documents.write(connection, key, result, stamp)

    def check_task(self, task: str) -> None:
        """An archive serves one task: a minute read for another would take the place of its votes."""
        with self._database.reading() as connection:
            row = connection.execute("SELECT key FROM documents WHERE status != 'failed' LIMIT 1").fetchone()
            held = documents.read(connection, row["key"]).result.task if row else task
        if held != task:
            raise HybridIEError(f"this archive holds the task {held}, and the model's is {task}. Give another --db.")

    def is_current(self, key: str, stamp: str) -> bool:
        """Whether it was stored with this stamp, and neither failed nor was degraded."""
        with self._database.reading() as connection:
            sql = "SELECT 1 FROM documents WHERE key = ? AND stamp = ? AND status = 'ok'"
            return bool(connection.execute(sql, (key, stamp)).fetchone())

    def documents(self) -> list[DocumentSummary]:
        """All of them by date, with those that failed and the copies that are left out."""
        with self._database.reading() as connection:
            return [documents.summary(row) for row in connection.execute("SELECT * FROM documents ORDER BY date, key")]

    def keys(self, prefix: str = "") -> list[str]:
        with self._database.reading() as connection:
            sql = "SELECT key FROM documents WHERE key >= ?1 AND key < ?1 || char(0x10FFFF) ORDER BY key"
            return [key for (key,) in connection.execute(sql, (prefix,))]

    def gaps(self) -> Gaps:
        with self._database.reading() as connection:
            sql = (
                "SELECT total(status != 'ok'), total(unfit_corrections), total(date IS NULL AND events) FROM documents"
            )
            return Gaps(*map(int, connection.execute(f"{sql} WHERE duplicate_of IS NULL").fetchone()))

    def get(self, key: str) -> StoredDocument:
        with self._database.reading() as connection:
            return documents.read(connection, key)

    def delete(self, key: str) -> None:
        """Remove a document and its corrections."""
        with self._database.writing() as connection:
            documents.read(connection, key)
            connection.execute("DELETE FROM corrections WHERE key = ?", (key,))
            corrections.forget_unused_texts(connection)
            documents.refresh(connection, documents.erase(connection, key))

    def withdraw(self, key: str) -> None:
        """Remove a document whose source has gone. Its corrections pass to a copy, or else it stays, as failed."""
        with self._database.writing() as connection:
            documents.withdraw(connection, key)

    def confirm(self, key: str, at: int) -> StoredDocument:
        """Say that a vote is right as it stands. Like each correction, it clears `review` and sets `checked`."""
        return self._correct(key, "confirm", at, None)

    def replace(self, key: str, at: int, event: Event) -> StoredDocument:
        """Put a vote right. Each quote in `event` must be the document's text at its offsets."""
        return self._correct(key, "replace", at, event)

    def add(self, key: str, event: Event) -> StoredDocument:
        return self._correct(key, "add", None, event)

    def remove(self, key: str, at: int) -> StoredDocument:
        return self._correct(key, "remove", at, None)

    def undo(self, key: str, correction: int | None = None) -> StoredDocument:
        """Take back the correction with this id, or else the latest."""
        with self._database.writing() as connection:
            made = [each.id for each in documents.read(connection, key).corrections if correction in (None, each.id)]
            if not made:
                raise NotInArchive("there is no such correction to undo")
            (owner,) = connection.execute("SELECT key FROM corrections WHERE id = ?", (made[-1],)).fetchone()
            connection.execute("DELETE FROM corrections WHERE id = ?", (made[-1],))
            corrections.forget_unused_texts(connection)
            documents.refresh(connection, {key, owner})
            return documents.read(connection, key)

    def results(self, query: VoteQuery = _EVERY_VOTE, *, offset: int = 0, limit: int | None = None) -> Iterator[Result]:
        """The matching events and voters by date, for `write_results`, without texts. The limits count events."""
        with self._database.reading() as connection:
            yield from Selection(connection, query).results(offset, limit)

    def votes(self, query: VoteQuery = _EVERY_VOTE, *, offset: int = 0, limit: int | None = None) -> Iterator[VoteRow]:
        """One row per voter per vote, and one for a vote with no named voter. The limits count events."""
        return vote_rows(self.results(query, offset=offset, limit=limit))

    def count(self, query: VoteQuery = _EVERY_VOTE) -> int:
        """How many events match."""
        with self._database.reading() as connection:
            return Selection(connection, query).count()

    def totals(self, query: VoteQuery = _EVERY_VOTE) -> list[Total]:
        with self._database.reading() as connection:
            return totals(Selection(connection, query))

    def agreement(self, query: VoteQuery = _EVERY_VOTE) -> Agreement:
        """Who votes with whom. With a voter or party, only the pairs that they are in."""
        with self._database.reading() as connection:
            return agreement(Selection(connection, query))

    def _correct(self, key: str, kind: CorrectionKind, at: int | None, event: Event | None) -> StoredDocument:
        with self._database.writing() as connection:
            result = documents.read(connection, key).result
            corrections.save(connection, result, corrections.propose(result, kind, at, event))
            documents.refresh(connection, {key})
            return documents.read(connection, key)
