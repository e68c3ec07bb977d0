"""Place an account among the others, and index again what a change to it touches."""

from bisect import bisect_right
from collections.abc import Iterable
from hashlib import sha256
from sqlite3 import Connection

from hybrid_ie.archive.duplicates import copies, identity, meetings
from hybrid_ie.archive.duplicates.same_votes import wordings
from hybrid_ie.archive.holdings.reading import extracted_account, held
from hybrid_ie.archive.names import words
from hybrid_ie.archive.queries.index import index
from hybrid_ie.archive.records import parse_correction
from hybrid_ie.archive.storage.schema import insert, update
from hybrid_ie.core.result import Meeting, Result
from hybrid_ie.text.view import View

_WORSE = "SELECT other FROM copies JOIN held ON id = other WHERE account = :id AND rank > :rank"


def lay_out(connection: Connection, document: int, starts: list[int]) -> list[int]:
    """Give a document an account at each start. Another model may part it elsewhere: corrections follow their votes."""
    had = dict(connection.execute("SELECT start, id FROM accounts WHERE document = ?", (document,)).fetchall())
    blank = {"document": document, "draft": 0, "words": "", "rank": "", "votes": 0}
    own = [had.pop(start, None) or insert(connection, "accounts", blank | {"start": start}) for start in starts]
    made = (
        "SELECT corrections.id, correction FROM accounts JOIN corrections ON account = accounts.id WHERE document = ?"
    )
    for number, correction in connection.execute(made, (document,)).fetchall():
        at = parse_correction(correction).at
        update(connection, "corrections", number, {"account": own[bisect_right(starts, at) - 1]})
    connection.executemany("DELETE FROM accounts WHERE id = ?", [(account,) for account in had.values()])
    return own


def attach(connection: Connection, account: int) -> set[int]:
    """Describe it from its document, and find its copies and its meeting. Returns the accounts to index."""
    row = held(connection, account)
    result = extracted_account(connection, row)
    meeting, view = result.meeting or Meeting(), View(result.text)
    letters = "".join(words(view.text))
    columns = {
        **{name: meeting.value(name) for name in ("municipality", "date", "number", "kind")},
        "body": meeting.council,
        "draft": meeting.draft is not None,
        "words": sha256((letters or row["key"]).encode()).hexdigest(),
        "label": meetings.label_of(meeting, result.text),
        "rank": _rank(result, meeting, row["paged"], len(letters))
        + row["key"]
        + f" {row['start']:08x}" * (row["start"] > 0),
        "votes": len(result.events),
    }
    update(connection, "accounts", account, columns)
    votes = wordings(view, result.events)
    identity.describe(connection, account, meeting, result.text, votes)
    copies.link(connection, held(connection, account), votes)
    meetings.join(connection, account)
    return touched_by(connection, account, is_arrival=True)


def detach(connection: Connection, account: int) -> set[int]:
    """Returns the accounts to index."""
    touched = touched_by(connection, account)
    meetings.leave(connection, account, may_split=copies.unlink(connection, account))
    return touched


def touched_by(connection: Connection, account: int, *, is_arrival: bool = False) -> set[int]:
    """The accounts whose votes or corrections depend on this one. An arrival changes nothing for a whole copy."""
    row = dict(held(connection, account))
    sql = _WORSE + " AND NOT is_copy" * is_arrival
    kinds = connection.execute("SELECT json_extract(correction, '$.kind') FROM corrections WHERE account = :id", row)
    made = {kind for (kind,) in kinds}
    is_ruled = connection.execute("SELECT 1 FROM rulings WHERE words = :words OR other = :words", row).fetchone()
    if made or is_ruled:
        sql = "SELECT other FROM copies WHERE account = :id"
    if "add" in made or is_ruled:  # what its copies hold then changes, and so what counts from theirs
        sql += f" UNION SELECT other FROM copies WHERE account IN ({sql})"
    return {account, *(other for (other,) in connection.execute(sql, row))}


def refresh(connection: Connection, touched: Iterable[int]) -> None:
    for account in sorted(touched):
        index(connection, account)


def _rank(result: Result, meeting: Meeting, paged: bool, letters: int) -> str:
    """Final before draft, whole before excerpt, read cleanly before not, and one with pages to cite."""
    faults = [
        meeting.draft is not None,
        result.status != "ok",
        -len(result.events),
        meeting.date is None,
        bool(result.warnings),
        not paged,
        -letters,
    ]
    return "".join(f"{0x80000000 + fault:08x}" for fault in faults)
