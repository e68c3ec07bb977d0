"""Turn the index's rows back into results, with each person and meeting as the whole archive knows them."""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from sqlite3 import Connection, Row

from hybrid_ie.archive.councils.completion import with_facts
from hybrid_ie.core.result import Event, Meeting, Result

_PEOPLE = """
    SELECT {0}, position, people.id, people.name, people.person_id
    FROM {1} CROSS JOIN voters ON voters.id = voter CROSS JOIN people ON people.id = person
    WHERE {0} IN (SELECT {0} FROM answer)
"""


def answers(connection: Connection) -> Iterator[Result]:
    """From the temporary table `answer`. It ends the transaction."""
    seated, listed = _people(connection, "lineup", "seats"), _people(connection, "account", "attendees")
    connection.execute("CREATE TEMP TABLE cited (account INTEGER PRIMARY KEY, meeting TEXT)")
    connection.execute("INSERT INTO cited SELECT * FROM account_details WHERE account IN (SELECT account FROM answer)")
    # The answer is set aside, so that whoever takes their time over it keeps no writer waiting.
    connection.commit()
    rows = connection.execute("SELECT * FROM answer ORDER BY rowid")
    for account, group in groupby(rows, lambda row: row["account"]):
        votes = list(group)
        (stored,) = connection.execute("SELECT meeting FROM cited WHERE account = ?", (account,)).fetchone()
        yield Result(
            id=votes[0]["key"],
            source=votes[0]["source"],
            text="",
            status=votes[0]["status"],
            events=[_event(vote, seated[vote["lineup"]]) for vote in votes],
            meeting=_meeting(stored, votes[0], listed[account]),
        )


def _people(connection: Connection, key: str, table: str) -> dict[int, list[Row]]:
    found = defaultdict(list)
    for row in connection.execute(_PEOPLE.format(key, table)):
        found[row[0]].append(row)
    return found


def _meeting(stored: str, facts: Row, people: list[Row]) -> Meeting:
    meeting = with_facts(Meeting.model_validate_json(stored), dict(facts))
    meeting.archive_id, meeting.council_id = facts["public_id"], facts["council"]
    for _, position, *person in people:
        attendee = meeting.attendance[position]
        attendee.archive_id, attendee.name, attendee.person_id = person
    return meeting


def _event(vote: Row, people: list[Row]) -> Event:
    event = Event.model_validate_json(zlib.decompress(vote["json"]))
    for _, position, *person in people:
        voter = event.voters[position]
        voter.archive_id, voter.person, voter.person_id = person
    if vote["positions"]:
        event.voters = [event.voters[position] for position in sorted(json.loads(vote["positions"]))]
    return event
