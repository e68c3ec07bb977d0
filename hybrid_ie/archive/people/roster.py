"""An archive's people as the rows of a roster."""

from collections.abc import Iterable, Iterator

from hybrid_ie.archive.people.records import Person
from hybrid_ie.portuguese.mandates import last_day_of, mandate_of

COLUMNS = ["name", "other names", "party", "start", "end", "municipality", "body", "parish", "id"]


def roster_rows(people: Iterable[Person]) -> Iterator[dict[str, str | None]]:
    """One for each term. A person's latest runs to the end of its mandate, for the minutes that are yet to come."""
    for person in people:
        body, _, parish = (person.body or "").partition(", ")
        others = "; ".join(spelling.name for spelling in person.spellings if spelling.name != person.name)
        for term in person.terms:
            end = term.end
            if end and term is person.terms[-1]:
                end = last_day_of(mandate_of(end, person.brazilian), person.brazilian)
            cells = [person.name, others, term.party, term.start, end, person.municipality, body, parish]
            yield dict(zip(COLUMNS, [*cells, person.person_id], strict=True))
