"""Give each subject, voter and count to its vote."""

import re
from bisect import bisect_right
from itertools import pairwise

from hybrid_ie.events.anchors import follows_on, voting_marks
from hybrid_ie.events.minute import NEAR, Mark, Minute, Vote

_PUT_TO_VOTE = re.compile(r"\b(?:em|a|para|na) votacao\b(?! d[aeo] (?:ata|proposta))|\ba votos\b")
_LEAVES = re.compile(r"\b(?:ausentou|ausentaram|saiu|sairam|abandonou|abandonaram|retirou-se)")
_LOOKS_AHEAD = re.compile(r"\bantes d[aeo]\b|\babaixo\b|\bseguintes?\b|\bproximos?\b|\bque se segue")


def link_votes(minute: Minute) -> list[Vote]:
    votes = [Vote(mark) for mark in voting_marks(minute)]
    for vote in votes:
        vote.start, vote.end = minute.sentence(vote.voting.start)
        vote.lead_in = minute.item_start(vote.voting.start)
        vote.follow_on = follows_on(vote.voting, minute)
    for earlier, later in pairwise(votes):
        if later.start < earlier.end:
            earlier.end = later.start = _clause_edge(earlier.voting, later.voting, minute)
        elif (
            earlier.voting.start >= later.lead_in
            and (edge := minute.text.rfind(";", later.start, later.voting.start)) > 0
        ):
            # "Votaram contra os eleitos do PS; o apoio foi aprovado": the first clause may close the earlier vote.
            later.start = edge + 1 if minute.subjects_between(edge, later.voting.start) else later.start
        if later.follow_on and earlier.voting.start >= later.lead_in:
            later.main = earlier.main or earlier
        later.lead_in = max(later.lead_in, earlier.end)
    _link_subjects(votes, minute)
    starts = [vote.start for vote in votes]
    for mark in minute.marks:
        if mark.label not in ("VOTING", "SUBJECT") and (
            owner := _owner(mark, votes, bisect_right(starts, mark.start), minute)
        ):
            owner.arguments.append(mark)
    return votes


def _clause_edge(first: Mark, second: Mark, minute: Minute) -> int:
    """Where one vote's part of a shared sentence ends, and the next one's begins."""
    if (semicolon := minute.text.rfind(";", first.end, second.start)) >= 0:
        return semicolon + 1
    between = minute.marks_between(first.end, second.start)
    if between and between[-1].is_body:
        return between[-1].start
    if (joint := minute.text.rfind(" e, ", first.end, second.start)) >= 0:
        return joint + 1
    subjects = minute.subjects_between(first.end, second.start)
    subjects_lead = minute.subjects_between(minute.sentence(first.start)[0], first.start)
    return subjects[-1].start if subjects and (subjects_lead or len(subjects) > 1) else second.start


def _link_subjects(votes: list[Vote], minute: Minute) -> None:
    waiting: list[Mark] = []  # such as a bill, while its amendments are voted
    for at, vote in enumerate(votes):
        item = minute.item_start(vote.voting.start)
        earlier = votes[at - 1] if at and votes[at - 1].voting.start >= item else None
        later = votes[at + 1] if at + 1 < len(votes) else None
        waiting = waiting if earlier else []
        before = [
            mark
            for mark in minute.subjects_between(vote.lead_in, vote.start)
            if not earlier or mark is not earlier.subject
        ]
        waiting += before
        after = [
            mark
            for mark in minute.subjects_between(vote.end, minute.sentence(vote.end + 1)[1])
            if minute.item_start(mark.start) == item
        ]
        if own := minute.subjects_between(vote.start, vote.end):
            vote.subject = max(own, key=lambda mark: mark.span.confidence)
            # One verb for two matters, each with its own voters.
            vote.doubtful_link |= bool(
                minute.voters_between(own[0].end, own[-1].start) and minute.voters_between(own[-1].end, vote.end)
            )
        elif vote.follow_on and earlier:
            vote.subject = earlier.subject
        elif after and not before and not _needed_later(after[0], later, item, minute):
            vote.subject = after[0]
        elif waiting:
            vote.subject = waiting.pop()


def _needed_later(subject: Mark, later: Vote | None, item: int, minute: Minute) -> bool:
    """Whether the next vote of the item has no subject but this one."""
    if not later:
        return False
    has_another = minute.subjects_between(subject.end, minute.sentence(later.end + 1)[1])
    return subject.start >= later.start or (minute.item_start(later.start) == item and not has_another)


def _owner(mark: Mark, votes: list[Vote], following: int, minute: Minute) -> Vote | None:
    """The vote that a mark belongs to; `votes[following]` is the first whose clause starts after it."""
    earlier = votes[following - 1] if following else None
    later = votes[following] if following < len(votes) else None
    if earlier and mark.start < earlier.end:
        return earlier
    item = minute.item_start(mark.start)
    start, end = minute.sentence(mark.start)
    has_earlier, has_later = (bool(vote and minute.item_start(vote.voting.start) == item) for vote in (earlier, later))
    looks_ahead = mark.label == "VOTER-ABSENT" and _LOOKS_AHEAD.search(minute.plain, start, end)
    if later and (looks_ahead or (has_later and not has_earlier)):
        later.doubtful_link |= not has_later or (mark.label != "VOTER-ABSENT" and later.start - end > NEAR)
        return later
    if not earlier or (not has_earlier and mark.start - earlier.end > NEAR):
        return None
    if mark.label.startswith("COUNTING") and earlier.marks("COUNTING"):
        return later if has_later else None
    if later and has_later:
        if _leads_into(mark, earlier, later, minute):
            return later
        is_between = later.start - mark.end < start - _reach(earlier) or (
            later.subject and start <= later.subject.start < end
        )
        is_leaving = mark.label == "VOTER-ABSENT" and not later.follow_on and _LEAVES.search(minute.plain, start, end)
        if mark.is_voter and (is_between or is_leaving):
            earlier.doubtful_link = later.doubtful_link = True
    elif later and mark.label == "VOTER-ABSENT":
        # One who only leaves the room after a vote may be leaving for the next.
        only_leaves = _LEAVES.search(minute.plain, start, end) and "votacao" not in minute.plain[start:end]
        if only_leaves and minute.item_end(mark.start) - end < 2:
            later.doubtful_link = True
            return later
    # What stands after "Mais deliberou" is still about the main vote, unless the follow-on was counted apart.
    if earlier.main and (not earlier.marks("COUNT") or (mark.is_voter and earlier.marks("COUNTING-UNANIMITY"))):
        earlier = earlier.main
    earlier.doubtful_link |= not has_earlier
    return earlier


def _leads_into(mark: Mark, earlier: Vote, later: Vote, minute: Minute) -> bool:
    if later.follow_on:
        return False
    if later.subject and earlier.end <= later.subject.start < mark.start:
        return True
    if mark.label.startswith("COUNT") and any(other.label == mark.label for other in earlier.arguments):
        return True
    announced = mark.label != "VOTER-ABSENT" and _PUT_TO_VOTE.search(
        minute.plain, max(earlier.end, mark.start - NEAR), mark.start
    )
    return bool(announced or (later.arguments and later.arguments[-1].start > earlier.end))


def _reach(vote: Vote) -> int:
    return max(vote.end, vote.arguments[-1].end if vote.arguments else 0)
