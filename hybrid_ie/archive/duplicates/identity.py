"""How an account names its meeting, and which other accounts may be of the same one.

A fact may be misread. So two accounts differ in it only if neither holds the words from which the other's was read.
"""

import re
import zlib
from sqlite3 import Connection, Row

from hybrid_ie.archive.duplicates.same_votes import Wording
from hybrid_ie.archive.names import first_numeral, plain, words
from hybrid_ie.archive.storage.schema import insert
from hybrid_ie.core.result import Fact, Meeting

MANY_VOTES = 3
_HEAD = 1500
_EDGE_LETTERS = 300
_AROUND = 4  # words on each side of a fact
_FIGURES = re.compile(r"[0-9][0-9./]*[0-9]|[0-9]")
_NAMING = ("municipality", "body", "number", "kind")


def _equal(fact: str) -> str:
    return f"coalesce(a.{fact} = b.{fact}, TRUE)"


def _compatible(fact: str) -> str:
    return f"({_equal(fact)} OR instr(a.head, b.{fact}_phrase) OR instr(b.head, a.{fact}_phrase))"


_CANDIDATES = f"""
    WITH found (account) AS (
        SELECT id FROM accounts WHERE words = :words
        UNION SELECT accounts.id FROM documents JOIN accounts ON document = documents.id WHERE key = :key
        UNION SELECT account FROM marks WHERE mark IN (SELECT mark FROM marks WHERE account = :id)
        UNION SELECT id FROM accounts WHERE date = :date AND draft = NOT :draft
        UNION SELECT id FROM accounts WHERE date = :date AND draft = :draft AND votes > 2 * :votes AND :votes
        UNION SELECT id FROM accounts WHERE date = :date AND draft = :draft AND votes > 0 AND votes <= (:votes - 1) / 2
    )
    SELECT held.*,
        {" AND ".join(map(_equal, (*_NAMING, "date")))} AS agrees,
        a.date = b.date AS same_date,
        a.municipality = b.municipality AS same_municipality,
        a.number = b.number AS same_number,
        a.opening = b.opening AS same_opening,
        a.closing = b.closing AS same_closing
    FROM found CROSS JOIN identities AS b USING (account) CROSS JOIN identities AS a ON a.account = :id
        CROSS JOIN held ON held.id = b.account
    WHERE b.account != :id AND (
        words = :words AND ({_equal("municipality")} OR coalesce(a.municipality_phrase, b.municipality_phrase) NOT NULL)
        OR {" AND ".join(map(_compatible, _NAMING))} AND (
            a.date = b.date OR a.serial = b.serial OR (key = :key AND document != :document)
            OR instr(a.head, b.date_phrase) OR instr(b.head, a.date_phrase)
            OR (a.date IS NULL OR b.date IS NULL) AND (a.opening = b.opening OR a.number = b.number)
        )
    )
    ORDER BY held.id
"""


def candidates(connection: Connection, row: Row) -> list[Row]:
    """The accounts worth comparing vote by vote, with what their names have in common."""
    return connection.execute(_CANDIDATES, dict(row)).fetchall()


def describe(connection: Connection, account: int, meeting: Meeting, text: str, votes: list[Wording]) -> None:
    facts = {"municipality": meeting.municipality, "body": meeting.parish or meeting.body, "kind": meeting.kind}
    facts |= {"number": meeting.number, "date": meeting.date}
    date, written = meeting.value("date"), _written_number(meeting, text)
    year = written.partition("/")[2] or (date and date[:4])
    number = number_of(meeting, text)
    head = plain(text[:_HEAD])
    opening, closing = head.replace(" ", "")[:_EDGE_LETTERS], "".join(words(text[-_HEAD:]))[-_EDGE_LETTERS:]
    columns = {
        **{f"{name}_phrase": _phrase(fact, text) for name, fact in facts.items()},
        "account": account,
        "municipality": plain(meeting.value("municipality")) or None,
        "body": plain(meeting.council) or None,
        "kind": meeting.value("kind"),
        "number": number,
        "date": date,
        "serial": f"{number}/{year}" if number and year else None,
        "opening": opening,
        "closing": closing,
        "head": f" {head} ",
    }
    marks = {opening + closing} if text else set()
    for vote in (vote for vote in votes if vote.sentence):
        subject = " ".join(sorted(vote.subject))
        marks.add(vote.heading + (subject or vote.sentence))
        marks.add(f"{date} {subject} {vote.sentence if len(votes) < MANY_VOTES else ''}")
    connection.execute("DELETE FROM identities WHERE account = ?", (account,))
    connection.execute("DELETE FROM marks WHERE account = ?", (account,))
    insert(connection, "identities", columns)
    hashes = {zlib.crc32(mark.encode()) for mark in marks}
    connection.executemany("INSERT INTO marks VALUES (?, ?)", [(mark, account) for mark in hashes])


def number_of(meeting: Meeting, text: str) -> str | None:
    """As it is written, where that is in plain figures: a reading may have stopped short."""
    value = meeting.value("number")
    return (value and value.isdigit() and first_numeral(_written_number(meeting, text))) or value


def _written_number(meeting: Meeting, text: str) -> str:
    found = _FIGURES.match(text, meeting.number.start) if meeting.number and _is_in(meeting.number, text) else None
    return found[0] if found else ""


def _phrase(fact: Fact | None, text: str) -> str | None:
    if fact is None or not _is_in(fact, text):
        return None
    # Cut where words end, though the fact may not.
    first = len(words(text[: fact.start + 1])) - 1
    last = len(words(text[: fact.end]))
    return f" {' '.join(words(text[: fact.end + _HEAD])[max(0, first - _AROUND) : last + _AROUND])} "


def _is_in(fact: Fact, text: str) -> bool:
    """One that `--domain` gave is not."""
    return bool(fact.text) and text[fact.start : fact.end] == fact.text
