"""An attendance list that a person has checked, as a labelled line for the reader of openings."""

from typing import Any

from hybrid_ie.core.document import Document, Quote
from hybrid_ie.core.result import Attendee, Meeting, Result
from hybrid_ie.portuguese.roles import PRESIDENT
from hybrid_ie.text.openings import find_opening
from hybrid_ie.text.passages import cut_passages
from hybrid_ie_server.checked_text import Excerpt, without_votes


def opening_excerpt(result: Result, meeting: Meeting) -> Excerpt | None:
    """None if the opening names nobody on the list."""
    opening = find_opening(cut_passages(Document(id=result.id, text=result.text[meeting.start : meeting.end])))
    votes = (event.voting.start for event in result.events if event.voting.start >= meeting.start)
    first_vote = min(meeting.end, next(votes, meeting.end))
    end = meeting.start + opening.place.end if opening else first_vote
    # A name that is first met among the votes is no part of a list.
    named = [member for member in meeting.attendance if member.text and member.end <= max(end, first_vote)]
    if not named:
        return None
    return without_votes(result, meeting.start, max(end, *(member.end for member in named)), named)


def attendance_frames(meeting: Meeting, excerpt: Excerpt) -> list[dict[str, Any]]:
    def holds(quote: Quote | None) -> bool:
        return bool(quote and quote.text and excerpt.holds(quote))

    members = [member for member in meeting.attendance if holds(member)]
    # Marking some parties would teach that the others have none.
    knows_parties = all(holds(member.party) for member in members if member.party)

    def frame(member: Attendee) -> dict[str, Any]:
        parts = {"ROLE": member.role, "PARTY": member.party if knows_parties else None, "ABSENT": member.replaces}
        links = [excerpt.place(quote) | {"label": label} for label, quote in parts.items() if quote and holds(quote)]
        anchor = excerpt.place(member) | {"label": member.status.upper()}
        is_chair = member.role and member.role.value == PRESIDENT
        return {"anchor": anchor | ({"kind": "chair"} if is_chair else {}), "links": links}

    return [frame(member) for member in sorted(members, key=lambda member: member.start)]
