"""A roll: the council that one account states, and the people that it names. Most repeat, so each is stored once."""

import json
from functools import lru_cache
from hashlib import sha256
from sqlite3 import Connection
from typing import NamedTuple

from hybrid_ie.archive.councils.mentions import Mention, mentions_in
from hybrid_ie.archive.holdings.reading import Reading
from hybrid_ie.archive.names import name_key
from hybrid_ie.archive.storage.schema import row_for
from hybrid_ie.core.result import Meeting
from hybrid_ie.portuguese.roles import JUNTA, PARISH_ASSEMBLY


class Facts(NamedTuple):
    """What names a council. One that is not known is empty."""

    municipality: str = ""
    body: str = ""
    parish: str = ""

    @property
    def place(self) -> str:
        return self.parish if self.body in (JUNTA, PARISH_ASSEMBLY) else self.parish or self.municipality

    @property
    def is_complete(self) -> bool:
        return bool(self.municipality and self.body and self.place)

    @property
    def council(self) -> str | None:
        """As `Meeting.council`."""
        return ", ".join(filter(None, (self.body, self.parish))) or None


def store_roll(connection: Connection, reading: Reading) -> tuple[int, int]:
    """Returns the roll and its circle. The rolls of a circle are of one council, whatever else the archive holds."""
    meeting = reading.told.meeting or Meeting()
    facts = Facts(*(meeting.value(name) or "" for name in Facts._fields))
    mentions = sorted(mentions_in(reading))
    listed = [each for each in mentions if each.is_listed]
    members = "\n".join(
        sorted({" ".join(name_key(each.name)) for each in listed or mentions if each.part != "spoken"} - {""})
    )
    scope = "" if facts.is_complete else f"{bool(listed)} {members}"
    circle = row_for(connection, "circles", _digest(facts, scope), facts._asdict())
    lines = "\n".join(map(json.dumps, mentions))
    columns = {"circle": circle, "members": members, "is_list": bool(listed), "mentions": lines}
    return row_for(connection, "rolls", _digest(facts, lines), columns), circle


def parse_mentions(stored: str) -> list[Mention]:
    return list(map(_parse, stored.splitlines()))


@lru_cache(2**16)
def _parse(line: str) -> Mention:
    return Mention(*json.loads(line))


def _digest(facts: Facts, rest: str) -> bytes:
    return sha256(json.dumps([facts, rest]).encode()).digest()
