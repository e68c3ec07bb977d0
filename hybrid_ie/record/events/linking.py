"""Give each subject, voter and count to its vote."""

from bisect import bisect_right
from itertools import pairwise

from hybrid_ie.record.events.anchors import follows_on, voting_marks
from hybrid_ie.record.events.minute import Mark, Minute, Vote
from hybrid_ie.record.events.ownership import owner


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
    _link_arguments(votes, minute)
    return votes


def _link_arguments(votes: list[Vote], minute: Minute) -> None:
    starts = [vote.start for vote in votes]
    neighbours = list(pairwise([None, *votes, None]))
    for mark in minute.marks:
        if mark.label not in ("VOTING", "SUBJECT"):
            earlier, later = neighbours[bisect_right(starts, mark.start)]
            if vote := owner(mark, earlier, later, minute):
                vote.arguments.append(mark)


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
        # What "deliberou:" announces may run over several paragraphs, and so may an item's only vote.
        announces = minute.text[vote.end - 1] == ":"
        end = minute.item_end(item)
        is_alone = not earlier and not (later and later.voting.start < end)
        next_vote = later.start if later else end
        reach = next_vote if announces or is_alone else minute.sentence(vote.end + 1)[1]
        after = minute.subjects_between(vote.end, min(reach, end))
        if own := minute.subjects_between(vote.start, vote.end):
            vote.subject = max(own, key=lambda mark: mark.span.confidence)
            # One verb for two matters, each with its own voters.
            vote.doubtful_link |= bool(
                minute.voters_between(own[0].end, own[-1].start) and minute.voters_between(own[-1].end, vote.end)
            )
        elif vote.follow_on and earlier:
            vote.subject = earlier.subject
        elif after and not before and (announces or not _needed_later(after[0], later, item, minute)):
            vote.subject = after[0]
        elif waiting:
            vote.subject = waiting.pop()


def _needed_later(subject: Mark, later: Vote | None, item: int, minute: Minute) -> bool:
    """Whether the next vote of the item has no subject but this one."""
    if not later:
        return False
    has_another = minute.subjects_between(subject.end, minute.sentence(later.end + 1)[1])
    return subject.start >= later.start or (minute.item_start(later.start) == item and not has_another)
