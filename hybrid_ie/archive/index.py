"""Keep the index of votes in step with a corrected document."""

import zlib
from functools import cache
from hashlib import sha256
from sqlite3 import Connection
from typing import cast

from hybrid_ie.archive.names import plain
from hybrid_ie.archive.records import StoredDocument
from hybrid_ie.core.result import Event
from hybrid_ie.text.view import tidy

Seat = tuple[str, str, str, bool, str, bool, bool]


def index(connection: Connection, stored: StoredDocument) -> None:
    summary, events = stored.summary, stored.result.events
    (document,) = connection.execute("SELECT id FROM documents WHERE key = ?", (summary.key,)).fetchone()
    connection.execute(
        "UPDATE documents SET events = ?, to_review = ?, unfit_corrections = ? WHERE id = ?",
        (
            len(events),
            sum(bool(event.review) for event in events),
            sum(not correction.fits for correction in stored.corrections),
            document,
        ),
    )
    connection.execute("DELETE FROM events WHERE document = ?", (document,))
    if summary.duplicate_of:
        return

    @cache
    def lineup(seats: tuple[Seat, ...]) -> int:
        return _lineup(connection, (summary.municipality or "", summary.body or ""), seats)

    for event in events:
        subject = plain(tidy(event.subject.text)) if event.subject else ""
        flags = (_contested(event), bool(event.review), event.follow_on)
        row = connection.execute(
            "INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            (document, lineup(_seats(event)), event.outcome, *flags, f" {subject}"),
        )
        details = zlib.compress(event.model_dump_json(exclude_defaults=True).encode())
        connection.execute("INSERT INTO event_details VALUES (?, ?)", (row.lastrowid, details))


def _contested(event: Event) -> bool:
    """Whether the text shows that not everyone took the same side."""
    sides = {voter.stance for voter in event.voters if voter.stance != "absent"}
    dissent = any(count for side, count in event.counts.items() if side != "favor") or bool(sides - {"favor"})
    return event.counting == "majority" or bool(event.casting_vote) or (dissent and event.counting != "unanimity")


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
