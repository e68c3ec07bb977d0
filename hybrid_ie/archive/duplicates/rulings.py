"""A person's word on what is a copy of what."""

from sqlite3 import Connection, Row

from hybrid_ie.archive.holdings import accounts
from hybrid_ie.archive.holdings.reading import accounts_of
from hybrid_ie.archive.records import Verdict
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.messages import say

_EITHER_WAY = "DELETE FROM rulings WHERE (words, other) IN (VALUES (?1, ?2), (?2, ?1))"


def rule(connection: Connection, row: Row, verdict: Verdict, other: Row | None) -> None:
    """It holds for each account of the row's document."""
    if other and other["id"] == row["id"]:
        raise HybridIEError(say("same_document"))
    if verdict == "copy" and other is None:
        raise HybridIEError(say("original_missing"))
    mine = accounts_of(connection, row["document"])
    if other is None:
        for account in [each for each in mine if _bound_to(connection, each, verdict)] or [row]:
            _rule(connection, account, verdict, None)
    else:
        theirs = accounts_of(connection, other["document"])
        for account in mine:
            _rule(connection, account, verdict, _counterpart(connection, account, theirs))


def _counterpart(connection: Connection, row: Row, others: list[Row]) -> Row:
    ruled = _bound_to(connection, row, "auto")
    return max(
        others, key=lambda each: [each["words"] in ruled, *(each[name] == row[name] for name in ("meeting", "date"))]
    )


def _rule(connection: Connection, row: Row, verdict: Verdict, other: Row | None) -> None:
    mine = row["words"]
    others = {other["words"]} if other else _bound_to(connection, row, verdict)
    if verdict == "apart" and not others:
        raise HybridIEError(say("no_copies", source=row["source"]))
    if verdict == "copy" and other:
        # The original is then nobody's copy, so that no ring of rulings can leave every one of them out.
        undone = "SELECT other FROM rulings WHERE words IN (?, ?) AND verdict = 'copy'"
        others |= {words for (words,) in connection.execute(undone, (mine, other["words"]))}
    concerned = [each for words in {mine, *others} for each in _with_words(connection, words)]
    touched = {each for account in concerned for each in accounts.detach(connection, account)}
    if verdict == "copy" and other:
        connection.execute("DELETE FROM rulings WHERE words IN (?, ?) AND verdict = 'copy'", (mine, other["words"]))
        others = {other["words"]}
    for words in others:
        connection.execute(_EITHER_WAY, (mine, words))
        if verdict == "apart" or (verdict == "copy" and words != mine):
            connection.execute("INSERT INTO rulings VALUES (?, ?, ?)", (mine, words, verdict))
    for account in concerned:
        touched |= accounts.detach(connection, account) | accounts.attach(connection, account)
    accounts.refresh(connection, touched)


def carry_over(connection: Connection, old: Row, new: Row) -> bool:
    """Let a new text of the same meeting, under the same key, inherit the rulings. Returns whether there were any."""
    if any(old[fact] != new[fact] for fact in ("municipality", "date", "number")) or _is_ruled(connection, new):
        return False
    inherited = connection.execute(
        "INSERT OR IGNORE INTO rulings SELECT ?2, other, verdict FROM rulings WHERE words = ?1"
        " UNION SELECT words, ?2, verdict FROM rulings WHERE other = ?1",
        (old["words"], new["words"]),
    )
    return inherited.rowcount > 0


def _is_ruled(connection: Connection, row: Row) -> bool:
    return bool(connection.execute("SELECT 1 FROM rulings WHERE ? IN (words, other)", (row["words"],)).fetchone())


def _bound_to(connection: Connection, row: Row, verdict: Verdict) -> set[str]:
    """The words of those that it has a ruling with or, to set it apart, of its copies."""
    ruled = "SELECT other FROM rulings WHERE words = :words UNION SELECT words FROM rulings WHERE other = :words"
    linked = "SELECT words FROM copies JOIN held ON id = other WHERE account = :id AND gone IS NULL"
    found = {words for (words,) in connection.execute(ruled if verdict == "auto" else linked, dict(row))}
    # A second file with its very words stays its copy, unless that is all that the person can mean.
    return found if verdict == "auto" else found - {row["words"]} or found


def _with_words(connection: Connection, words: str) -> list[int]:
    return [account for (account,) in connection.execute("SELECT id FROM accounts WHERE words = ?", (words,))]
