"""What one account says of its meeting, as corrected, in the form that councils and people are settled from."""

import re
from sqlite3 import Connection

from hybrid_ie.archive.councils.rolls import store_roll
from hybrid_ie.archive.duplicates import meetings
from hybrid_ie.archive.holdings.reading import Reading
from hybrid_ie.archive.storage.schema import insert
from hybrid_ie.core.result import Meeting

_YEAR_AFTER = re.compile(r"(?: ?/ ?)((?:19|20)?\d\d)(?!\d)")


def store_sitting(connection: Connection, reading: Reading) -> int:
    """Returns its circle. Only a change marks anything as unsettled."""
    row, result = reading.row, reading.told
    meeting = result.meeting or Meeting()
    roll, circle = store_roll(connection, reading)
    year = _YEAR_AFTER.match(result.text, meeting.number.end) if meeting.number and meeting.number.text else None
    two_dates = (each.values for each in result.warning_codes if each.code == "two_dates")
    columns = {
        **{name: meeting.value(name) for name in ("date", "number", "kind")},
        "account": row["id"],
        "roll": roll,
        # A person who adds a vote to what was taken for no minute has the last word.
        "counts": not row["gone"] and bool(reading.result.events or (row["status"] != "failed" and row["is_minute"])),
        "year": year and year[1],
        "brazilian": meeting.brazilian,
        "dates_differ": any(values["used"] == meeting.value("date") for values in two_dates),
        "corrected": " ".join(sorted(reading.corrected)),
        "completion": reading.completion.stored(),
    }
    before = connection.execute("SELECT * FROM sittings WHERE account = ?", (row["id"],)).fetchone()
    if before is None or dict(before) != columns:
        connection.execute("DELETE FROM sittings WHERE account = ?", (row["id"],))
        insert(connection, "sittings", columns)
        meetings.restate(connection, row["meeting"])
    meetings.relabel(connection, row["id"], meetings.label_of(meeting, result.text))
    return circle
