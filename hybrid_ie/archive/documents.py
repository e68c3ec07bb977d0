"""Write and read an archive's documents, within a transaction."""

import json
import zlib
from collections.abc import Iterable
from sqlite3 import Connection, Row

from hybrid_ie.archive import copies, corrections
from hybrid_ie.archive.index import index
from hybrid_ie.archive.records import DocumentSummary, NotInArchive, StoredDocument
from hybrid_ie.core.result import Meeting, Result


def write(connection: Connection, key: str, result: Result, stamp: str) -> None:
    meeting = result.meeting or Meeting()
    facts = {name: meeting.value(name) for name in ("municipality", "date", "number", "kind")}
    shelf, length, sketch = copies.describe(key, result.text, facts["date"])
    columns = facts | {
        "key": key,
        "name": result.id,
        "stamp": stamp,
        "status": result.status,
        "warnings": json.dumps(result.warnings),
        "body": meeting.council,
        "draft": meeting.draft is not None,
        "paged": "\f" in result.text or any(event.page for event in result.events),
        "length": length,
        "shelf": shelf,
    }
    touched = erase(connection, key)
    row = connection.execute(
        f"INSERT INTO documents ({', '.join(columns)}) VALUES (:{', :'.join(columns)})",
        columns,
    )
    connection.execute(
        "INSERT INTO contents VALUES (?, ?, ?, ?)",
        (row.lastrowid, sketch, meeting.model_dump_json(), zlib.compress(result.model_dump_json().encode())),
    )
    refresh(connection, {key} | touched | copies.settle(connection, shelf))


def erase(connection: Connection, key: str) -> set[str]:
    """Its corrections stay. Returns the keys to refresh."""
    old = connection.execute("SELECT shelf, duplicate_of FROM documents WHERE key = ?", (key,)).fetchone()
    connection.execute("DELETE FROM documents WHERE key = ?", (key,))
    return copies.settle(connection, old["shelf"]) | {old["duplicate_of"] or key} if old else set()


def withdraw(connection: Connection, key: str) -> None:
    heir = connection.execute(
        "SELECT key FROM documents WHERE duplicate_of = ?1"
        " UNION SELECT duplicate_of FROM documents WHERE key = ?1 AND duplicate_of NOT NULL",
        (key,),
    ).fetchone()
    if heir:
        connection.execute("UPDATE corrections SET key = ? WHERE key = ?", (heir[0], key))
    if connection.execute("SELECT 1 FROM corrections WHERE key = ?", (key,)).fetchone():
        write(connection, key, Result(id=key, text="", status="failed", warnings=["its source has gone"]), "")
    else:
        refresh(connection, erase(connection, key))


def refresh(connection: Connection, keys: Iterable[str]) -> None:
    """Index these documents again, with the other copies of their meetings."""
    affected = connection.execute(
        "WITH given AS (SELECT value FROM json_each(?)) SELECT key FROM documents WHERE key IN given"
        " UNION SELECT duplicate_of FROM documents WHERE key IN given AND duplicate_of NOT NULL",
        (json.dumps(list(keys)),),
    )
    for (key,) in affected.fetchall():
        index(connection, read(connection, key))


def read(connection: Connection, key: str) -> StoredDocument:
    row = connection.execute("SELECT * FROM documents JOIN contents ON document = id WHERE key = ?", (key,)).fetchone()
    if row is None:
        raise NotInArchive(f"the archive has no document {key!r}")
    result = Result.model_validate_json(zlib.decompress(row["result"]))
    result.id = key
    applied = corrections.apply(connection, result, paged=row["paged"])
    return StoredDocument(summary=summary(row), result=result, corrections=applied)


def summary(row: Row) -> DocumentSummary:
    return DocumentSummary.model_validate(dict(row) | {"warnings": json.loads(row["warnings"])})
