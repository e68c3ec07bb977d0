"""Group accounts into meetings: those that record the same votes, and those that name the same meeting."""

from sqlite3 import Connection

from hybrid_ie.archive.storage.schema import insert

_FACTS = ("municipality", "body", "date", "number", "kind")
_BEST = "{0} = (SELECT {0} FROM held WHERE meeting = ?1 AND gone IS NULL AND {0} NOT NULL ORDER BY rank)"
_NEIGHBOURS = """
    SELECT meeting FROM copies JOIN accounts ON id = other WHERE account = ?1 AND meeting NOT NULL
    UNION SELECT * FROM (
        SELECT meeting FROM accounts WHERE label = (SELECT label FROM accounts WHERE id = ?1) AND meeting NOT NULL
        LIMIT 1
    )
    ORDER BY 1
"""


def join(connection: Connection, account: int) -> None:
    """Put an account in its meeting. It may show that two meetings were one."""
    meeting, *merged = [found for (found,) in connection.execute(_NEIGHBOURS, (account,))] or [None]
    meeting = meeting or insert(connection, "meetings", {"id": None})
    connection.execute("UPDATE accounts SET meeting = ? WHERE id = ?", (meeting, account))
    for other in merged:
        connection.execute("UPDATE accounts SET meeting = ? WHERE meeting = ?", (meeting, other))
        restate(connection, other)
    restate(connection, meeting)


def leave(connection: Connection, account: int, *, may_split: bool) -> None:
    """Take an account out of its meeting. `may_split` if it had copies, which only it may have held together."""
    (meeting,) = connection.execute("SELECT meeting FROM accounts WHERE id = ?", (account,)).fetchone()
    connection.execute("UPDATE accounts SET meeting = NULL WHERE id = ?", (account,))
    others = []
    if may_split:
        others = connection.execute("SELECT id FROM accounts WHERE meeting = ?", (meeting,)).fetchall()
        connection.execute("UPDATE accounts SET meeting = NULL WHERE meeting = ?", (meeting,))
    restate(connection, meeting)
    for (other,) in others:
        join(connection, other)


def restate(connection: Connection, meeting: int) -> None:
    """Bring its facts up to date, or drop it if it has no account."""
    unused = "DELETE FROM meetings WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM accounts WHERE meeting = ?1)"
    connection.execute(unused, (meeting,))
    connection.execute(f"UPDATE meetings SET {', '.join(map(_BEST.format, _FACTS))} WHERE id = ?1", (meeting,))
