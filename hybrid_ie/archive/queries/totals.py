"""Totals per person, and who votes with whom."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from sqlite3 import Connection, Row
from typing import Any

from pydantic import BaseModel, Field

from hybrid_ie.archive.councils.rolls import Facts
from hybrid_ie.archive.names import plain
from hybrid_ie.archive.queries.pairs import count_pairs
from hybrid_ie.archive.queries.query import Selection

_LINEUPS = "(SELECT lineup, count(*) AS votes, sum(events.to_review) AS doubts {events} GROUP BY lineup)"
# Someone may have a seat in the lineup under another spelling.
_UNKNOWN = """
    SELECT voter, sum(votes) FROM counted CROSS JOIN open_seats USING (lineup) CROSS JOIN voters ON voters.id = voter
    WHERE {} AND NOT EXISTS (
        SELECT 1 FROM seats CROSS JOIN voters AS seated ON seated.id = seats.voter
        WHERE seats.lineup = counted.lineup AND seated.person = voters.person
    )
    GROUP BY voter HAVING person IN (SELECT id FROM people)
"""
_VOTERS = """
    SELECT voters.*, json, councils.municipality, councils.body, councils.parish, circles.council
    FROM voters CROSS JOIN circles ON circles.id = circle CROSS JOIN councils ON councils.id = circles.council
        LEFT JOIN people ON people.id = person
    WHERE voters.id IN (SELECT value FROM json_each(?)) AND person NOT NULL
"""


class Councillor(BaseModel):
    id: str = Field(description="`VoteQuery(person=...)` finds these votes by it. A person's is `Person.id`.")
    name: str
    person_id: str | None
    resolved: bool = Field(description="False for a group, or a name as written that may be anyone's.")
    parties: list[str]
    municipality: str | None
    body: str | None


class Stances(BaseModel):
    favor: int = 0
    against: int = 0
    abstention: int = 0
    absent: int = 0


class Total(Councillor):
    stated: Stances
    inferred: Stances
    unknown: int = Field(description="Votes taken while they sat, in which their stance is not known.")
    to_review: int = Field(description="How many of these votes a person should check.")

    def record(self) -> dict[str, Any]:
        """Flat, for a table."""
        kinds = ("stated", "inferred")
        counts = {f"{kind}_{stance}": votes for kind in kinds for stance, votes in getattr(self, kind)}
        return self.model_dump(exclude=set(kinds)) | counts


class Pair(BaseModel):
    first: int = Field(description="An index into `voters`.")
    second: int
    shared: int = Field(description="Votes in which both took part.")
    same: int = Field(description="Of those, how many they took the same stance in.")
    inferred: int = Field(description="Of those shared, how many rest on an inferred stance.")


class Agreement(BaseModel):
    voters: list[Councillor]
    pairs: list[Pair]

    def records(self) -> Iterator[dict[str, Any]]:
        """Flat, for a table."""
        for pair in self.pairs:
            first, second = self.voters[pair.first], self.voters[pair.second]
            names = {"municipality": first.municipality, "body": first.body, "name": first.name, "other": second.name}
            yield (
                names | {"resolved": first.resolved and second.resolved} | pair.model_dump(exclude={"first", "second"})
            )


def totals(selection: Selection) -> list[Total]:
    connection, values = selection.connection, selection.values
    lineups = _LINEUPS.format(events=selection.events_of_anyone)
    connection.execute(f"CREATE TEMP TABLE counted AS SELECT * FROM {lineups}", values)
    rows = connection.execute(
        "SELECT voter, stance, inferred, sum(votes), sum(doubts) FROM counted CROSS JOIN seats USING (lineup)"
        f" WHERE NOT expanded AND {selection.seats or 'TRUE'} GROUP BY 1, 2, 3",
        values,
    ).fetchall()
    open_seats = dict(connection.execute(_UNKNOWN.format(selection.voters), values).fetchall())
    councillors, places = _councillors(connection, {row["voter"] for row in rows} | open_seats.keys())
    stances: defaultdict[tuple[int, bool], Counter[str]] = defaultdict(Counter)
    to_review: Counter[int] = Counter()
    for voter, stance, inferred, votes, doubts in (row for row in rows if row["voter"] in places):
        stances[places[voter], bool(inferred)][stance] += votes
        to_review[places[voter]] += doubts
    unknown: Counter[int] = Counter()
    for voter, votes in open_seats.items():
        unknown[places[voter]] += votes
    return [
        Total(
            **vars(councillor),
            stated=Stances(**stances[place, False]),
            inferred=Stances(**stances[place, True]),
            unknown=unknown[place],
            to_review=to_review[place],
        )
        for place, councillor in enumerate(councillors)
        if place in to_review or not values["stance"]
    ]


def agreement(selection: Selection) -> Agreement:
    cursor = selection.connection.cursor()
    cursor.row_factory = None  # tuples are quicker
    # CROSS JOIN keeps each lineup's seats together.
    rows = cursor.execute(
        f"SELECT lineup, votes, voter, stance, inferred, {selection.seats or 'TRUE'}"
        f" FROM {_LINEUPS.format(events=selection.events)} CROSS JOIN seats USING (lineup)"
        " WHERE NOT expanded AND stance != 'absent'",
        selection.values,
    ).fetchall()
    councillors, places = _councillors(selection.connection, {row[2] for row in rows})
    councils = [(each.municipality, each.body) for each in councillors]
    pairs = [
        Pair(first=first, second=second, shared=shared, same=same, inferred=inferred)
        for first, second, shared, same, inferred in sorted(count_pairs(rows, places, councils))
    ]
    return Agreement(voters=councillors, pairs=pairs)


def _councillors(connection: Connection, wanted: set[int]) -> tuple[list[Councillor], dict[int, int]]:
    """Returns them by council and name, and each voter's place among them. Words that name nobody have none."""
    by_person = defaultdict(list)
    for row in connection.execute(_VOTERS, [str([*wanted])]):
        by_person[row["person"]].append(row)
    councillors = [_councillor(rows) for rows in by_person.values()]
    place = cache(plain)
    councillors.sort(
        key=lambda each: (place(each.municipality), place(each.body), not each.resolved, plain(each.name), each.id)
    )
    return councillors, {row["id"]: place for place, each in enumerate(councillors) for row in by_person[each.id]}


def _councillor(rows: list[Row]) -> Councillor:
    first, parties = rows[0], {row["party"] for row in rows} - {""}
    if first["json"]:
        person = json.loads(first["json"])
        # A party that one minute gives by a slip is none of theirs.
        own = parties.intersection(person["parties"]) or parties
        return Councillor.model_validate(person | {"resolved": True, "parties": sorted(own)})
    return Councillor(
        id=first["person"],
        name=max(row["name"] for row in rows),  # the greatest spelling is the one with accents and lower case
        person_id=first["person_id"] or None,
        resolved=all(row["resolved"] for row in rows),
        parties=sorted(parties),
        municipality=first["municipality"] or None,
        body=Facts(body=first["body"], parish=first["parish"]).council,
    )
