"""What a council is called now, given what an earlier id called it while its name was not known in full."""

from itertools import product
from sqlite3 import Connection

from hybrid_ie.archive.councils.grouping import council_id
from hybrid_ie.archive.councils.rolls import Facts
from hybrid_ie.archive.matters.naming import CouncilName, council_name

_MEMBERS = "SELECT members FROM circles JOIN rolls ON circle = circles.id WHERE council = ? AND is_list"


def names_now(connection: Connection, earlier: CouncilName) -> set[CouncilName]:
    councils = {
        id: Facts(*facts) for id, *facts in connection.execute("SELECT id, municipality, body, parish FROM councils")
    }
    names = {id: council_name(facts.municipality or id, facts.council) for id, facts in councils.items()}
    if earlier in names.values():
        return {earlier}
    place, body = earlier
    alike = {id: name for id, name in names.items() if name.body.startswith(body)}
    return {name for id, name in alike.items() if name.place == place or place in _ids(connection, id, councils[id])}


def _ids(connection: Connection, council: str, facts: Facts) -> set[str]:
    """All that it may have had with no municipality."""
    names = {
        tuple(name.split()) for (members,) in connection.execute(_MEMBERS, (council,)) for name in members.splitlines()
    }
    known = [Facts("", body, parish) for body, parish in product({"", facts.body}, {"", facts.parish})]
    return {council_id(each, name) for each in known for name in names or {()}}
