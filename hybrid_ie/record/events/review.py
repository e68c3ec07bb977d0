"""Reasons to have a person look at an event. These checks read the text apart from the members."""

import re
from collections.abc import Iterator

from hybrid_ie.core.result import Event, Review
from hybrid_ie.record.events.hearsay import may_be_hearsay
from hybrid_ie.record.events.matter import matter_doubts
from hybrid_ie.record.events.minute import Minute, Vote
from hybrid_ie.record.events.names import is_person
from hybrid_ie.record.events.tally import Tally
from hybrid_ie.record.events.voter_doubts import voters_in_doubt

_SURE_ELSEWHERE = 0.9
_PARTIAL = re.compile(
    r"entre (?:el[ea]s|[oa]s quais|outros)|nomeadamente|designadamente|incluindo|um d[oa]s quais|dos quais"
)
_GARBLED = re.compile(r"\ufffd|\(cid:|Ã[£§©¡³ªµº]|[\ue000-\uf8ff]{2}|(?:\b[^\W\d] ){8}")


def doubts(event: Event, vote: Vote, tally: Tally, minute: Minute) -> Iterator[Review]:
    marks = [vote.voting, *vote.marks("VOTER"), *vote.marks("COUNT-"), *([vote.subject] if vote.subject else [])]
    yield from map(Review, [*vote.frame.doubts, *(doubt for mark in marks for doubt in mark.span.doubts)])
    yield from _left_out(event, vote, minute)
    yield from matter_doubts(event, vote, minute)
    if not event.subject:
        yield Review.NO_SUBJECT
    if event.outcome == "unknown":
        yield Review.UNKNOWN_OUTCOME
    elif event.outcome == "approved" and (tally.falls_short or (event.outcome_inferred and tally.is_special)):
        yield Review.UNCERTAIN_OUTCOME
    if tally.conflicting or _contradicts_tally(event, vote, tally, minute):
        yield Review.TALLY_MISMATCH
    if voters_in_doubt(event, vote, minute):
        yield Review.UNCERTAIN_VOTER
    if vote.may_be_twin or may_be_hearsay(vote, minute):
        yield Review.POSSIBLY_NO_VOTE
    if event.evidence and _GARBLED.search(event.evidence.text):
        yield Review.GARBLED_TEXT


def _left_out(event: Event, vote: Vote, minute: Minute) -> Iterator[Review]:
    """A disputed voter or count, unless the record loses nothing by it or it plainly belongs to another vote."""
    for mark in filter(None, map(minute.mark, vote.frame.disputed)):
        is_count = mark.label.startswith("COUNT-")
        if (mark.is_voter or is_count) and mark.span.doubts:
            yield from map(Review, mark.span.doubts)
        elif minute.best_score(mark) >= _SURE_ELSEWHERE:
            continue
        elif is_count and mark.stance not in event.counts:
            yield Review.TALLY_MISMATCH
        elif mark.is_voter and not (mark.stance == "favor" and event.carried):
            yield Review.UNCERTAIN_VOTER


def _contradicts_tally(event: Event, vote: Vote, tally: Tally, minute: Minute) -> bool:
    dissent = event.counts.get("against") or any(voter.stance == "against" for voter in event.voters)
    if event.counting == "unanimity" and dissent and event.carried:
        return True
    if event.counting == "unanimity" and event.carried is False and vote.marks("VOTER-FAVOR"):
        return True
    against = event.counts.get("against", sum(voter.count or 1 for voter in event.voters if voter.stance == "against"))
    if against and "favor" in event.counts and event.carried is not None:
        lead = event.counts["favor"] - against
        wins_unduly = event.carried and lead <= 0 and not (lead == 0 and event.casting_vote)
        if wins_unduly or (not event.carried and lead > 0 and "against" in event.counts and not tally.is_special):
            return True
    partial = _PARTIAL.search(minute.plain, vote.start, max([vote.end, *(mark.end for mark in vote.arguments)]))
    for stance, stated in event.counts.items():
        named = [voter for voter in event.voters if voter.stance == stance and not voter.casting]
        least = sum(voter.count or 1 for voter in named)
        casting = sum(voter.casting and voter.stance == stance for voter in event.voters)  # who may have voted twice
        whole = all(voter.count or is_person(voter.text) for voter in named)
        # In "10 votos a favor do PS e 2 da CDU", ten is not the total.
        is_share = len(named) > 1 and not named[0].count and all(voter.count for voter in named[1:])
        if named and (is_share or least > stated or (least + casting < stated and whole and not partial)):
            return True
    return False
