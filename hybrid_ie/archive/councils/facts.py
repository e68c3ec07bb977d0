"""A meeting's council, date and number: each from the best of its accounts that has it."""

from sqlite3 import Connection, Row

from hybrid_ie.archive.councils.rolls import Facts
from hybrid_ie.archive.names import short_digest, slug
from hybrid_ie.archive.storage.schema import update

_ACCOUNTS = """
    SELECT account, label, words, sittings.date, sittings.number, sittings.kind, corrected, is_list, council,
        councils.municipality, councils.body, councils.parish
    FROM accounts CROSS JOIN sittings ON account = accounts.id CROSS JOIN rolls ON rolls.id = roll
        CROSS JOIN circles ON circles.id = circle CROSS JOIN councils ON councils.id = council
    WHERE meeting = ? AND counts ORDER BY rank
"""
_COLUMNS = ("public_id", "council", "municipality", "body", "date", "number", "kind", "best", "list")


def restate_marked(connection: Connection) -> set[str]:
    """Returns the councils that they were or are of."""
    councils = set()
    for meeting, before in connection.execute("SELECT id, council FROM meetings WHERE unsettled").fetchall():
        accounts = connection.execute(_ACCOUNTS, (meeting,)).fetchall()
        update(connection, "meetings", meeting, _facts(accounts) if accounts else dict.fromkeys(_COLUMNS))
        councils |= {before, *(row["council"] for row in accounts)}
    return councils - {None}


def _facts(accounts: list[Row]) -> dict[str, object]:
    def best(fact: str) -> str | None:
        return max(accounts, key=lambda row: (fact in row["corrected"], row[fact] is not None))[fact]

    def is_placed(row: Row) -> tuple[bool, ...]:
        is_corrected = not set(Facts._fields).isdisjoint(row["corrected"].split())
        return is_corrected, bool(row["municipality"]), bool(row["body"]), row["is_list"]

    placed = max(accounts, key=is_placed)
    date, number = best("date"), best("number")
    # Two meetings of one day and number differ in their label or, if they have none, in their words.
    own = min((row["label"] for row in accounts if row["label"]), default=accounts[0]["words"])
    return {
        "public_id": f"{slug(' '.join(filter(None, (date, number))))}-{short_digest(placed['council'], own)}",
        "council": placed["council"],
        "municipality": placed["municipality"] or None,
        "body": Facts(body=placed["body"], parish=placed["parish"]).council,
        "date": date,
        "number": number,
        "kind": best("kind"),
        "best": accounts[0]["account"],
        "list": max(accounts, key=lambda row: ("attendance" in row["corrected"], row["is_list"]))["account"],
        "corrected": " ".join(sorted({name for row in accounts for name in row["corrected"].split()})),
    }
