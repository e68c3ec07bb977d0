"""Find the vote that a voter, a count or a method belongs to."""

import re

from hybrid_ie.record.events.minute import NEAR, Mark, Minute, Vote

_PUT_TO_VOTE = re.compile(r"\b(?:em|a|para|na) votacao\b(?! d[aeo] (?:ata|proposta))|\ba votos\b")
_LEAVES = re.compile(r"\b(?:ausentou|ausentaram|saiu|sairam|abandonou|abandonaram|retirou-se)")
_LOOKS_AHEAD = re.compile(r"\bantes d[aeo]\b|\babaixo\b|\bseguintes?\b|\bproximos?\b|\bque se segue")


def owner(mark: Mark, earlier: Vote | None, later: Vote | None, minute: Minute) -> Vote | None:
    """One of the votes on either side of the mark, or none. A vote that gets it by a guess is marked as doubtful."""
    if earlier and mark.start < earlier.end:
        return earlier
    has_earlier, has_later = _shares_item(mark, earlier, minute), _shares_item(mark, later, minute)
    if later and (_absence_says(_LOOKS_AHEAD, mark, minute) or (has_later and not has_earlier)):
        is_far = mark.label != "VOTER-ABSENT" and later.start - minute.sentence(mark.start)[1] > NEAR
        later.doubtful_link |= not has_later or is_far
        return later
    if not earlier or (not has_earlier and mark.start - earlier.end > NEAR):
        return None
    if mark.label.startswith("COUNTING") and earlier.marks("COUNTING"):
        return later if has_later else None
    if later and has_later:
        if _leads_into(mark, earlier, later, minute):
            return later
        if _may_be_either(mark, earlier, later, minute):
            earlier.doubtful_link = later.doubtful_link = True
    elif later and _leaves_before_next_item(mark, minute):
        later.doubtful_link = True
        return later
    vote = _main_vote(mark, earlier)
    is_far = mark.is_voter and minute.sentence(mark.start)[0] - _reach(earlier) > NEAR
    vote.doubtful_link |= not has_earlier or is_far
    return vote


def _shares_item(mark: Mark, vote: Vote | None, minute: Minute) -> bool:
    return vote is not None and minute.item_start(vote.voting.start) == minute.item_start(mark.start)


def _absence_says(words: re.Pattern[str], mark: Mark, minute: Minute) -> bool:
    return mark.label == "VOTER-ABSENT" and bool(words.search(minute.plain, *minute.sentence(mark.start)))


def _may_be_either(mark: Mark, earlier: Vote, later: Vote, minute: Minute) -> bool:
    """Whether a voter between two votes of one item has as good a claim to the second."""
    start, end = minute.sentence(mark.start)
    is_nearer = later.start - mark.end < start - _reach(earlier)
    is_by_its_subject = later.subject is not None and start <= later.subject.start < end
    is_leaving = not later.follow_on and _absence_says(_LEAVES, mark, minute)
    return mark.is_voter and (is_nearer or is_by_its_subject or is_leaving)


def _leaves_before_next_item(mark: Mark, minute: Minute) -> bool:
    """One who only leaves the room, in an item's last sentence, may be leaving for the next vote."""
    start, end = minute.sentence(mark.start)
    is_last = minute.item_end(mark.start) - end < 2
    return is_last and _absence_says(_LEAVES, mark, minute) and "votacao" not in minute.plain[start:end]


def _main_vote(mark: Mark, vote: Vote) -> Vote:
    """What stands after "Mais deliberou" is still about the main vote, unless the follow-on was counted apart."""
    is_apart = vote.marks("COUNT") and not (mark.is_voter and vote.marks("COUNTING-UNANIMITY"))
    return vote.main if vote.main and not is_apart else vote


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
