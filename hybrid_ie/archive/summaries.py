"""Say what an archive holds."""

import json
from sqlite3 import Connection

from hybrid_ie.archive.counting import RULED_ORIGINAL, left_out
from hybrid_ie.archive.reading import read
from hybrid_ie.archive.records import DocumentSummary, Gaps, StoredDocument

_SHOWN = "SELECT count(*) FROM shown_corrections AS mine WHERE mine.account = held.id"
_SHOWN_ELSEWHERE = """
    SELECT 1 FROM shown_corrections AS theirs JOIN held AS copy ON copy.id = theirs.account
    WHERE theirs.correction = mine.correction AND copy.id != held.id AND copy.gone IS NULL AND theirs.fits >= mine.fits
"""
_STAND_IN = """(
    SELECT copy.key FROM copies JOIN held AS copy ON copy.id = copies.other
    WHERE account = held.id AND copy.gone IS NULL AND copy.rank < held.rank
    ORDER BY copy.is_copy, copy.counted = 0, copy.rank
)"""
_SUMMARIES = f"""
    SELECT *,
        CASE WHEN is_copy THEN coalesce({RULED_ORIGINAL}, {_STAND_IN}) END AS duplicate_of,
        EXISTS (SELECT 1 FROM rulings WHERE rulings.words = held.words OR other = held.words) AS overruled,
        ({_SHOWN}) AS corrections,
        ({_SHOWN} AND NOT EXISTS ({_SHOWN_ELSEWHERE})) AS sole_corrections,
        ({_SHOWN} AND NOT fits) AS unfit_corrections
    FROM held WHERE
"""


def summaries(connection: Connection, condition: str, *values: object) -> list[DocumentSummary]:
    rows = connection.execute(f"{_SUMMARIES} {condition}", values)
    return [DocumentSummary.model_validate(dict(row) | {"warnings": json.loads(row["warnings"])}) for row in rows]


def summary(connection: Connection, account: int) -> DocumentSummary:
    return summaries(connection, "id = ?", account)[0]


def stored(connection: Connection, account: int) -> StoredDocument:
    reading = read(connection, account)
    return StoredDocument(
        summary=summary(connection, account),
        result=reading.result,
        corrections=reading.corrections,
        left_out=left_out(connection, reading),
        revision=reading.revision,
    )


def gaps(connection: Connection) -> Gaps:
    undated = "counted AND (SELECT date FROM meetings WHERE meetings.id = meeting) IS NULL"
    sql = f"SELECT total(status != 'ok'), total(({_SHOWN} AND NOT fits)), total({undated}) FROM held"
    return Gaps(*map(int, connection.execute(f"{sql} WHERE gone IS NULL AND NOT is_copy").fetchone()))
