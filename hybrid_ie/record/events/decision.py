"""What a vote decided: its action and outcome.

The deciding verb settles it where we know the verb. A member's own reading, or else the tally, covers the
other verbs. Any difference between them goes to review.
"""

import re
from dataclasses import dataclass, field
from typing import cast

from hybrid_ie.core.result import Outcome, Review, Voter
from hybrid_ie.portuguese.verbs import AGREES, DEFEATS, RESOLVES, TELLS_OUTCOME
from hybrid_ie.record.events.actions import Action, action_before, actions_after, linked_actions
from hybrid_ie.record.events.minute import Minute, Vote
from hybrid_ie.record.events.tally import Tally

_NEGATED = re.compile(
    r"\b(?:nao(?: se)?(?: (?:foi|foram|e|sao|pode|puderam|ficou|chegou|veio|logrou|tendo sido|sendo)\b"
    r"(?:, [\w ]+,)?(?: \w+){0,3})?|nenhuma?(?: \w+){1,4}) $"
)
_STRAY_NEGATION = re.compile(
    r"desfavoravelmente|\bnao\b(?! (?:particip|vot|tendo|havendo|obstante|est|se encontr|inscrit|exercer|se opor))"
)


@dataclass
class Decision:
    outcome: Outcome = "unknown"
    action: tuple[int, int] | None = None
    carried: bool | None = None
    inferred: bool = False
    review: list[Review] = field(default_factory=list)


def read_decision(vote: Vote, tally: Tally, voters: list[Voter], minute: Minute) -> Decision:
    word = minute.words(vote.voting)
    reported = TELLS_OUTCOME.match(word, word.rfind(" ") + 1) or TELLS_OUTCOME.match(word)
    resolves = bool(RESOLVES.match(word))
    decision = _reported(vote, reported, minute) if reported else _resolved(vote, resolves, minute)
    heard = cast(Outcome, vote.frame.value("outcome") or "unknown")
    lead = tally.lead
    if lead == 0:
        lead = sum(1 if voter.stance == "favor" else -1 for voter in voters if voter.casting)
    if lead and not reported and _rests_on_the_tally(decision, resolves, lead, heard):
        decision.carried, decision.inferred = lead > 0 and not tally.falls_short, True
        decision.outcome = "approved" if decision.carried else "rejected"
    elif decision.outcome == "unknown" and heard != "unknown":
        decision.outcome = heard
        # With no action, a verb such as "deliberou" does not say whether the refusal won or the proposal lost.
        decision.carried = bool(decision.action) or heard != "rejected" or (None if resolves else False)
    if heard not in ("unknown", decision.outcome):
        decision.review.append(Review.UNCERTAIN_OUTCOME)
    return decision


def _rests_on_the_tally(decision: Decision, resolves: bool, lead: int, heard: Outcome) -> bool:
    """As after "Votação", "obteve" or "indicado". A matter may fall with most of the votes, but never pass without."""
    if decision.action:
        return not resolves and decision.outcome == "approved" and lead < 0  # it was only proposed
    return lead < 0 or heard in ("unknown", "approved")


def _reported(vote: Vote, verb: re.Match[str], minute: Minute) -> Decision:
    """The voting word is itself the result: "aprovada", "não foi aprovada", "indeferiu"."""
    start, outcome = vote.voting.start + verb.start(), cast(Outcome, verb.lastgroup)
    if negation := _NEGATED.search(minute.plain[max(vote.start, start - 60) : start]):
        action = (start - len(negation[0]), vote.voting.end)
        return Decision("rejected", action, carried=False) if outcome == "approved" else Decision(action=action)
    following = linked_actions(vote, minute) or [
        a for a in actions_after(vote, minute)[:1] if _is_next(a, vote, minute)
    ]
    if following and outcome == "approved" and following[0].outcome in ("rejected", "other"):
        return Decision(following[0].outcome, following[0][:2], carried=True)  # "aprovou retirar o ponto"
    return Decision(outcome, (vote.voting.start, vote.voting.end), carried=not re.match(rf"{DEFEATS}|recus", verb[0]))


def _is_next(action: Action, vote: Vote, minute: Minute) -> bool:
    return action.start < vote.end and not minute.plain.endswith((" e ", " que ", " qual "), 0, action.start)


def _resolved(vote: Vote, resolves: bool, minute: Minute) -> Decision:
    """The voting word only says that something was decided; the linked action or the first infinitive says what."""
    found = [a for a in actions_after(vote, minute) if resolves or ":" in minute.text[vote.voting.end : a.start]]
    linked = linked_actions(vote, minute)
    actions = [*linked, *(a for a in found if not any(a.start < own.end and own.start < a.end for own in linked))]
    if not actions and minute.words(vote.voting).startswith("deliberacao"):
        actions = action_before(vote, minute)
    if not actions:
        return Decision()
    action, review = actions[0], []
    refusal = next((other for other in actions if other.outcome == "rejected"), None)
    if action.outcome != "rejected" and refusal:
        # "Concordar com a informação e indeferir" refuses; "aprovar o ponto 1 e rejeitar o 2" is both.
        action = refusal if action.outcome == "unknown" or minute.plain.startswith(AGREES, action.start) else action
        review.append(Review.MIXED_DECISION)
    elif {"approved", "other"} <= {other.outcome for other in actions} or _is_partial(action, minute):
        review.append(Review.MIXED_DECISION)
    elif action.outcome != "rejected" and minute.unmarked(_STRAY_NEGATION, vote.voting.end, action.end):
        action = action._replace(outcome="unknown")
        review.append(Review.UNCERTAIN_OUTCOME)
    return Decision(action.outcome, action[:2], carried=action.outcome != "unknown" or None, review=review)


def _is_partial(action: Action, minute: Minute) -> bool:
    return any(words in minute.plain[action.start : action.end + 15] for words in ("parcialmente", " em parte"))
