"""Bring what is known of councils and people up to date. Storing only marks it, so a long run pays once."""

import json
from sqlite3 import Connection

from hybrid_ie.archive.councils.doubts import doubt_meetings
from hybrid_ie.archive.councils.facts import restate_marked
from hybrid_ie.archive.councils.grouping import Circle, Grouping
from hybrid_ie.archive.councils.lessons import Lessons
from hybrid_ie.archive.councils.rolls import Facts, parse_mentions
from hybrid_ie.archive.people import register
from hybrid_ie.archive.people.evidence import Evidence, Roll
from hybrid_ie.archive.people.membership import Membership
from hybrid_ie.archive.people.rulings import rulings
from hybrid_ie.archive.queries.index import index

_ROLLS_IN_USE = """
    SELECT circle, municipality, body, parish, members, is_list, count(DISTINCT meeting) AS meetings,
        group_concat(DISTINCT substr(sittings.date, 1, 7)) AS months
    FROM sittings CROSS JOIN rolls ON rolls.id = roll CROSS JOIN circles ON circles.id = circle
        CROSS JOIN (SELECT id, meeting FROM accounts) AS accounts ON accounts.id = account
    WHERE counts GROUP BY roll
"""
_SITTINGS = """
    SELECT account, roll, completion, brazilian, meeting, coalesce(meetings.date, '') AS day
    FROM circles CROSS JOIN rolls ON circle = circles.id CROSS JOIN sittings ON roll = rolls.id
        CROSS JOIN accounts ON accounts.id = sittings.account CROSS JOIN meetings ON meetings.id = meeting
    WHERE circles.council = ? AND counts
"""
_MARK_MEETINGS = """
    UPDATE meetings SET unsettled = TRUE WHERE id IN (
        SELECT meeting FROM rolls CROSS JOIN sittings ON roll = rolls.id CROSS JOIN accounts ON accounts.id = account
        WHERE circle = ?
    )
"""


def is_settled(connection: Connection) -> bool:
    marked = "SELECT 1 FROM circles WHERE unsettled UNION ALL SELECT 1 FROM meetings WHERE unsettled"
    return connection.execute(marked).fetchone() is None


def settle(connection: Connection) -> None:
    if is_settled(connection):
        return
    changed = _regroup(connection)
    changed |= {council for (council,) in connection.execute("SELECT council FROM circles WHERE unsettled")}
    changed |= restate_marked(connection)
    for council in sorted(changed - {None}):
        _settle_council(connection, council)
    connection.execute("UPDATE circles SET unsettled = FALSE WHERE unsettled")
    connection.execute("UPDATE meetings SET unsettled = FALSE WHERE unsettled")


def _regroup(connection: Connection) -> set[str]:
    """Give each circle its council, and mark those that change. Returns the councils that they have left."""
    circles: dict[int, Circle] = {}
    for number, municipality, body, parish, members, is_list, count, months in connection.execute(_ROLLS_IN_USE):
        circle = circles.setdefault(number, Circle(number, Facts(municipality, body, parish)))
        circle.is_list |= is_list
        circle.rolls.add(tuple(tuple(name.split()) for name in members.splitlines()))
        circle.months.update(months.split(",") if months else ())
        circle.meetings += count
    councils: dict[str, tuple[object, ...]] = {}
    placed: dict[int, str] = {}
    for group in Grouping(circles.values()).groups:
        council = group.id
        councils[council] = max(councils.get(council, ()), (*group.facts, group.differs))
        placed |= {circle.id: council for circle in group.circles}
    before = {row[0]: row[1:] for row in connection.execute("SELECT * FROM councils")}
    touched = {council for council in before.keys() | councils.keys() if before.get(council) != councils.get(council)}
    left = set()
    for circle_id, council in connection.execute("SELECT id, council FROM circles").fetchall():
        if placed.get(circle_id) != council or council in touched:
            left.add(council)
            connection.execute(
                "UPDATE circles SET council = ?, unsettled = TRUE WHERE id = ?", (placed.get(circle_id), circle_id)
            )
            connection.execute(_MARK_MEETINGS, (circle_id,))
    for council in touched:
        connection.execute("DELETE FROM councils WHERE id = ?", (council,))
        if council in councils:
            connection.execute("INSERT INTO councils VALUES (?, ?, ?, ?, ?)", (council, *councils[council]))
    return left


def _settle_council(connection: Connection, council: str) -> None:
    found = connection.execute("SELECT municipality, body, parish FROM councils WHERE id = ?", (council,)).fetchone()
    if found is None:
        return
    facts, sittings = Facts(*found), connection.execute(_SITTINGS, (council,)).fetchall()
    stored = "SELECT id, mentions FROM rolls WHERE id IN (SELECT value FROM json_each(?))"
    wanted = json.dumps(list({roll for _, roll, *_ in sittings}))
    rolls = {number: Roll.of(parse_mentions(mentions)) for number, mentions in connection.execute(stored, (wanted,))}
    in_brazil = 0
    for _, roll, _, is_brazilian, meeting, day in sittings:
        rolls[roll].dates[meeting] = day
        in_brazil += is_brazilian
    evidence = Evidence(list(rolls.values()), brazilian=2 * in_brazil > len(sittings))
    membership = Membership(council, facts, evidence, rulings(connection, facts.municipality, facts.council))
    lessons = Lessons(membership)
    for account, roll, before, _, _, day in sittings:
        if (completion := lessons.completion(rolls[roll], day)) != before:
            connection.execute("UPDATE sittings SET completion = ? WHERE account = ?", (completion, account))
            index(connection, account)
    register.write(connection, membership)
    doubt_meetings(connection, council, rolls, lessons)
