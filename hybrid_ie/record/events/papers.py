"""What kind of vote it was, and the numbered paper that it belongs to."""

import re
from typing import cast

from hybrid_ie.core.result import Fact, VoteKind
from hybrid_ie.portuguese.papers import Paper, find_papers, kind_named
from hybrid_ie.portuguese.verbs import ELECTS
from hybrid_ie.record.events.minute import Minute, Vote

_SIDE_MATTERS = ("amendment", "procedure", "veto")
_REACH = 1500


def read_kind(vote: Vote, minute: Minute) -> VoteKind:
    """Where a member tells no special kind, the voting word or the subject's first words may."""
    named = kind_named(minute.words(vote.subject)) if vote.subject else None
    elects = "election" if re.match(ELECTS, minute.words(vote.voting)) else None
    told = vote.frame.value("kind")
    return cast(VoteKind, (elects or named or "matter") if told in (None, "matter") else told)


def read_matter(vote: Vote, kind: VoteKind, subject: tuple[int, int] | None, minute: Minute) -> Fact | None:
    """The bill or proposal in the subject. An amendment or a request may leave it to the item around."""
    if kind in ("minutes", "election"):
        return None
    places = [(mark.start, mark.end) for mark in vote.marks("MATTER")] + ([subject] if subject else [])
    found = [
        paper for start, end in places for paper in find_papers(minute.plain, start, end + 12) if paper.start < end
    ]
    is_about_another = kind in _SIDE_MATTERS or bool(subject and minute.plain.startswith("parecer", subject[0]))
    if is_about_another:
        found = [paper for paper in found if paper.is_bill] or _bills_before(vote, minute) or found
    elif subject and not found:
        # The summary of a bill follows its number.
        found = list(find_papers(minute.plain, max(vote.lead_in, minute.sentence(subject[0])[0]), subject[0]))[-1:]
    return Fact(**dict(minute.view.quote(found[0].start, found[0].end)), value=found[0].name) if found else None


def _bills_before(vote: Vote, minute: Minute) -> list[Paper]:
    """The nearest first."""
    start = max(minute.item_start(vote.voting.start), vote.voting.start - _REACH)
    return [paper for paper in find_papers(minute.plain, start, vote.voting.start) if paper.is_bill][::-1]
