"""What an archive offers on people, meetings and attendance."""

from hybrid_ie.archive.correcting import corrections
from hybrid_ie.archive.councils.records import MeetingChange, MeetingSummary
from hybrid_ie.archive.councils.settling import settle
from hybrid_ie.archive.holdings import documents
from hybrid_ie.archive.people import register, rulings
from hybrid_ie.archive.people.records import PeopleRuling, Person
from hybrid_ie.archive.queries.attendance import Attendance, attendance
from hybrid_ie.archive.queries.meetings import find_meetings
from hybrid_ie.archive.queries.query import EVERY_VOTE, Selection, VoteQuery
from hybrid_ie.archive.records import NotInArchive, StoredDocument
from hybrid_ie.archive.transactions import Transactions
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.messages import say


class PeopleAndMeetings(Transactions):
    def people(self) -> list[Person]:
        """By council and name."""
        with self._settled() as connection:
            return register.people(connection)

    def person(self, id: str) -> Person:
        """A former id gives the person that it is now part of."""
        with self._settled() as connection:
            return register.person(connection, id)

    def attendance(self, query: VoteQuery = EVERY_VOTE, *, sources: bool = True) -> list[Attendance]:
        """The query's filters on people and meetings hold; those on votes do not. `sources` fills `meetings`."""
        with self._settled() as connection:
            return attendance(Selection(connection, query), sources)

    def meetings(self, query: VoteQuery = EVERY_VOTE) -> list[MeetingSummary]:
        """By date. Only the query's filters on meetings hold."""
        with self._settled() as connection:
            selection = Selection(connection, query)
            return find_meetings(connection, selection.meetings, selection.values)

    def meeting(self, id: str) -> MeetingSummary:
        if found := id and self.meetings(VoteQuery(meeting=id)):
            return found[0]
        raise NotInArchive(say("no_such_meeting", id=id))

    def correct_meeting(
        self, key: str, at: int, change: MeetingChange, *, revision: str | None = None
    ) -> StoredDocument:
        """Put right the meeting whose text holds the offset `at`. Inferred votes follow, and `undo` takes it back."""
        with self._changing() as connection:
            document = documents.find(connection, key)["document"]
            corrections.make_on_meeting(connection, document, at, change, revision)
            return self._stored(connection, document)

    def join_people(self, id: str, other: str) -> PeopleRuling:
        """Say that two rows are one person. It is refused if they sit in one meeting."""
        with self._changing() as connection:
            ruling = rulings.between(connection, id, other, is_one_person=True)
            settle(connection)
            if register.person(connection, id) != register.person(connection, other):
                raise HybridIEError(say("people_sit_together"))
            return ruling

    def keep_apart(self, id: str, other: str) -> PeopleRuling:
        """Say that two rows are two people, which answers a doubt."""
        with self._changing() as connection:
            return rulings.between(connection, id, other, is_one_person=False)

    def split_person(self, id: str, spellings: list[str]) -> PeopleRuling:
        """Say that these spellings are somebody else's."""
        with self._changing() as connection:
            return rulings.split(connection, id, spellings)

    def people_rulings(self, id: str | None = None) -> list[PeopleRuling]:
        """Those on one person, or all. The latest come first."""
        with self._settled() as connection:
            return (
                rulings.rulings_on(connection, register.person(connection, id)) if id else rulings.rulings(connection)
            )

    def undo_people_ruling(self, ruling: int) -> None:
        with self._changing() as connection:
            rulings.take_back(connection, ruling)
