"""Ask the index for matters."""

import json
from sqlite3 import Connection

from hybrid_ie.archive.matters.history import histories
from hybrid_ie.archive.matters.naming import SEVERAL, Identity, identify_all
from hybrid_ie.archive.matters.records import Matter
from hybrid_ie.archive.queries.query import MATTER_COLUMNS, Selection, VoteQuery

# With the namesakes of other years, which may put a result in doubt.
_OF_NUMBERS = f"""
    AND events.id IN (SELECT id FROM events WHERE matter_number IN (SELECT value FROM json_each(:numbers)))
    AND accounts.id IN (SELECT account FROM events WHERE matter_number IN (SELECT value FROM json_each(:numbers)))
    AND is_wanted({MATTER_COLUMNS})
"""


def find_matters(connection: Connection, query: VoteQuery, offset: int, limit: int | None) -> list[Matter]:
    wanted = _latest(Selection(connection, query), None if limit is None else offset + limit)[offset:]
    of_any_year = {identity._replace(period="") for identity in wanted}

    def is_wanted(names: str, place: str | None, body: str | None, date: str | None) -> bool:
        return any(each._replace(period="") in of_any_year for each in identify_all(names, place, body, date))

    connection.create_function("is_wanted", 4, is_wanted)
    votes = Selection(connection, VoteQuery())
    votes.events += _OF_NUMBERS
    votes.values["numbers"] = json.dumps([SEVERAL, *(identity.number for identity in wanted)])
    matters = {matter.id: matter for matter in histories(votes.results(0, None))}
    return [matters[identity.id] for identity in wanted]


def _latest(selection: Selection, most: int | None) -> list[Identity]:
    """The matters of the selected votes, by the last of those votes."""
    found: dict[Identity, None] = {}
    rows = selection.connection.execute(
        f"SELECT {MATTER_COLUMNS} {selection.events}"
        " AND matter_number IS NOT NULL ORDER BY meetings.date DESC, source DESC, events.start DESC",
        selection.values,
    )
    for row in rows:
        if most is not None and len(found) >= most:
            break
        found |= dict.fromkeys(selection.matters_in(*row))
    rows.close()
    return list(found)[:most]
