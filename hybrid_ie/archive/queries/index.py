"""Keep the index of votes in step with a corrected account."""

import zlib
from functools import cache
from hashlib import sha256
from sqlite3 import Connection
from typing import cast

from hybrid_ie.archive.duplicates.counting import has_better_twin, left_out
from hybrid_ie.archive.holdings.reading import read
from hybrid_ie.archive.holdings.stretches import shifted
from hybrid_ie.archive.names import first_numeral, plain
from hybrid_ie.archive.queries.contested import is_contested
from hybrid_ie.archive.storage.schema import insert
from hybrid_ie.core.result import Event
from hybrid_ie.text.view import tidy

Seat = tuple[str, str, str, bool, str, bool, bool]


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
        [(account, correction.id, correction.fits) for correction in reading.corrections],
    )

    @cache
    def lineup(seats: tuple[Seat, ...]) -> int:
        return _lineup(connection, (row["municipality"] or "", row["body"] or ""), seats)

    connection.execute("DELETE FROM events WHERE account = ?", (account,))
    for event in shifted(counted, row["start"]) if row["start"] else counted:
        indexed = insert(connection, "events", _columns(event) | {"account": account, "lineup": lineup(_seats(event))})
        details = zlib.compress(event.model_dump_json(exclude_defaults=True).encode())
        connection.execute("INSERT INTO event_details VALUES (?, ?)", (indexed, details))


def _columns(event: Event) -> dict[str, object]:
    matter = event.matter.value if event.matter else None
    return {
        **{name: getattr(event, name) for name in ("outcome", "kind", "confidence", "follow_on")},
        "start": event.voting.start,
        "matter": matter,
        "matter_number": first_numeral(matter or ""),
        "contested": is_contested(event),
        "to_review": bool(event.review),
        "checked": bool(event.checked),
        "words": f" {plain(tidy(event.subject.text)) if event.subject else ''}",
    }


def _seats(event: Event) -> tuple[Seat, ...]:
    return tuple(
        (
            voter.person or tidy(voter.text),
            voter.person_id or "",
            voter.party or "",
            voter.person is not None,
            voter.stance,
            voter.inferred,
            voter.expanded,
        )
        for voter in event.voters
    )


def _lineup(connection: Connection, council: tuple[str, str], seats: tuple[Seat, ...]) -> int:
    digest = sha256(repr((council, seats)).encode()).digest()
    if known := connection.execute("SELECT id FROM lineups WHERE digest = ?", (digest,)).fetchone():
        return known[0]
    lineup = cast(int, connection.execute("INSERT INTO lineups VALUES (NULL, ?)", (digest,)).lastrowid)
    for position, seat in enumerate(seats):
        person = (*council, *seat[:4])
        connection.execute("INSERT OR IGNORE INTO voters VALUES (NULL, ?, ?, ?, ?, ?, ?)", person)
        (voter,) = connection.execute(
            "SELECT id FROM voters WHERE (municipality, body, name, person_id, party, resolved) = (?, ?, ?, ?, ?, ?)",
            person,
        ).fetchone()
        connection.execute("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)", (lineup, position, voter, *seat[4:]))
    return lineup
