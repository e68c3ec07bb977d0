"""Keep the index of votes in step with a corrected account."""

import zlib
from sqlite3 import Connection

from hybrid_ie.archive.councils.sittings import store_sitting
from hybrid_ie.archive.duplicates.counting import has_better_twin, left_out
from hybrid_ie.archive.holdings.reading import pages_of, read
from hybrid_ie.archive.holdings.stretches import shifted
from hybrid_ie.archive.matters.naming import SEVERAL, papers_of
from hybrid_ie.archive.names import first_numeral, plain
from hybrid_ie.archive.queries.contested import is_contested
from hybrid_ie.archive.queries.lineups import Lineups
from hybrid_ie.archive.storage.schema import insert
from hybrid_ie.core.result import Event, Meeting
from hybrid_ie.text.view import tidy


def index(connection: Connection, account: int) -> None:
    reading = read(connection, account)
    row, events = reading.row, reading.result.events
    is_present = not row["gone"]
    elsewhere = {vote.at for vote in left_out(connection, reading)} if is_present else set()
    counted = [event for event in events if is_present and row["start"] + event.voting.start not in elsewhere]
    is_copy = not counted if events else has_better_twin(connection, account)
    connection.execute(
        "UPDATE accounts SET events = ?, counted = ?, to_review = ?, is_copy = ? WHERE id = ?",
        (len(events), len(counted), sum(bool(event.review) for event in counted), is_present and is_copy, account),
    )
    connection.execute("DELETE FROM shown_corrections WHERE account = ?", (account,))
    connection.executemany(
        "INSERT INTO shown_corrections VALUES (?, ?, ?)",
        [(account, each.id, each.fits) for made in (reading.corrections, reading.meeting_corrections) for each in made],
    )
    meeting = shifted(reading.result.meeting or Meeting(), row["start"])
    connection.execute("INSERT OR REPLACE INTO account_details VALUES (?, ?)", (account, meeting.model_dump_json()))
    lineups = Lineups(connection, reading, store_sitting(connection, reading))
    lineups.store_attendance(pages_of(connection, reading))
    connection.execute("DELETE FROM events WHERE account = ?", (account,))
    for event in shifted(counted, row["start"]) if row["start"] else counted:
        indexed = insert(connection, "events", _columns(event) | {"account": account, "lineup": lineups.of(event)})
        details = zlib.compress(event.model_dump_json(exclude_defaults=True).encode())
        connection.execute("INSERT INTO event_details VALUES (?, ?)", (indexed, details))


def _matter_columns(event: Event) -> dict[str, object]:
    names = papers_of(event)
    number = SEVERAL if len(names) > 1 else first_numeral("".join(names))
    return {"matter": "\n".join(" ".join(name.split()) for name in names) or None, "matter_number": number}


def _columns(event: Event) -> dict[str, object]:
    return {
        **{name: getattr(event, name) for name in ("outcome", "kind", "confidence", "follow_on")},
        "start": event.voting.start,
        **_matter_columns(event),
        "contested": is_contested(event),
        "to_review": bool(event.review),
        "checked": bool(event.checked),
        "words": f" {plain(tidy(event.subject.text)) if event.subject else ''}",
    }
