"""Index who took which side in an account's votes, whose side is not known, and who attended."""

from hashlib import sha256
from sqlite3 import Connection

from hybrid_ie.archive.councils.mentions import name_called
from hybrid_ie.archive.holdings.reading import Reading
from hybrid_ie.archive.storage.schema import insert
from hybrid_ie.core.document import Pages
from hybrid_ie.core.result import Attendee, Event, Meeting
from hybrid_ie.portuguese.roles import ACTING_PRESIDENT, PRESIDENT
from hybrid_ie.record.people.council import SURE_OF_SEAT
from hybrid_ie.text.view import tidy

#: The columns of `voters`: name, called, person_id, party and resolved.
Who = tuple[str, str, str, str, bool]


class Lineups:
    def __init__(self, connection: Connection, reading: Reading, circle: int) -> None:
        self._connection, self._reading, self._circle = connection, reading, circle
        self._meeting = reading.result.meeting or Meeting()
        self._members = [
            (at, each) for at, each in enumerate(self._meeting.attendance) if not reading.completion.is_stray(each)
        ]
        self._sitting = [_listed(each) for _, each in self._members if each.status == "present"]
        self._sitting += [(name, name, person_id, "", True) for name, person_id in reading.completion.presumed]
        self._voters: dict[Who, int] = {}

    def of(self, event: Event) -> int:
        seats = []
        for voter in event.voters:
            name, called = voter.person or tidy(voter.text), name_called(voter, event, self._meeting)
            who = (name, called, voter.person_id or "", voter.party or "", voter.person is not None)
            seats.append((who, voter.stance, voter.inferred, voter.expanded))
        seated = {who for who, *_ in seats}
        others = [who for who in self._sitting if who not in seated]
        digest = sha256(repr((self._circle, seats, others)).encode()).digest()
        if known := self._connection.execute("SELECT id FROM lineups WHERE digest = ?", (digest,)).fetchone():
            return known[0]
        lineup = insert(self._connection, "lineups", {"digest": digest})
        rows = [(lineup, position, self._voter(who), *rest) for position, (who, *rest) in enumerate(seats)]
        self._connection.executemany("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)", rows)
        open_seats = {(lineup, self._voter(who)) for who in others}
        self._connection.executemany("INSERT INTO open_seats VALUES (?, ?)", open_seats)
        return lineup

    def store_attendance(self, pages: Pages) -> None:
        account, start = self._reading.row["id"], self._reading.row["start"]
        self._connection.execute("DELETE FROM attendees WHERE account = ?", (account,))
        # A guest of honour may be read as a president too, further on.
        chair = next((each for _, each in self._members if _chairs(each)), None)
        for position, each in self._members:
            shift = start if each.text else 0
            columns = {
                **{"account": account, "position": position, "voter": self._voter(_listed(each))},
                **{"status": each.status, "chaired": each is chair, "uncertain": each.confidence < SURE_OF_SEAT},
                **{"start": each.start + shift, "end": each.end + shift, "quote": each.text},
                "page": pages.at(each.start + shift) if each.text else None,
            }
            insert(self._connection, "attendees", columns)

    def _voter(self, who: Who) -> int:
        if who not in self._voters:
            columns, values = "(circle, name, called, person_id, party, resolved)", (self._circle, *who)
            self._connection.execute(f"INSERT OR IGNORE INTO voters {columns} VALUES (?, ?, ?, ?, ?, ?)", values)
            found = self._connection.execute(f"SELECT id FROM voters WHERE {columns} = (?, ?, ?, ?, ?, ?)", values)
            self._voters[who] = found.fetchone()[0]
        return self._voters[who]


def _listed(attendee: Attendee) -> Who:
    return attendee.name, attendee.name, attendee.person_id or "", attendee.party.value if attendee.party else "", True


def _chairs(attendee: Attendee) -> bool:
    is_president = attendee.role is not None and attendee.role.value in (PRESIDENT, ACTING_PRESIDENT)
    return is_president and attendee.status == "present"
