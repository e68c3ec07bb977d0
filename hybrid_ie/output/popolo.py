"""Popolo JSON. The motion is the action that was voted on, and its result says whether that carried."""

import json
from collections import Counter
from collections.abc import Iterable
from hashlib import sha256
from itertools import groupby
from typing import BinaryIO
from urllib.parse import quote

from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Result
from hybrid_ie.output.cells import Record
from hybrid_ie.output.rows import VoteRow, meeting_rows

_OPTIONS = {"favor": "yes", "against": "no", "abstention": "abstain", "absent": "absent", "blank": "blank"}
_RESULTS = {True: "pass", False: "fail", None: None}
_EXTRAS = (
    "subject",
    "kind",
    "matter",
    "action",
    "outcome",
    "outcome_inferred",
    "counting",
    "secret",
    "follow_on",
    "review",
    "incomplete",
    "checked",
)


def write(results: Iterable[Result], destination: BinaryIO) -> None:
    register = _Register()
    seen: Counter[str] = Counter()
    separator = b"\n"
    destination.write(b'{"motions": [')
    for result in results:
        for meeting, events in result.by_meeting():
            place = f"{result.source}#{meeting.start}" if meeting.start else result.source
            seen[place] += 1
            meeting_id = _identifier("meeting", place, str(seen[place]))
            for _, rows in groupby(meeting_rows(result.source, meeting, events), lambda row: row.start):
                destination.write(separator + _json(register.motion(meeting_id, list(rows))))
                separator = b",\n"
    for name, entries in register.collections.items():
        lines = b",\n".join(_json(entries[key]) for key in sorted(entries))
        destination.write(f'\n], "{name}": [\n'.encode() + lines)
    destination.write(b"\n]}\n")


class _Register:
    """Makes motions, and keeps what they refer to."""

    def __init__(self) -> None:
        names = ("events", "organizations", "persons", "memberships")
        self.collections: dict[str, dict[str, Record]] = {name: {} for name in names}

    def motion(self, meeting_id: str, rows: list[VoteRow]) -> Record:
        row = rows[0]
        council = self._organization(" – ".join(filter(None, (row.body, row.municipality))), "legislature")
        name = f"Ata n.º {row.meeting}" if row.meeting else row.file
        self._keep("events", id=meeting_id, name=name, start_date=row.date, organization_id=council)
        place = f"{meeting_id.removeprefix('meeting/')}-{row.start}"
        url = f"file:{quote(row.file)}" + (f"#page={row.page}" if row.page else "")
        shared = {"organization_id": council, "legislative_session_id": meeting_id, "result": _RESULTS[row.carried]}
        counts = {option: getattr(row, f"count_{side}", None) for side, option in _OPTIONS.items()}
        vote_event = _known(
            id=f"vote-event/{place}",
            motion_id=f"motion/{place}",
            **shared,
            counts=[{"option": option, "value": value} for option, value in counts.items() if value is not None],
            votes=[self._vote(row, council) for row in rows if row.stance and not row.expanded],
        )
        return _known(
            id=f"motion/{place}",
            text=": ".join(filter(None, (row.action if row.stance_on == "action" else None, row.subject))) or None,
            **shared,
            **{name: getattr(row, name) for name in _EXTRAS},
            sources=[{"url": url, "note": row.quote}],
            vote_events=[vote_event],
        )

    def _vote(self, row: VoteRow, council: str | None) -> Record:
        party, person = self._organization(row.party, "party"), None
        if row.resolved:
            person = _identifier("person", council, row.voter, row.person_id)
            from_roster = [{"scheme": "roster", "identifier": row.person_id}] if row.person_id else None
            self._keep("persons", id=person, name=row.voter, identifiers=from_roster)
            if council:
                seat = _identifier("membership", person, party)
                self._keep("memberships", id=seat, person_id=person, organization_id=council, on_behalf_of_id=party)
        return _known(
            option=_OPTIONS[str(row.stance)],
            voter_id=person,
            voter=None if person else {"name": row.voter},
            group_id=party,
            weight=row.group_count,
            inferred=row.inferred,
            ground=row.ground,
            reason=row.reason,
            casting=row.casting or None,
        )

    def _organization(self, name: str | None, kind: str) -> str | None:
        return self._keep("organizations", id=_identifier(kind, name), name=name, classification=kind) if name else None

    def _keep(self, collection: str, **fields: object) -> str:
        return self.collections[collection].setdefault(str(fields["id"]), _known(**fields))["id"]


def _identifier(kind: str, *parts: str | None) -> str:
    """Made from what it names, so that it is the same in every export."""
    said = repr(parts) if kind == "meeting" else fold(repr(parts))
    return f"{kind}/{sha256(said.encode()).hexdigest()[:16]}"


def _known(**fields: object) -> Record:
    return {name: value for name, value in fields.items() if value is not None}


def _json(entry: Record) -> bytes:
    return json.dumps(entry, ensure_ascii=False).encode()
