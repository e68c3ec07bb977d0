"""Say what an archive holds."""

import json
from collections import defaultdict
from sqlite3 import Connection, Row

from hybrid_ie.archive.duplicates.counting import RULED_ORIGINAL, left_out
from hybrid_ie.archive.holdings.reading import extracted, read_document, revision_of
from hybrid_ie.archive.holdings.stretches import shifted
from hybrid_ie.archive.records import DocumentSummary, Gaps, StoredDocument
from hybrid_ie.core.messages import say

_SUMS = ("events", "counted", "to_review", "corrections", "sole_corrections", "unfit_corrections")
# A person who adds a vote to what was taken for no minute has the last word.
_IS_MEETING = "(status != 'failed' AND (is_minute OR events > 0))"
_SHOWN = "SELECT count(*) FROM shown_corrections AS mine WHERE mine.account = held.id"
_SHOWN_ELSEWHERE = """
    SELECT 1 FROM shown_corrections AS theirs JOIN held AS copy ON copy.id = theirs.account
    WHERE theirs.correction = mine.correction AND copy.document != held.document AND copy.gone IS NULL
        AND theirs.fits >= mine.fits
"""
_STAND_IN = """(
    SELECT copy.key FROM copies JOIN held AS copy ON copy.id = copies.other
    WHERE account = held.id AND copy.gone IS NULL AND copy.rank < held.rank
    ORDER BY copy.is_copy, copy.counted = 0, copy.rank
)"""
_SUMMARIES = f"""
    SELECT *,
        {_IS_MEETING} AS is_meeting,
        CASE WHEN is_copy THEN coalesce({RULED_ORIGINAL}, {_STAND_IN}) END AS duplicate_of,
        EXISTS (SELECT 1 FROM rulings WHERE rulings.words = held.words OR other = held.words) AS overruled,
        ({_SHOWN}) AS corrections,
        ({_SHOWN} AND NOT EXISTS ({_SHOWN_ELSEWHERE})) AS sole_corrections,
        ({_SHOWN} AND NOT fits) AS unfit_corrections
    FROM held WHERE
"""


def summaries(connection: Connection, condition: str, *values: object) -> list[DocumentSummary]:
    accounts: dict[int, list[Row]] = defaultdict(list)
    for row in connection.execute(f"{_SUMMARIES} {condition}", values):
        accounts[row["document"]].append(row)
    return [_summary(rows) for rows in accounts.values()]


def _summary(accounts: list[Row]) -> DocumentSummary:
    """A document goes by its first meeting, and is a copy only if all of it is."""
    first = min(accounts, key=lambda row: row["start"])
    whole = {
        **{name: sum(row[name] for row in accounts) for name in _SUMS},
        **_warnings(first["warnings"]),
        "meetings": sum(row["is_meeting"] for row in accounts),
        "duplicate_of": first["duplicate_of"] if all(row["duplicate_of"] for row in accounts) else None,
        "overruled": any(row["overruled"] for row in accounts),
    }
    return DocumentSummary.model_validate(dict(first) | whole)


def _warnings(stored: str) -> dict[str, object]:
    """Versions up to 0.3 stored the texts alone."""
    found = json.loads(stored)
    return {"warnings": found} if isinstance(found, list) else found


def summary(connection: Connection, document: int) -> DocumentSummary:
    return summaries(connection, "document = ?", document)[0]


def stored(connection: Connection, document: int) -> StoredDocument:
    readings = read_document(connection, document)
    revision = revision_of(readings)
    elsewhere = [vote for reading in readings for vote in left_out(connection, reading)]
    made = [each for reading in readings for each in shifted(reading.corrections, reading.row["start"])]
    result = readings[0].result
    if len(readings) > 1:
        result = extracted(connection, document).model_copy(update={"id": result.id, "source": result.source})
        result.events = [event for each in readings for event in shifted(each.result.events, each.row["start"])]
    result.set_meetings(result.meetings)
    if unfit := sum(not correction.fits for correction in made):
        result.warnings.append(say("corrections_unfit", count=unfit))
    return StoredDocument(
        summary=summary(connection, document),
        result=result,
        corrections=sorted(made, key=lambda correction: correction.id),
        left_out=elsewhere,
        revision=revision,
    )


def count_meetings(connection: Connection) -> int:
    sql = f"SELECT count(DISTINCT meeting) FROM held WHERE gone IS NULL AND {_IS_MEETING}"
    return connection.execute(sql).fetchone()[0]


def gaps(connection: Connection) -> Gaps:
    undated = "counted AND (SELECT date FROM meetings WHERE meetings.id = meeting) IS NULL"
    incomplete = "count(DISTINCT CASE WHEN status != 'ok' THEN document END)"
    sql = f"SELECT {incomplete}, total(({_SHOWN} AND NOT fits)), total({undated}) FROM held"
    return Gaps(*map(int, connection.execute(f"{sql} WHERE gone IS NULL AND NOT is_copy").fetchone()))
