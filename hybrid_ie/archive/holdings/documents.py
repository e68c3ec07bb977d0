"""Store an archive's documents, set them aside and bring them back, within a transaction."""

import zlib
from hashlib import sha256
from itertools import product
from sqlite3 import Connection, Row
from typing import Literal

from hybrid_ie.archive.duplicates import meetings, rulings
from hybrid_ie.archive.holdings import accounts
from hybrid_ie.archive.holdings.reading import accounts_of, held
from hybrid_ie.archive.holdings.stretches import starts_of
from hybrid_ie.archive.records import NotInArchive, public_key
from hybrid_ie.archive.storage.schema import insert, update
from hybrid_ie.core.citing import cite_id, unused
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.messages import reworded, say
from hybrid_ie.core.result import Result

# A document's first account stands for it.
_BY_KEY = "SELECT * FROM held WHERE (key = ?1 OR public_key = ?1) AND start = 0 AND gone IS {} NULL ORDER BY went DESC"


def present(connection: Connection, key: str) -> Row | None:
    return connection.execute(_BY_KEY.format(""), (key,)).fetchone()


def find(connection: Connection, key: str) -> Row:
    if row := present(connection, key):
        return row
    raise NotInArchive(say("no_such_document", key=key))


def write(connection: Connection, key: str, result: Result, stamp: str) -> int:
    """Returns its first account. A text that it replaces is kept as long as corrections count in it."""
    digest = sha256(result.text.encode()).hexdigest()
    old = present(connection, key)
    old_accounts = accounts_of(connection, old["document"]) if old else []
    same_text = connection.execute("SELECT id FROM documents WHERE key = ? AND digest = ?", (key, digest)).fetchone()
    document = same_text["id"] if same_text else None
    touched = _replace(connection, old) if old and old["document"] != document else set()
    if document:
        touched |= _detach(connection, document)
    document = _put(connection, document, result, {"key": key, "stamp": stamp, "digest": digest})
    own = accounts.lay_out(connection, document, starts_of(result))
    for account in own:
        touched |= accounts.attach(connection, account)
    for earlier, row in product(old_accounts, accounts_of(connection, document)):
        if rulings.carry_over(connection, earlier, row):
            touched |= accounts.detach(connection, row["id"]) | accounts.attach(connection, row["id"])
    accounts.refresh(connection, {each for each in touched if held(connection, each)})
    _cite(connection, own[0], _citation(key, result))
    return own[0]


def set_aside(connection: Connection, row: Row, why: Literal["deleted", "withdrawn", "replaced"]) -> None:
    (went,) = connection.execute("SELECT coalesce(max(went), 0) + 1 FROM documents").fetchone()
    update(connection, "documents", row["document"], {"gone": why, "went": went})
    _settle(connection, row)


def restore(connection: Connection, key: str) -> Row:
    row = connection.execute(_BY_KEY.format("NOT"), (key,)).fetchone()
    if row is None:
        raise NotInArchive(say("no_such_deleted_document", key=key))
    if present(connection, key):
        raise HybridIEError(say("place_taken", source=row["source"]))
    update(connection, "documents", row["document"], {"gone": None, "went": None})
    _settle(connection, row)
    _cite(connection, row["id"], row["source"])
    return row


def purge(connection: Connection) -> int:
    """Erase the documents that have gone, but for those whose corrections a present one shows."""
    needed = (
        "SELECT made_on.document FROM corrections JOIN accounts AS made_on ON made_on.id = corrections.account"
        " JOIN shown_corrections AS shown"
        " ON shown.correction = corrections.id JOIN held ON held.id = shown.account WHERE gone IS NULL"
    )
    gone = "SELECT * FROM held WHERE gone NOT NULL AND start = 0"
    rows = connection.execute(f"{gone} AND document NOT IN ({needed})").fetchall()
    connection.execute("PRAGMA secure_delete = ON")
    for row in rows:
        _erase(connection, row)
    connection.execute("DELETE FROM rolls WHERE id NOT IN (SELECT roll FROM sittings)")
    return len(rows)


def _replace(connection: Connection, old: Row) -> set[int]:
    corrected = "SELECT 1 FROM accounts JOIN corrections ON account = accounts.id WHERE document = ?"
    if connection.execute(corrected, (old["document"],)).fetchone():
        set_aside(connection, old, "replaced")
        return set()
    return _erase(connection, old)


def _erase(connection: Connection, row: Row) -> set[int]:
    touched = _detach(connection, row["document"])
    connection.execute("DELETE FROM documents WHERE id = ?", (row["document"],))
    return touched


def _detach(connection: Connection, document: int) -> set[int]:
    return {each for row in accounts_of(connection, document) for each in accounts.detach(connection, row["id"])}


def _settle(connection: Connection, row: Row) -> None:
    touched = set()
    for account in accounts_of(connection, row["document"]):
        meetings.restate(connection, account["meeting"])
        touched |= accounts.touched_by(connection, account["id"])
    accounts.refresh(connection, touched)


def _put(connection: Connection, document: int | None, result: Result, given: dict[str, str]) -> int:
    key, name = given["key"], result.id
    result = result.model_copy(update={"source": _citation(key, result)}).cited()
    result.warnings = [reworded(warning, warning.replace(key, result.source)) for warning in result.warnings]
    columns = {
        **given,
        **{"public_key": public_key(key), "name": name, "source": result.source, "status": result.status},
        **{"warnings": result.model_dump_json(include={"warnings", "warning_codes"}), "gone": None, "went": None},
        "paged": "\f" in result.text or any(event.page for event in result.events),
        "is_minute": result.is_minute,
        "stretches": len(starts_of(result)),
    }
    if document:
        update(connection, "documents", document, columns)
    else:
        document = insert(connection, "documents", columns)
    stored = zlib.compress(result.model_dump_json().encode())
    connection.execute("INSERT OR REPLACE INTO contents VALUES (?, ?)", (document, stored))
    return document


def _citation(key: str, result: Result) -> str:
    """A key that is neither a path nor an upload's is the name that the caller chose."""
    return key if cite_id(key) == key and "@" not in key else result.source


def _cite(connection: Connection, account: int, wanted: str) -> None:
    """Two runs may each name a file `ata.pdf`. The later gets a number, unless they say the same."""
    row = held(connection, account)
    taken = connection.execute(
        "SELECT source FROM held WHERE source >= ?1 AND source < ?1 || ' )' AND gone IS NULL"
        " AND start = 0 AND words != ?2",
        (wanted, row["words"]),
    )
    update(connection, "documents", row["document"], {"source": unused(wanted, {source for (source,) in taken})})
