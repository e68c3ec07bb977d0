"""Votes to check: those with a reason for review, and every contested one that nobody has checked."""

import zlib
from sqlite3 import Row

from hybrid_ie.archive.checking.records import Check, Found
from hybrid_ie.archive.matters.records import subject_of
from hybrid_ie.archive.queries.query import Selection
from hybrid_ie.core.messages import Coded
from hybrid_ie.core.result import Event

_WANTED = "AND (events.to_review OR (contested AND NOT checked))"
# The model's own doubt, or more if a rule has found a fault that the model cannot see.
_CHANCE = "max(1 - confidence, CASE WHEN events.to_review THEN 0.4 ELSE 0.05 END)"
#: Of misreporting a vote, against one on which all agreed.
HARM = """
    CASE WHEN contested THEN 10 ELSE 1 END
    * CASE WHEN events.kind = 'minutes' THEN 0.2 WHEN events.kind = 'procedure' OR follow_on THEN 0.5 ELSE 1 END
"""


def vote_checks(selection: Selection, most: int) -> Found:
    connection, wanted = selection.connection, f"{selection.events} {_WANTED}"
    (total,) = connection.execute(f"SELECT count(*) {wanted}", selection.values).fetchone()
    rows = connection.execute(
        f"SELECT events.id, events.start AS at, contested, round({_CHANCE} * {HARM}, 2) AS priority, key, source,"
        f" meetings.municipality, meetings.body, meetings.date {wanted} ORDER BY priority DESC, source, at LIMIT :most",
        selection.values | {"most": most},
    )
    return Found(total, [_check(selection, row) for row in rows.fetchall()])


def _check(selection: Selection, row: Row) -> Check:
    (stored,) = selection.connection.execute("SELECT json FROM event_details WHERE event = ?", (row["id"],)).fetchone()
    event = Event.model_validate_json(zlib.decompress(stored))
    reasons = [Coded(code=code) for code in ["contested_vote"] * row["contested"] + list(event.review)]
    return Check.model_validate(dict(row) | {"kind": "vote", "reasons": reasons, "about": subject_of(event)})
