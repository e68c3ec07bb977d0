"""Merge the checks of every kind."""

from sqlite3 import Connection

from hybrid_ie.archive.checking.documents import document_checks
from hybrid_ie.archive.checking.meetings import meeting_checks
from hybrid_ie.archive.checking.people import people_checks
from hybrid_ie.archive.checking.records import Queue
from hybrid_ie.archive.checking.votes import vote_checks
from hybrid_ie.archive.queries.query import Selection, VoteQuery


def find_queue(connection: Connection, municipality: str | None, offset: int, limit: int) -> Queue:
    selection = Selection(connection, VoteQuery(municipality=municipality))
    found = [
        vote_checks(selection, offset + limit),
        meeting_checks(selection),
        people_checks(selection),
        document_checks(selection),
    ]
    checks = [check for kind in found for check in kind.checks]
    # Those of one priority stay together by document.
    checks.sort(key=lambda check: (-check.priority, check.source or "", check.at or 0))
    return Queue(total=sum(kind.total for kind in found), checks=checks[offset : offset + limit])
