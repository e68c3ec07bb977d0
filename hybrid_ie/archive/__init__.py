"""A voting record: results in SQLite, with people's corrections, and the queries over them."""

from hybrid_ie.archive.checking.records import Check, Queue
from hybrid_ie.archive.councils.records import MeetingChange, MeetingCorrection, MeetingDoubt, MeetingSummary, Seat
from hybrid_ie.archive.matters.history import histories
from hybrid_ie.archive.matters.naming import matter_id
from hybrid_ie.archive.matters.records import Matter, Step
from hybrid_ie.archive.people.records import PeopleRuling, Person
from hybrid_ie.archive.queries.attendance import Attendance, Presence
from hybrid_ie.archive.queries.query import VoteQuery
from hybrid_ie.archive.queries.totals import Agreement, Total
from hybrid_ie.archive.records import (
    Correction,
    DocumentSummary,
    NotInArchive,
    StaleReading,
    StoredDocument,
    public_key,
    upload_key,
)
from hybrid_ie.archive.store import Archive

__all__ = [
    "Agreement",
    "Archive",
    "Attendance",
    "Check",
    "Correction",
    "DocumentSummary",
    "Matter",
    "MeetingChange",
    "MeetingCorrection",
    "MeetingDoubt",
    "MeetingSummary",
    "NotInArchive",
    "PeopleRuling",
    "Person",
    "Presence",
    "Queue",
    "Seat",
    "StaleReading",
    "Step",
    "StoredDocument",
    "Total",
    "VoteQuery",
    "histories",
    "matter_id",
    "public_key",
    "upload_key",
]
