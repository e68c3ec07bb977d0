"""The archive's one entry point."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from hybrid_ie.archive import privacy
from hybrid_ie.archive.checking.queue import find_queue
from hybrid_ie.archive.checking.records import Queue
from hybrid_ie.archive.correcting import corrections
from hybrid_ie.archive.duplicates import rulings
from hybrid_ie.archive.holdings import documents, summaries
from hybrid_ie.archive.holdings.reading import extracted
from hybrid_ie.archive.matters.naming import is_matter_id
from hybrid_ie.archive.matters.records import Matter
from hybrid_ie.archive.people.calls import PeopleAndMeetings
from hybrid_ie.archive.queries.matters import find_matters
from hybrid_ie.archive.queries.query import EVERY_VOTE, Selection, VoteQuery
from hybrid_ie.archive.queries.totals import Agreement, Total, agreement, totals
from hybrid_ie.archive.records import CorrectionKind, DocumentSummary, Gaps, NotInArchive, StoredDocument, Verdict
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.messages import say
from hybrid_ie.core.result import Event, Result
from hybrid_ie.output.rows import VoteRow, vote_rows
from hybrid_ie.privacy import PrivacyRuling, PrivacyVerdict, Screen, without_private


class Archive(PeopleAndMeetings):
    """Results in one SQLite file. Each call is one transaction, and threads and processes may share it.

    A document is known by its key: an absolute path, or `upload_key(name, content)`; or by `public_key(key)`. A vote
    is known by `at`, the offset at which its `voting` starts. An unknown key, vote or correction raises `NotInArchive`.
    A change that is given a `revision` raises `StaleReading` unless that is still the document's.
    """

    def store(self, key: str, result: Result, *, stamp: str = "") -> None:
        """Add a document or replace it, keeping its corrections. `stamp` says what it was made from."""
        with self._database.writing() as connection:
            documents.write(connection, key, result, stamp)

    def check_task(self, task: str) -> None:
        """An archive serves one task: a minute read for another would take the place of its votes."""
        with self._database.reading() as connection:
            row = connection.execute("SELECT id FROM documents WHERE status != 'failed' AND gone IS NULL").fetchone()
            held = extracted(connection, row["id"]).task if row else task
        if held != task:
            raise HybridIEError(f"this archive holds the task {held}, and the model's is {task}. Give another --db.")

    def is_current(self, key: str, stamp: str) -> bool:
        """Whether it was stored with this stamp, and neither failed nor was degraded."""
        with self._database.reading() as connection:
            sql = "SELECT 1 FROM documents WHERE key = ? AND stamp = ? AND status = 'ok' AND gone IS NULL"
            return bool(connection.execute(sql, (key, stamp)).fetchone())

    def as_extracted(self, key: str) -> Result | None:
        """A document's result as it was stored, with no correction and nothing from other minutes."""
        with self._database.reading() as connection:
            row = documents.present(connection, key)
            return extracted(connection, row["document"]) if row else None

    def summary(self, key: str) -> DocumentSummary | None:
        with self._settled() as connection:
            row = documents.present(connection, key)
            return summaries.summary(connection, row["document"]) if row else None

    def documents(self) -> list[DocumentSummary]:
        """All of them by date, with those that failed and the copies that are left out."""
        with self._settled() as connection:
            return summaries.summaries(connection, "gone IS NULL ORDER BY own_date, key")

    def documents_around(self, keys: Iterable[str]) -> list[DocumentSummary]:
        """Those with these keys, and those that are left out as their copies, by date."""
        with self._settled() as connection:
            return summaries.around(connection, set(keys))

    def deleted(self) -> list[DocumentSummary]:
        """Those that `restore` can bring back, the latest first."""
        with self._settled() as connection:
            return summaries.summaries(connection, "gone IN ('deleted', 'withdrawn') ORDER BY went DESC")

    def text_digests(self) -> dict[str, str]:
        """By key. A digest is the same for the same text, whatever read it and wherever it lies."""
        with self._database.reading() as connection:
            return dict(map(tuple, connection.execute("SELECT key, digest FROM documents WHERE gone IS NULL")))

    def keys(self, prefix: str = "") -> list[str]:
        with self._database.reading() as connection:
            sql = "SELECT key FROM documents WHERE key >= ?1 AND key < ?1 || char(0x10FFFF) AND gone IS NULL ORDER BY 1"
            return [key for (key,) in connection.execute(sql, (prefix,))]

    def gaps(self) -> Gaps:
        with self._settled() as connection:
            return summaries.gaps(connection)

    def count_meetings(self) -> int:
        """How many have a minute that was read."""
        with self._settled() as connection:
            return summaries.count_meetings(connection)

    def get(self, key: str) -> StoredDocument:
        with self._settled() as connection:
            return summaries.stored(connection, documents.find(connection, key)["document"])

    def delete(self, key: str) -> int:
        """Take a document out of the record. Returns how many corrections go with it, as no other shows them."""
        with self._changing() as connection:
            row = documents.find(connection, key)
            documents.set_aside(connection, row, "deleted")
            return summaries.summary(connection, row["document"]).sole_corrections

    def withdraw(self, key: str) -> None:
        """The same for a document whose source has gone, if the archive has it."""
        with self._database.writing() as connection:
            if row := documents.present(connection, key):
                documents.set_aside(connection, row, "withdrawn")

    def restore(self, key: str) -> StoredDocument:
        """Undo `delete` or `withdraw`."""
        with self._changing() as connection:
            return self._stored(connection, documents.restore(connection, key)["document"])

    def purge(self) -> int:
        """Erase deleted documents for good, but for those whose corrections another shows. Returns how many."""
        with self._changing() as connection:
            return documents.purge(connection)

    def overrule(self, key: str, verdict: Verdict, other: str | None = None) -> StoredDocument:
        """Say that a document is a `copy` of another, or `apart` from it or from all. `auto` takes that back."""
        with self._changing() as connection:
            row = documents.find(connection, key)
            rulings.rule(connection, row, verdict, None if other is None else documents.find(connection, other))
            return self._stored(connection, row["document"])

    def confirm(self, key: str, at: int, *, revision: str | None = None) -> StoredDocument:
        """Say that a vote is right as it stands. Like each correction, it clears `review` and sets `checked`."""
        return self._correct(key, "confirm", at, None, revision)

    def replace(self, key: str, at: int, event: Event, *, revision: str | None = None) -> StoredDocument:
        """Put a vote right. Each quote in `event` must be the document's text at its offsets."""
        return self._correct(key, "replace", at, event, revision)

    def add(self, key: str, event: Event, *, revision: str | None = None) -> StoredDocument:
        return self._correct(key, "add", None, event, revision)

    def remove(self, key: str, at: int, *, revision: str | None = None) -> StoredDocument:
        return self._correct(key, "remove", at, None, revision)

    def undo(self, key: str, correction: int | None = None, *, revision: str | None = None) -> StoredDocument:
        """Take back the correction with this id, or else the latest."""
        with self._changing() as connection:
            document = documents.find(connection, key)["document"]
            corrections.take_back(connection, document, correction, revision)
            return self._stored(connection, document)

    def results(self, query: VoteQuery = EVERY_VOTE, *, offset: int = 0, limit: int | None = None) -> Iterator[Result]:
        """The matching events and voters by date, for `write_results`, without texts. The limits count events."""
        with self._settled() as connection:
            yield from Selection(connection, query).results(offset, limit)

    def votes(self, query: VoteQuery = EVERY_VOTE, *, offset: int = 0, limit: int | None = None) -> Iterator[VoteRow]:
        """One row per voter per vote, and one for a vote with no named voter. The limits count events."""
        return vote_rows(self.results(query, offset=offset, limit=limit))

    def count(self, query: VoteQuery = EVERY_VOTE) -> int:
        """How many events match."""
        with self._settled() as connection:
            return Selection(connection, query).count()

    def totals(self, query: VoteQuery = EVERY_VOTE) -> list[Total]:
        with self._settled() as connection:
            return totals(Selection(connection, query))

    def agreement(self, query: VoteQuery = EVERY_VOTE) -> Agreement:
        """Who votes with whom. With a voter or party, only the pairs that they are in."""
        with self._settled() as connection:
            return agreement(Selection(connection, query))

    def matters(self, query: VoteQuery = EVERY_VOTE, *, offset: int = 0, limit: int | None = None) -> list[Matter]:
        """Each matter with a vote that matches, with its whole history. The latest come first."""
        with self._settled() as connection:
            return find_matters(connection, query, offset, limit)

    def matter(self, id: str) -> Matter:
        found = self.matters(VoteQuery(matter=id)) if is_matter_id(id) else []
        if not found:
            raise NotInArchive(say("no_such_matter", id=id))
        return found[0]

    def queue(self, *, municipality: str | None = None, offset: int = 0, limit: int = 50) -> Queue:
        """What a person should check, with the likeliest and most harmful errors first."""
        with self._settled() as connection:
            return find_queue(connection, municipality, offset, limit)

    def rule_privacy(self, words: str, verdict: PrivacyVerdict, key: str | None = None) -> PrivacyRuling:
        """Hide these words in every document; or show them in this one, or with no key in all. The latest holds."""
        with self._database.writing() as connection:
            return privacy.rule(connection, words, verdict, key)

    def privacy_rulings(self, key: str | None = None) -> list[PrivacyRuling]:
        """Oldest first: all, or those that hold in this document."""
        with self._database.reading() as connection:
            return privacy.rulings(connection, None if key is None else documents.find(connection, key)["key"])

    def undo_privacy(self, ruling: int) -> None:
        with self._database.writing() as connection:
            privacy.undo(connection, ruling)

    def screen(self, key: str | None = None) -> Screen:
        """What is hidden of this document, or of words that are of none."""
        return self.screens()(key)

    def screens(self) -> Callable[[str | None], Screen]:
        """`screen`, for many documents."""
        screens = privacy.Screens()

        def screen(key: str | None) -> Screen:
            with self._settled() as connection:
                return screens.of(connection, key)

        return screen

    def without_private(self, results: Iterable[Result]) -> Iterator[Result]:
        """What `results` yields, fit to pass on: the text is the quoted passages, and offsets count in that."""
        screen = lru_cache(8)(self.screens())
        return without_private(results, lambda result: screen(result.id))

    def _correct(
        self, key: str, kind: CorrectionKind, at: int | None, event: Event | None, revision: str | None
    ) -> StoredDocument:
        with self._changing() as connection:
            document = documents.find(connection, key)["document"]
            corrections.make(connection, document, kind, at, event, revision)
            return self._stored(connection, document)
