"""A reviewer's word on who is who. It names spellings, so it outlives a new model and any change of files."""

from sqlite3 import Connection

from hybrid_ie.archive.names import name_key, plain
from hybrid_ie.archive.people import register
from hybrid_ie.archive.people.records import PeopleRuling, Person
from hybrid_ie.archive.records import NotInArchive
from hybrid_ie.archive.storage.schema import insert
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.messages import say


def rulings(connection: Connection, municipality: str | None = None, body: str | None = None) -> list[PeopleRuling]:
    """Latest first. A council may have gained its name since, so a fact that either side lacks is no difference."""
    stored = connection.execute("SELECT id, ruling FROM people_rulings ORDER BY id DESC")
    every = [PeopleRuling.model_validate_json(ruling).model_copy(update={"id": number}) for number, ruling in stored]
    return [each for each in every if _agree(each.municipality, municipality) and _agree(each.body, body)]


def rulings_on(connection: Connection, person: Person) -> list[PeopleRuling]:
    own = {name_key(spelling.name) for spelling in person.spellings}
    in_council = rulings(connection, person.municipality, person.body)
    return [each for each in in_council if not own.isdisjoint(map(name_key, (*each.names, *each.others)))]


def between(connection: Connection, one: str, other: str, *, is_one_person: bool) -> PeopleRuling:
    first, second = register.person(connection, one), register.person(connection, other)
    if first.id == second.id:
        raise HybridIEError(say("already_one_person"))
    if first.council != second.council:
        raise HybridIEError(say("people_of_two_councils"))
    ruling = PeopleRuling(
        verdict="join" if is_one_person else "split",
        names=[spelling.name for spelling in first.spellings],
        others=[spelling.name for spelling in second.spellings],
        person_ids=(first.person_id, second.person_id),
        municipality=first.municipality,
        body=first.body,
    )
    return _store(connection, ruling)


def split(connection: Connection, wanted: str, spellings: list[str]) -> PeopleRuling:
    person = register.person(connection, wanted)
    own = [spelling.name for spelling in person.spellings]
    if unknown := [name for name in spellings if name_key(name) not in map(name_key, own)]:
        raise HybridIEError(say("no_such_spelling", name=unknown[0]))
    leaving = [name for name in own if name_key(name) in map(name_key, spellings)]
    if len(leaving) in (0, len(own)):
        raise HybridIEError(say("nothing_to_split"))
    staying = [name for name in own if name not in leaving]
    council = {"municipality": person.municipality, "body": person.body}
    return _store(connection, PeopleRuling(verdict="split", names=staying, others=leaving, **council))


def take_back(connection: Connection, wanted: int) -> None:
    ruling = next((each for each in rulings(connection) if each.id == wanted), None)
    if ruling is None:
        raise NotInArchive(say("nothing_to_undo"))
    connection.execute("DELETE FROM people_rulings WHERE id = ?", (wanted,))
    _mark(connection, ruling)


def _store(connection: Connection, ruling: PeopleRuling) -> PeopleRuling:
    ruling.id = insert(connection, "people_rulings", {"ruling": ruling.model_dump_json(exclude={"id"})})
    _mark(connection, ruling)
    return ruling


def _mark(connection: Connection, ruling: PeopleRuling) -> None:
    for council, municipality in connection.execute("SELECT id, municipality FROM councils").fetchall():
        if _agree(ruling.municipality, municipality):
            connection.execute("UPDATE circles SET unsettled = TRUE WHERE council = ?", (council,))


def _agree(one: str | None, other: str | None) -> bool:
    return not one or not other or plain(one) == plain(other)
