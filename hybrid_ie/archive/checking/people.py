"""Two rows that may be one person."""

from hybrid_ie.archive.checking.records import Check, Found
from hybrid_ie.archive.people.records import Person
from hybrid_ie.archive.queries.query import Selection
from hybrid_ie.core.messages import Coded

# It may be either way, and every total of theirs hangs on it.
_PRIORITY = 5
_DOUBTFUL = "SELECT json FROM people WHERE json_array_length(json, '$.doubts') ORDER BY id"


def people_checks(selection: Selection) -> Found:
    checks: dict[frozenset[str], Check] = {}
    for (stored,) in selection.connection.execute(_DOUBTFUL):
        person = Person.model_validate_json(stored)
        for doubt in person.doubts if selection.is_municipality(person.municipality) else ():
            check = Check(
                kind="person",
                priority=_PRIORITY,
                reasons=[Coded(code=doubt.reason)],
                about=f"{person.name} / {doubt.name}",
                municipality=person.municipality,
                body=person.body,
                people=[person.id, doubt.other],
            )
            checks.setdefault(frozenset(check.people), check)
    return Found(len(checks), list(checks.values()))
