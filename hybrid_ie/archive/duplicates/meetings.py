"""Group accounts into meetings: those that record the same votes, and those that name the same meeting."""

from sqlite3 import Connection

from hybrid_ie.archive.duplicates.identity import number_of
from hybrid_ie.archive.names import plain
from hybrid_ie.archive.storage.schema import insert
from hybrid_ie.core.result import Meeting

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
    """Mark it to have its facts settled again, or drop it if it has no account."""
    unused = "DELETE FROM meetings WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM accounts WHERE meeting = ?1)"
    connection.execute(unused, (meeting,))
    connection.execute("UPDATE meetings SET unsettled = TRUE WHERE id = ?", (meeting,))


def label_of(meeting: Meeting, text: str) -> str | None:
    """A day may have two meetings with no number, each with its final minute."""
    number = number_of(meeting, text)
    if not (meeting.municipality and meeting.date and (number or meeting.draft)):
        return None
    names = meeting.municipality.value, meeting.council, meeting.date.value, number, meeting.value("kind")
    return "|".join(map(plain, names))


def relabel(connection: Connection, account: int, label: str | None) -> None:
    """A corrected date, number or council may make it another meeting's."""
    if connection.execute(
        "UPDATE accounts SET label = ?2 WHERE id = ?1 AND label IS NOT ?2", (account, label)
    ).rowcount:
        leave(connection, account, may_split=True)
        join(connection, account)
