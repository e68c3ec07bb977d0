"""A draft's true record, in the form that `eval score` takes."""

from collections.abc import Sequence
from typing import Any

from hybrid_ie.core.folding import fold
from hybrid_ie.corpus.minutes.council import Councillor
from hybrid_ie.corpus.minutes.division import Division
from hybrid_ie.corpus.minutes.draft import Draft, Mark
from hybrid_ie.corpus.minutes.labels import MENTION, vote_marks
from hybrid_ie.portuguese.numbers import first_number

_STANCES = {"favor": "favor", "against": "against", "abstaining": "abstention"}


def true_record(draft: Draft, name: str) -> dict[str, Any]:
    """Its stances are all that were drawn, also where the text tells less than that."""
    council, labels = draft.council, {mark.label for mark in draft.marks}
    members = [*council.groups["everyone"], *council.groups["replaced"]]
    present = council.groups["present"]
    return {
        "id": name,
        "council": draft.style,
        "text": draft.text,
        "date": council.day.isoformat() if "DATE" in labels else None,
        "number": str(council.number) if "NUMBER" in labels else None,
        "members": [
            {"name": member.name, "aliases": [member.short], "status": "present" if member in present else "absent"}
            for member in members
        ],
        "votes": [_vote(draft, vote, marks, present) for vote, marks in vote_marks(draft).items()],
    }


def _vote(draft: Draft, vote: Division, marks: Sequence[Mark], present: Sequence[Councillor]) -> dict[str, Any]:
    anchor = next(mark for mark in marks if mark.label == "VOTING")
    counts = {
        mark.label.removeprefix("COUNT-").lower(): first_number(fold(draft.text[mark.start : mark.end])) or 0
        for mark in marks
        if mark.label.startswith("COUNT-")
    }
    sides = vote.sides if vote.is_told else {}
    stances = {member.name: _STANCES[side] for side, members in sides.items() for member in members}
    outcomes = [anchor.kind] if anchor.kind not in (None, "unknown") else ["approved", "rejected", "unknown"]
    return {
        "at": [anchor.start, anchor.end],
        "subjects": [[mark.start, mark.end] for mark in marks if mark.label in ("SUBJECT", MENTION)],
        "kind": "matter" if vote.kind == "veto" else vote.kind,
        "outcome": outcomes,
        "counts": counts,
        "stances": stances,
        "groups": {},
        "open": [member.name for member in present if member.name not in stances],
        "optional": False,
    }
