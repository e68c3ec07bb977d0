"""Say what an archive holds."""

import json
from collections import defaultdict
from sqlite3 import Connection, Row

from hybrid_ie.archive.councils.completion import with_facts
from hybrid_ie.archive.councils.records import CONTRADICTIONS, MeetingSummary
from hybrid_ie.archive.duplicates.counting import RULED_ORIGINAL, left_out
from hybrid_ie.archive.holdings.reading import Reading, extracted, read_document, revision_of
from hybrid_ie.archive.holdings.stretches import shifted
from hybrid_ie.archive.queries.meetings import find_meetings
from hybrid_ie.archive.records import DocumentSummary, Gaps, StoredDocument
from hybrid_ie.core.messages import say
from hybrid_ie.core.result import Meeting

_SUMS = ("events", "counted", "to_review", "corrections", "sole_corrections", "unfit_corrections")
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
_MISREAD = """
    SELECT count(DISTINCT name) FROM voters CROSS JOIN seats ON voter = voters.id
    WHERE person IS NULL AND lineup IN (SELECT lineup FROM events)
"""
_SUMMARIES = f"""
    SELECT held.*, counts AS is_meeting, doubts,
        meetings.municipality AS settled_municipality, meetings.body AS settled_body,
        own_date, own_number,
        CASE WHEN is_copy THEN coalesce({RULED_ORIGINAL}, {_STAND_IN}) END AS duplicate_of,
        EXISTS (SELECT 1 FROM rulings WHERE rulings.words = held.words OR other = held.words) AS overruled,
        ({_SHOWN}) AS corrections,
        ({_SHOWN} AND NOT EXISTS ({_SHOWN_ELSEWHERE})) AS sole_corrections,
        ({_SHOWN} AND NOT fits) AS unfit_corrections
    FROM held
        CROSS JOIN (SELECT account, counts, date AS own_date, number AS own_number FROM sittings) ON account = held.id
        CROSS JOIN meetings ON meetings.id = meeting
    WHERE
"""


def summaries(connection: Connection, condition: str, *values: object) -> list[DocumentSummary]:
    accounts: dict[int, list[Row]] = defaultdict(list)
    for row in connection.execute(f"{_SUMMARIES} {condition}", values):
        accounts[row["document"]].append(row)
    return [_summary(rows) for rows in accounts.values()]


def around(connection: Connection, keys: set[str]) -> list[DocumentSummary]:
    own = "SELECT meeting FROM held WHERE key IN (SELECT value FROM json_each(?)) AND gone IS NULL"
    condition = f"document IN (SELECT document FROM accounts WHERE meeting IN ({own})) AND gone IS NULL"
    found = summaries(connection, f"{condition} ORDER BY own_date, key", json.dumps(list(keys)))
    return [each for each in found if each.key in keys or each.duplicate_of in keys]


def _summary(accounts: list[Row]) -> DocumentSummary:
    """A document goes by its first meeting, and is a copy only if all of it is."""
    first = min(accounts, key=lambda row: row["start"])
    whole = {
        **{name: sum(row[name] for row in accounts) for name in _SUMS},
        **_warnings(first["warnings"]),
        **{name: first[f"own_{name}"] for name in ("date", "number")},
        **{name: first[f"settled_{name}"] if first["is_meeting"] else first[name] for name in ("municipality", "body")},
        "doubts": list(
            dict.fromkeys(doubt for row in accounts if row["is_meeting"] for doubt in row["doubts"].split())
        ),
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
    on_meetings = [each for reading in readings for each in reading.meeting_corrections]
    result = readings[0].result
    if len(readings) > 1:
        result = extracted(connection, document).model_copy(update={"id": result.id, "source": result.source})
        result.events = [event for each in readings for event in shifted(each.result.events, each.row["start"])]
    meetings = [each for reading in readings for each in _meeting_of(connection, reading)]
    result.set_meetings([each for reading in readings if (each := _as_settled(connection, reading))])
    if unfit := sum(not each.fits for each in made) + sum(not each.fits for each in on_meetings):
        result.warnings.append(say("corrections_unfit", count=unfit))
    return StoredDocument(
        summary=summary(connection, document),
        result=result,
        corrections=sorted(made, key=lambda correction: correction.id),
        meeting_corrections=sorted(on_meetings, key=lambda correction: correction.id),
        meetings=meetings,
        left_out=elsewhere,
        revision=revision,
    )


def _meeting_of(connection: Connection, reading: Reading) -> list[MeetingSummary]:
    return find_meetings(connection, "meetings.id = :meeting", dict(reading.row))


def _as_settled(connection: Connection, reading: Reading) -> Meeting | None:
    """With the council that the archive gives it."""
    if (meeting := reading.result.meeting) is None:
        return None
    council = connection.execute("SELECT municipality, body FROM meetings WHERE id = :meeting", dict(reading.row))
    return shifted(with_facts(meeting, dict(council.fetchone())), reading.row["start"])


def count_meetings(connection: Connection) -> int:
    return connection.execute("SELECT count(public_id) FROM meetings").fetchone()[0]


def gaps(connection: Connection) -> Gaps:
    undated = "counted AND (SELECT date FROM meetings WHERE meetings.id = meeting) IS NULL"
    incomplete = "count(DISTINCT CASE WHEN status != 'ok' THEN document END)"
    sql = f"SELECT {incomplete}, total(({_SHOWN} AND NOT fits)), total({undated}) FROM held"
    counts = connection.execute(f"{sql} WHERE gone IS NULL AND NOT is_copy").fetchone()
    doubts = connection.execute("SELECT doubts FROM meetings WHERE doubts != '' AND public_id NOT NULL")
    doubtful = sum(not CONTRADICTIONS.isdisjoint(each.split()) for (each,) in doubts)
    (misread,) = connection.execute(_MISREAD).fetchone()
    return Gaps._make([*map(int, counts), doubtful, misread])
