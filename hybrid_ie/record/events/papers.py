"""What kind of vote it was, and the numbered paper that it belongs to."""

import re
from collections.abc import Sequence
from typing import cast

from hybrid_ie.core.result import Event, Fact, VoteKind
from hybrid_ie.portuguese.papers import LAW_BILLS, OPINION, Paper, find_papers, is_named_again, kind_named
from hybrid_ie.portuguese.stances import SECRET
from hybrid_ie.portuguese.verbs import APPOINTS, ELECTS
from hybrid_ie.record.events.minute import NEAR, Minute, Vote

_SIDE_MATTERS = ("amendment", "procedure", "veto")
_REACH = 3000  # characters, as are the next two
_REST_OF_NUMBER = 12
_BULLET = 5


def read_kind(vote: Vote, subject: tuple[int, int] | None, minute: Minute) -> VoteKind:
    """Where a member tells no special kind, the voting word, the action or the subject's first words may."""
    named = kind_named(minute.plain[slice(*subject)]) if subject else None
    elects = "election" if _is_election(vote, subject, minute) else None
    asks = "procedure" if _is_request_about_bill(vote, minute) else None
    told = vote.frame.value("kind")
    return cast(VoteKind, (elects or named or asks or "matter") if told in (None, "matter") else told)


def read_matter(vote: Vote, kind: VoteKind, subject: tuple[int, int] | None, minute: Minute) -> Fact | None:
    """The bill or proposal in the subject. An amendment or a request may leave it to the item around."""
    if kind in ("minutes", "election"):
        return None
    places = [(mark.start, mark.end) for mark in vote.marks("MATTER")] + ([subject] if subject else [])
    found = [paper for place in places for paper in _papers_at(place, minute)]
    if kind in _SIDE_MATTERS or (subject and OPINION.match(minute.plain, subject[0])):
        found = [paper for paper in found if paper.is_bill] or vote.in_hand or found
    elif subject and not found:
        # The summary of a bill follows its number.
        found = list(find_papers(minute.plain, max(vote.lead_in, minute.sentence(subject[0])[0]), subject[0]))[-1:]
    if not found:
        mentions = [minute.plain[vote.start : vote.voting.start], minute.words(vote.subject) if vote.subject else ""]
        found = [bill for bill in vote.in_hand if any(is_named_again(bill, each) for each in mentions)]
    return Fact(**dict(minute.view.quote(found[0].start, found[0].end)), value=found[0].name) if found else None


def _is_election(vote: Vote, subject: tuple[int, int] | None, minute: Minute) -> bool:
    """By law, people are chosen in secret."""
    verbs = [minute.words(mark) for mark in (vote.voting, *vote.marks("ACTION"))]
    if any(re.match(ELECTS, verb) for verb in verbs):
        return True
    is_secret = SECRET.search(minute.plain, vote.start, vote.end)
    return bool(is_secret and APPOINTS.search(" ".join([*verbs, minute.plain[slice(*subject)] if subject else ""])))


def _papers_at(place: tuple[int, int], minute: Minute) -> list[Paper]:
    start, end = place
    return [paper for paper in find_papers(minute.plain, start, end + _REST_OF_NUMBER) if paper.start < end]


def _is_request_about_bill(vote: Vote, minute: Minute) -> bool:
    """The subject is a bill, but only as it is cited by the numbered request that opens its sentence."""
    if not vote.subject:
        return False
    start = minute.sentence(vote.subject.start)[0]
    opening = next(find_papers(minute.plain, start, vote.subject.start), None)
    cited = _papers_at((vote.subject.start, vote.subject.end), minute)
    if not opening or opening.is_bill or opening.start < vote.lead_in or not _opens_sentence(opening, minute):
        return False
    return bool(cited) and cited[0].is_bill


def bill_in_hand(vote: Vote, earlier: Sequence[Event], minute: Minute) -> list[Paper]:
    """The one that the council is dealing with, if any: the last to open a sentence, before one cited in passing."""
    item, at = minute.item_start(vote.voting.start), vote.voting.start
    papers = list(find_papers(minute.plain, max(0, at - _REACH), at))
    headings = [paper for paper in papers if _opens_sentence(paper, minute)]
    if papers and papers[-1].start >= item:
        bills = [paper for paper in papers if paper.is_bill and paper.start >= item]
        return ([bill for bill in bills if bill in headings] or bills)[-1:]
    # A law's amendments and its vote are often cut into items of their own.
    return [paper for paper in headings[-1:] if paper.kind in LAW_BILLS and _is_pending(paper, item, earlier, minute)]


def _is_pending(bill: Paper, item: int, earlier: Sequence[Event], minute: Minute) -> bool:
    """Whether it has been neither decided nor put off, and was last heard of just before this item."""
    heard = bill.end
    for event in reversed(earlier):
        start, end = minute.view.locate(event.evidence or event.voting)
        if start < bill.start:
            break
        if event.kind not in ("amendment", "procedure") or event.outcome == "other":
            return False
        heard = max(heard, end)
    return item - heard < NEAR


def _opens_sentence(paper: Paper, minute: Minute) -> bool:
    return paper.start - minute.sentence(paper.start)[0] <= _BULLET
