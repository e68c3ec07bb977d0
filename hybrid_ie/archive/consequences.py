"""What else changes when a person corrects a vote: nothing that was derived outlives its ground."""

from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Event
from hybrid_ie.portuguese.verbs import TELLS_OUTCOME


def follow_through(before: Event, after: Event) -> None:
    if after.outcome != before.outcome:
        after.outcome_inferred = False
        if after.carried == before.carried and not (after.carried and _action_tells_outcome(after)):
            after.carried = after.outcome == "approved" or None  # it was read together with the wrong outcome
    fell = after.carried is False or (after.carried is None and after.outcome == "rejected")
    is_unanimous = after.counting == "unanimity" and not fell and not after.secret
    groups = [voter for voter in after.voters if not voter.inferred]
    after.voters = [
        voter
        for voter in after.voters
        if not voter.ground
        or next((group.stance == voter.stance for group in groups if group.overlaps(voter.ground)), is_unanimous)
    ]
    for group in groups:
        group.expanded &= any(voter.inferred for voter in after.voters if voter.stance == group.stance)


def _action_tells_outcome(event: Event) -> bool:
    """As "indeferir", which is a rejection when it carries."""
    verb = TELLS_OUTCOME.match(fold(event.action.text)) if event.action else None
    return bool(verb and verb.lastgroup == event.outcome and verb[0].endswith("r"))
