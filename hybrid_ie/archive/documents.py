"""Store an archive's documents, set them aside and bring them back, within a transaction."""

import json
import zlib
from hashlib import sha256
from sqlite3 import Connection, Row
from typing import Literal

from hybrid_ie.archive import accounts, meetings, rulings
from hybrid_ie.archive.reading import held
from hybrid_ie.archive.records import NotInArchive, public_key
from hybrid_ie.archive.schema import insert, update
from hybrid_ie.core.citing import cite_id, unused
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.result import Result

_BY_KEY = "SELECT * FROM held WHERE (key = ?1 OR public_key = ?1) AND gone IS {} NULL ORDER BY went DESC"


def present(connection: Connection, key: str) -> Row | None:
    return connection.execute(_BY_KEY.format(""), (key,)).fetchone()


def find(connection: Connection, key: str) -> Row:
    if row := present(connection, key):
        return row
    raise NotInArchive(f"the archive has no document {key!r}")


def write(connection: Connection, key: str, result: Result, stamp: str) -> int:
    """Returns its account. A text that it replaces is kept as long as corrections count in it."""
    digest = sha256(result.text.encode()).hexdigest()
    old = present(connection, key)
    same_text = connection.execute(
        "SELECT held.* FROM documents JOIN held ON document = documents.id WHERE documents.key = ? AND digest = ?",
        (key, digest),
    ).fetchone()
    touched = set()
    if old and not (same_text and same_text["id"] == old["id"]):
        touched |= _replace(connection, old)
    if same_text:
        touched |= accounts.detach(connection, same_text["id"])
    account = _put(connection, same_text, result, {"key": key, "stamp": stamp, "digest": digest})
    touched |= accounts.attach(connection, account)
    if old and rulings.carry_over(connection, old, held(connection, account)):
        touched |= accounts.detach(connection, account) | accounts.attach(connection, account)
    accounts.refresh(connection, {each for each in touched if held(connection, each)})
    _cite(connection, account, _citation(key, result))
    return account


def set_aside(connection: Connection, row: Row, why: Literal["deleted", "withdrawn", "replaced"]) -> None:
    (went,) = connection.execute("SELECT coalesce(max(went), 0) + 1 FROM documents").fetchone()
    update(connection, "documents", row["document"], {"gone": why, "went": went})
    _settle(connection, row)


def restore(connection: Connection, key: str) -> Row:
    row = connection.execute(_BY_KEY.format("NOT"), (key,)).fetchone()
    if row is None:
        raise NotInArchive(f"the archive has no deleted document {key!r}")
    if present(connection, key):
        raise HybridIEError(f"another text now stands in the place of {row['source']}. Delete that one first.")
    update(connection, "documents", row["document"], {"gone": None, "went": None})
    _settle(connection, row)
    _cite(connection, row["id"], row["source"])
    return row


def purge(connection: Connection) -> int:
    """Erase the documents that have gone, but for those whose corrections a present one shows."""
    needed = (
        "SELECT corrections.account FROM corrections JOIN shown_corrections AS shown"
        " ON shown.correction = corrections.id JOIN held ON held.id = shown.account WHERE gone IS NULL"
    )
    rows = connection.execute(f"SELECT * FROM held WHERE gone NOT NULL AND id NOT IN ({needed})").fetchall()
    connection.execute("PRAGMA secure_delete = ON")
    for row in rows:
        _erase(connection, row)
    return len(rows)


def _replace(connection: Connection, old: Row) -> set[int]:
    if connection.execute("SELECT 1 FROM corrections WHERE account = ?", (old["id"],)).fetchone():
        set_aside(connection, old, "replaced")
        return set()
    return _erase(connection, old)


def _erase(connection: Connection, row: Row) -> set[int]:
    touched = accounts.detach(connection, row["id"])
    connection.execute("DELETE FROM documents WHERE id = ?", (row["document"],))
    return touched


def _settle(connection: Connection, row: Row) -> None:
    meetings.restate(connection, row["meeting"])
    accounts.refresh(connection, accounts.touched_by(connection, row["id"]))


def _put(connection: Connection, row: Row | None, result: Result, given: dict[str, str]) -> int:
    key, name = given["key"], result.id
    result = result.model_copy(update={"source": _citation(key, result)}).cited()
    result.warnings = [warning.replace(key, result.source) for warning in result.warnings]
    columns = {
        **given,
        **{"public_key": public_key(key), "name": name, "source": result.source, "status": result.status},
        **{"warnings": json.dumps(result.warnings), "gone": None, "went": None},
        "paged": "\f" in result.text or any(event.page for event in result.events),
    }
    if row:
        document, account = row["document"], row["id"]
        update(connection, "documents", document, columns)
    else:
        document = insert(connection, "documents", columns)
        account = insert(
            connection, "accounts", {"document": document, "draft": 0, "words": "", "rank": "", "votes": 0}
        )
    stored = zlib.compress(result.model_dump_json().encode())
    connection.execute("INSERT OR REPLACE INTO contents VALUES (?, ?)", (document, stored))
    return account


def _citation(key: str, result: Result) -> str:
    """A key that is neither a path nor an upload's is the name that the caller chose."""
    return key if cite_id(key) == key and "@" not in key else result.source


def _cite(connection: Connection, account: int, wanted: str) -> None:
    """Two runs may each name a file `ata.pdf`. The later gets a number, unless they say the same."""
    row = held(connection, account)
    taken = connection.execute(
        "SELECT source FROM held WHERE source >= ?1 AND source < ?1 || ' )' AND gone IS NULL AND words != ?2",
        (wanted, row["words"]),
    )
    update(connection, "documents", row["document"], {"source": unused(wanted, {source for (source,) in taken})})
