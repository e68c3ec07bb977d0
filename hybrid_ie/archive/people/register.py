"""Store a council's people, and say whose each indexed voter is."""

from functools import cache
from sqlite3 import Connection

from hybrid_ie.archive.names import name_key, plain, short_digest
from hybrid_ie.archive.people.membership import Membership
from hybrid_ie.archive.people.records import Person
from hybrid_ie.archive.records import NotInArchive
from hybrid_ie.core.messages import say
from hybrid_ie.portuguese.name_forms import is_given_name
from hybrid_ie.record.people.wording import read_wording

_VOTERS = """
    SELECT voters.id, person, name, called, person_id, party, resolved
    FROM circles CROSS JOIN voters ON circle = circles.id WHERE council = ?
"""


def write(connection: Connection, membership: Membership) -> None:
    connection.execute("DELETE FROM people WHERE council = ?", (membership.council,))
    for person in membership.people:
        columns = (person.id, person.council, person.name, person.person_id, person.model_dump_json())
        connection.execute("INSERT INTO people VALUES (?, ?, ?, ?, ?)", columns)
        ids = [(each, person.id) for each in (person.id, *person.former_ids)]
        connection.executemany("INSERT OR IGNORE INTO person_ids VALUES (?, ?)", ids)
        connection.executemany(
            "INSERT INTO spellings VALUES (?, ?)", [(person.id, each.name) for each in person.spellings]
        )

    @cache
    def row_of(name: str, called: str, person_id: str, party: str, resolved: bool) -> str | None:
        if person := membership.find(called, person_id, party):
            return person.id
        has_row = resolved or party or not membership.people or _may_be_members(name, membership)
        # The words may be a private person's name, so the id does not show them.
        return f"as-written-{short_digest(membership.council, plain(name), person_id)}" if has_row else None

    for voter, before, *written in connection.execute(_VOTERS, (membership.council,)).fetchall():
        if (row := row_of(*written)) != before:
            connection.execute("UPDATE voters SET person = ? WHERE id = ?", (row, voter))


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


def _may_be_members(written: str, membership: Membership) -> bool:
    """Words that name no office, party or person, where the members are known, were misread as a voter."""
    wording = read_wording(written, membership.facts.body or None)
    is_named = any(is_given_name(word) for name in wording.names for word in name_key(name)[:1])
    is_short = any(len(name_key(name)) == 1 for name in wording.names)
    return bool(wording.roles or wording.parties or wording.number or not wording.names or is_named or is_short)
