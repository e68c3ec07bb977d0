"""Bring an archive of an earlier schema up to date, within a transaction. What is derived is made afresh."""

import zlib
from collections import Counter
from pathlib import Path
from sqlite3 import Connection

from hybrid_ie.archive.holdings import accounts, documents
from hybrid_ie.archive.records import Correction
from hybrid_ie.archive.storage.schema import create_tables, insert
from hybrid_ie.core.citing import cite_id, name_to_show
from hybrid_ie.core.result import Result

_SET_ASIDE = {
    "old_documents": "SELECT key, name, stamp, result FROM documents JOIN contents ON document = id ORDER BY key",
    "old_corrections": "SELECT id, key, text AS digest, correction FROM corrections",
    "old_texts": "SELECT * FROM corrected_texts",
}
_KEPT_FROM_2 = {
    "documents": "id, key, public_key, name, source, stamp, digest, status, warnings, paged, is_minute,"
    " stretches, gone, went",
    "contents": "document, result",
    "accounts": "id, document, start, draft, words, rank, votes",
    "corrections": "id, account, correction",
    "rulings": "words, other, verdict",
}


def migrate_from_3(connection: Connection) -> None:
    """Its index held only the first paper of each vote, and a corrected vote's gaps as they were read."""
    accounts.refresh(connection, _every_account(connection))


def migrate_from_2(connection: Connection) -> None:
    _start_afresh(connection, {f"old_{table}": f"SELECT {kept} FROM {table}" for table, kept in _KEPT_FROM_2.items()})
    for table, kept in _KEPT_FROM_2.items():
        connection.execute(f"INSERT INTO {table} ({kept}) SELECT * FROM old_{table}")
    connection.execute("UPDATE accounts SET words = ''")  # a ruling must find only those that are attached
    every = _every_account(connection)
    for account in every:
        accounts.attach(connection, account)
    accounts.refresh(connection, every)


def migrate_from_1(connection: Connection) -> None:
    _start_afresh(connection, _SET_ASIDE)
    sources = _citations(dict(connection.execute("SELECT key, name FROM old_documents").fetchall()))
    corrected = {key for (key,) in connection.execute("SELECT key FROM old_corrections")}
    for key, name, stamp, stored in connection.execute("SELECT * FROM old_documents"):
        result = Result.model_validate_json(zlib.decompress(stored))
        result.source = sources[key]
        # The warning of a JSONL line that failed names its file, which its id does not.
        result.warnings = [_without_path(warning, name) for warning in result.warnings]
        if key in corrected:
            _carry_corrections(connection, key, result)
        documents.write(connection, key, result, stamp)


def _every_account(connection: Connection) -> list[int]:
    return [account for (account,) in connection.execute("SELECT id FROM accounts ORDER BY id")]


def _start_afresh(connection: Connection, set_aside: dict[str, str]) -> None:
    for table, query in set_aside.items():
        connection.execute(f"CREATE TEMP TABLE {table} AS {query}")
    connection.execute("PRAGMA defer_foreign_keys = ON")
    made = "SELECT type, name FROM sqlite_master WHERE type IN ('table', 'view') AND name != 'sqlite_sequence'"
    for kind, name in connection.execute(f"{made} ORDER BY rowid DESC").fetchall():
        connection.execute(f'DROP {kind} "{name}"')
    create_tables(connection)


def _carry_corrections(connection: Connection, key: str, result: Result) -> None:
    """Store each text that was corrected under this key, with its corrections. The next one then replaces it."""
    texts = "SELECT * FROM old_texts WHERE digest IN (SELECT digest FROM old_corrections WHERE key = ?)"
    for digest, text in connection.execute(texts, (key,)).fetchall():
        made = connection.execute(
            "SELECT id, correction FROM old_corrections WHERE (key, digest) = (?, ?) ORDER BY id", (key, digest)
        ).fetchall()
        version = result
        if text != result.text:
            seen = [Correction.model_validate_json(correction).before for _, correction in made]
            votes = {vote.voting.start: vote for vote in seen if vote and not vote.checked}
            events = [votes[start] for start in sorted(votes)]
            version = Result(id=result.id, source=result.source, text=text, events=events, meeting=result.meeting)
        account = documents.write(connection, key, version, "")
        for number, correction in made:
            insert(connection, "corrections", {"id": number, "account": account, "correction": correction})
        accounts.refresh(connection, accounts.touched_by(connection, account))


def _citations(names: dict[str, str]) -> dict[str, str]:
    """The folder that was named is not known. So each is cited by its name, with its folder where that parts it."""
    # A file's name was its path as typed, which may pass through a home folder. A line of JSONL has its own id.
    short = {key: cite_id(key if Path(key).name == Path(name).name else name) for key, name in names.items()}
    long = {key: f"{name_to_show(Path(key).parent)}/{name}".lstrip("/") for key, name in short.items()}
    uses = Counter(short.values())
    return {key: name if uses[name] == 1 else long[key] for key, name in short.items()}


def _without_path(warning: str, name: str) -> str:
    named, colon, rest = warning.partition(": ")
    return warning if named == name or not colon else f"{cite_id(named)}: {rest}"
