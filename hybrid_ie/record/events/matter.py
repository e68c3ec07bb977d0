"""What changes the meaning of a yes or a no: a postponement, a refusal, a veto, a vote to reject."""

import re
from collections.abc import Iterator

from hybrid_ie.core.result import Event, Review
from hybrid_ie.portuguese.papers import SETTING_ASIDE
from hybrid_ie.portuguese.stances import FAVOR
from hybrid_ie.portuguese.verbs import DEFEATS, REFUSAL
from hybrid_ie.record.events.decision import Decision
from hybrid_ie.record.events.minute import NEAR, Minute, Vote
from hybrid_ie.record.events.tally import Tally

_FOR_THE_DEFEAT = re.compile(rf"(?:(?:{FAVOR})\w* d?[ao]|pel[ao]) (?:sua )?(?:{DEFEATS})")
_THROWS_OUT = re.compile(rf"{DEFEATS}|nao (?:aprov|aceit)")


def settle_meaning(decision: Decision, vote: Vote, tally: Tally, minute: Minute) -> None:
    start, end = decision.action or (0, 0)
    action = minute.plain[start:end]
    decided = f"{_subject(vote, minute)[:90]} {minute.plain[start : min(end + 60, vote.end)] if action else ''}"
    is_heard = vote.frame.value("outcome") == "other"
    decided += minute.plain[vote.start : vote.end] if is_heard else ""
    if decision.outcome == "approved" and SETTING_ASIDE.search(decided):
        decision.outcome = "other"  # to approve a postponement is to postpone
        if is_heard and Review.UNCERTAIN_OUTCOME in decision.review:
            decision.review.remove(Review.UNCERTAIN_OUTCOME)
    elif decision.outcome == "rejected" and _has_unclear_sides(decision, action, vote, tally, minute):
        decision.review.append(Review.AMBIGUOUS_STANCE)
    if decision.outcome == "rejected" and _THROWS_OUT.match(action):
        # In "deliberou rejeitar, com 15 votos contra", the winners voted against the matter, not against rejecting it.
        decision.carried = decision.carried and tally.counts.get("against", 0) <= tally.counts.get("favor", 0)


def _has_unclear_sides(decision: Decision, action: str, vote: Vote, tally: Tally, minute: Minute) -> bool:
    """Clerks write "com os votos contra de X" both for those who threw a proposal out and for those who backed it."""
    favor, against = vote.marks("VOTER-FAVOR"), vote.marks("VOTER-AGAINST")
    if decision.carried is False:
        is_active = action.endswith(("ou", "aram")) and favor and not against
        return bool(is_active or _FOR_THE_DEFEAT.search(minute.plain, vote.start, vote.end))
    is_sided = favor or against or tally.counts.get("against")
    return bool(is_sided and not tally.lead and (not action or _THROWS_OUT.match(action)))


def matter_doubts(event: Event, vote: Vote, minute: Minute) -> Iterator[Review]:
    subject, near = _subject(vote, minute), max(vote.lead_in, vote.start - NEAR)
    names_veto = "veto" in minute.plain[vote.start : vote.end]
    if event.outcome == "approved" and Review.MIXED_DECISION not in event.review:
        if event.kind == "veto" or names_veto or REFUSAL.search(f"{subject} {minute.plain[near : vote.end]}"):
            yield Review.APPROVED_REFUSAL
    elif event.outcome == "rejected" and names_veto and "veto" not in subject:
        yield Review.UNCERTAIN_SUBJECT
    # A request to postpone that came between the matter and the vote may be what was voted.
    between = (max(vote.subject.end, near), vote.voting.start) if vote.subject else (0, 0)
    if event.outcome != "other" and not SETTING_ASIDE.search(subject) and SETTING_ASIDE.search(minute.plain, *between):
        yield Review.UNCERTAIN_SUBJECT


def _subject(vote: Vote, minute: Minute) -> str:
    """With the few words before it."""
    return minute.plain[max(0, vote.subject.start - 30) : vote.subject.end] if vote.subject else ""
