"""Store a council's people, and say whose each indexed voter is."""

from sqlite3 import Connection

from hybrid_ie.archive.names import name_key, plain, short_digest
from hybrid_ie.archive.people.membership import Membership
from hybrid_ie.archive.people.records import Person
from hybrid_ie.archive.records import NotInArchive
from hybrid_ie.core.messages import say
from hybrid_ie.portuguese.name_forms import is_given_name
from hybrid_ie.record.people.wording import read_wording

_VOTERS = """
    SELECT json_group_array(voters.id), person, name, called, person_id, party, resolved
    FROM circles CROSS JOIN voters ON circle = circles.id WHERE council = ? GROUP BY 2, 3, 4, 5, 6, 7
"""


def write(connection: Connection, membership: Membership) -> None:
    """Only what has changed."""
    _write_people(connection, membership)
    _place_voters(connection, membership)


def _write_people(connection: Connection, membership: Membership) -> None:
    now = {person.model_dump_json(): person for person in membership.people}
    stored = dict(connection.execute("SELECT json, id FROM people WHERE council = ?", (membership.council,)).fetchall())
    connection.executemany("DELETE FROM people WHERE id = ?", [(stored[each],) for each in stored.keys() - now.keys()])
    for as_json, person in (each for each in now.items() if each[0] not in stored):
        columns = (person.id, person.council, person.name, person.person_id, as_json)
        connection.execute("INSERT INTO people VALUES (?, ?, ?, ?, ?)", columns)
        ids = [(each, person.id) for each in (person.id, *person.former_ids)]
        connection.executemany("INSERT OR IGNORE INTO person_ids VALUES (?, ?)", ids)
        connection.executemany(
            "INSERT INTO spellings VALUES (?, ?)", [(person.id, each.name) for each in person.spellings]
        )


def _place_voters(connection: Connection, membership: Membership) -> None:
    written = connection.execute(_VOTERS, (membership.council,)).fetchall()
    for voters, before, name, called, person_id, party, resolved in written:
        known = membership.find(called, person_id, party)
        row = known.id if known else _as_written(name, person_id, bool(resolved or party), membership)
        if row != before:
            connection.execute(
                "UPDATE voters SET person = ? WHERE id IN (SELECT value FROM json_each(?))", (row, voters)
            )


def people(connection: Connection) -> list[Person]:
    found = [Person.model_validate_json(stored) for (stored,) in connection.execute("SELECT json FROM people")]
    return sorted(
        found, key=lambda each: (plain(each.municipality), plain(each.body), each.council, plain(each.name), each.id)
    )


def person(connection: Connection, wanted: str) -> Person:
    found = connection.execute(
        "SELECT json FROM person_ids JOIN people ON people.id = person WHERE person_ids.id = ?", (wanted,)
    )
    if row := found.fetchone():
        return Person.model_validate_json(row["json"])
    raise NotInArchive(say("no_such_person", id=wanted))


def _as_written(name: str, person_id: str, is_placed: bool, membership: Membership) -> str | None:
    """The id of a row that is no known person's. The words may be a private person's name, so it does not show them."""
    has_row = is_placed or not membership.people or _may_be_members(name, membership)
    return f"as-written-{short_digest(membership.council, plain(name), person_id)}" if has_row else None


def _may_be_members(written: str, membership: Membership) -> bool:
    """Words that name no office, party or person, where the members are known, were misread as a voter."""
    wording = read_wording(written, membership.facts.body or None)
    is_named = any(is_given_name(word) for name in wording.names for word in name_key(name)[:1])
    is_short = any(len(name_key(name)) == 1 for name in wording.names)
    return bool(wording.roles or wording.parties or wording.number or not wording.names or is_named or is_short)
