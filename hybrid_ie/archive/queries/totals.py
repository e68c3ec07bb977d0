"""Totals per person, and who votes with whom."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations, groupby
from sqlite3 import Connection
from typing import Any

from pydantic import BaseModel, Field

from hybrid_ie.archive.names import plain
from hybrid_ie.archive.queries.query import Selection

_LINEUPS = "(SELECT lineup, count(*) AS votes, sum(events.to_review) AS doubts {events} GROUP BY lineup)"


class Councillor(BaseModel):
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
    rows = selection.connection.execute(
        f"SELECT voter, stance, inferred, sum(votes), sum(doubts) FROM {_LINEUPS.format(events=selection.events)}"
        f" CROSS JOIN seats USING (lineup) WHERE NOT expanded AND {selection.seats or 'TRUE'} GROUP BY 1, 2, 3",
        selection.values,
    ).fetchall()
    councillors, places = _councillors(selection.connection, {row["voter"] for row in rows})
    stances: defaultdict[tuple[int, bool], Counter[str]] = defaultdict(Counter)
    to_review: Counter[int] = Counter()
    for voter, stance, inferred, votes, doubts in rows:
        stances[places[voter], bool(inferred)][stance] += votes
        to_review[places[voter]] += doubts
    return [
        Total(
            **dict(councillor),
            stated=Stances(**stances[place, False]),
            inferred=Stances(**stances[place, True]),
            to_review=to_review[place],
        )
        for place, councillor in enumerate(councillors)
    ]


def agreement(selection: Selection) -> Agreement:
    rows = selection.connection.execute(
        f"SELECT lineup, votes, voter, stance, inferred, {selection.seats or 'TRUE'}"
        f" FROM {_LINEUPS.format(events=selection.events)} CROSS JOIN seats USING (lineup)"
        " WHERE NOT expanded AND stance != 'absent' ORDER BY lineup",
        selection.values,
    ).fetchall()
    councillors, places = _councillors(selection.connection, {row["voter"] for row in rows})
    sums: defaultdict[tuple[int, int], list[int]] = defaultdict(lambda: [0, 0, 0])
    for (_, votes), lineup in groupby(rows, lambda row: row[:2]):
        seats = sorted((places[row[2]], *row[3:]) for row in lineup)
        for (first, stance, inferred, wanted), (second, other, also_inferred, also_wanted) in combinations(seats, 2):
            if first != second and (wanted or also_wanted):
                pair = sums[first, second]
                pair[0] += votes
                pair[1] += votes * (stance == other)
                pair[2] += votes * (inferred or also_inferred)
    pairs = [
        Pair(first=first, second=second, shared=shared, same=same, inferred=inferred)
        for (first, second), (shared, same, inferred) in sorted(sums.items())
    ]
    return Agreement(voters=councillors, pairs=pairs)


def _councillors(connection: Connection, wanted: set[int]) -> tuple[list[Councillor], dict[int, int]]:
    """Join the spellings of one name in one council. Returns the councillors, and each voter's place among them."""
    spellings = defaultdict(list)
    for row in connection.execute(
        "SELECT * FROM voters WHERE id IN (SELECT value FROM json_each(?))", [str([*wanted])]
    ):
        council = plain(row["municipality"]), plain(row["body"])
        spellings[council, not row["resolved"], plain(row["name"]), row["person_id"]].append(row)
    councillors: list[Councillor] = []
    places: dict[int, int] = {}
    for _, rows in sorted(spellings.items()):
        places |= {row["id"]: len(councillors) for row in rows}
        # The greatest spelling is the one with accents and lower case.
        best = {field: max(row[field] for row in rows) or None for field in ("person_id", "municipality", "body")}
        name, parties = max(row["name"] for row in rows), sorted({row["party"] for row in rows} - {""})
        councillors.append(Councillor(name=name, resolved=rows[0]["resolved"], parties=parties, **best))
    return councillors, places
