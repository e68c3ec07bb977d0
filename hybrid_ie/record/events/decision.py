"""What a vote decided: its action and outcome.

The deciding verb settles it where we know the verb. A member's own reading of the outcome covers
the other verbs, and any difference between the two goes to review.
"""

import re
from dataclasses import dataclass, field
from typing import cast

from hybrid_ie.core.result import Outcome, Review, Voter
from hybrid_ie.portuguese.verbs import DEFEATS, NAMES_VOTE, TELLS_OUTCOME
from hybrid_ie.record.events import matter
from hybrid_ie.record.events.actions import Action, actions_after, actions_before, read_action
from hybrid_ie.record.events.minute import Minute, Vote
from hybrid_ie.record.events.tally import Tally

_NEGATED = re.compile(
    r"\b(?:nao(?: se)?(?: (?:foi|foram|e|sao|pode|puderam|ficou|chegou|veio|logrou|tendo sido|sendo)\b"
    r"(?:, [\w ]+,)?(?: \w+){0,3})?|nenhuma?(?: \w+){1,4}) $"
)
_STRAY_NEGATION = re.compile(
    r"desfavoravelmente|\bnao\b(?! (?:particip|vot|tendo|havendo|obstante|est|se encontr|inscrit|exercer|se opor))"
)
_THAT_CLAUSE = re.compile(r"\bque [^,;.\n]{1,100}\w\b")
_SPECIAL_MAJORITY = re.compile(r"dois tercos|2/3|maioria (?:qualificada|absoluta)|quorum")
_PARTLY = re.compile(r"\b(?:parcialmente|em parte)\b")
_FOR_THE_DEFEAT = re.compile(r"(?:favor(?:ave\w+)? d?[ao]|pel[ao]) (?:sua )?(?:rejei|reprov|derrub|chumb)")
_THROWS_OUT = re.compile(rf"{DEFEATS}|nao (?:aprov|aceit)")


@dataclass
class Decision:
    outcome: Outcome = "unknown"
    action: tuple[int, int] | None = None
    inferred: bool = False
    carried: bool | None = None
    review: list[Review] = field(default_factory=list)


def read_decision(vote: Vote, tally: Tally, voters: list[Voter], minute: Minute) -> Decision:
    word = minute.words(vote.voting)
    reported = TELLS_OUTCOME.match(word, word.rfind(" ") + 1) or TELLS_OUTCOME.match(word)
    decision = _reported(vote, reported, minute) if reported else _resolved(vote, minute)
    heard = cast(Outcome, vote.frame.value("outcome") or "unknown")
    if _only_the_tally_tells(decision, word, tally):
        _infer(decision, vote, tally, voters, minute)
    elif decision.outcome == "unknown" and heard != "unknown":
        _follow_member(decision, heard)
    _check(decision, vote, tally, minute)
    if heard not in ("unknown", decision.outcome) and decision.outcome != "other" and not decision.review:
        decision.review.append(Review.UNCERTAIN_OUTCOME)
    return decision


def _only_the_tally_tells(decision: Decision, word: str, tally: Tally) -> bool:
    if tally.lead is None:
        return False
    # "Aprovar o apoio. Votação: 2 a favor, 5 contra" proposes an action, and the tally defeats it.
    is_defeated = bool(NAMES_VOTE.match(word)) and decision.outcome == "approved" and tally.lead < 0
    return is_defeated or (decision.outcome == "unknown" and not decision.action)


def _follow_member(decision: Decision, heard: Outcome) -> None:
    decision.outcome = heard
    decision.carried = bool(decision.action) or heard != "rejected"
    if not decision.action or heard == "rejected":
        decision.review.append(Review.UNCERTAIN_OUTCOME)


def _check(decision: Decision, vote: Vote, tally: Tally, minute: Minute) -> None:
    """Holds the outcome against what was voted on, and against who won."""
    if decision.outcome == "approved" and not decision.review:
        if matter.sets_aside(vote, decision.action, minute):
            decision.outcome = "other"
        elif matter.is_refusal(vote, minute):
            decision.review.append(Review.APPROVED_REFUSAL)
        elif matter.may_fall_short(vote, minute):
            decision.review.append(Review.UNCERTAIN_OUTCOME)
    if decision.outcome == "rejected":
        _check_sides(decision, vote, tally, minute)
    if decision.outcome != "other" and matter.may_be_side_matter(vote, minute):
        decision.review.append(Review.UNCERTAIN_SUBJECT)


def _check_sides(decision: Decision, vote: Vote, tally: Tally, minute: Minute) -> None:
    """Clerks write "com os votos contra de X" both for those who threw a proposal out and for those who backed it."""
    action = minute.plain[slice(*decision.action)] if decision.action else ""
    if not decision.carried:
        is_active = action.endswith(("ou", "aram")) and vote.sided and not vote.marks("VOTER-AGAINST")
        is_ambiguous = is_active or bool(_FOR_THE_DEFEAT.search(minute.plain, vote.start, vote.end))
    elif _THROWS_OUT.match(action):
        decision.carried = tally.lead is None or tally.lead > 0
        is_ambiguous = not decision.carried or (vote.sided and not tally.lead)
    else:
        is_ambiguous = False
    if is_ambiguous:
        decision.review.append(Review.AMBIGUOUS_STANCE)
    elif matter.may_be_veto(vote, minute):
        decision.review.append(Review.UNCERTAIN_SUBJECT)


def _reported(vote: Vote, verb: re.Match[str], minute: Minute) -> Decision:
    """The voting word is itself the result: "aprovada", "não foi aprovada", "indeferiu"."""
    start, outcome = vote.voting.start + verb.start(), cast(Outcome, verb.lastgroup)
    if negation := _NEGATED.search(minute.plain[max(vote.start, start - 60) : start]):
        action = (start - len(negation[0]), vote.voting.end)
        return Decision("rejected", action, carried=False) if outcome == "approved" else Decision(action=action)
    following = actions_after(vote, minute)[:1] if outcome == "approved" else []
    if following and following[0].outcome in ("rejected", "other") and _is_next(following[0], vote, minute):
        return Decision(following[0].outcome, following[0][:2], carried=True)  # "aprovou retirar o ponto"
    return Decision(outcome, (vote.voting.start, vote.voting.end), carried=not re.match(rf"{DEFEATS}|recus", verb[0]))


def _is_next(action: Action, vote: Vote, minute: Minute) -> bool:
    before = minute.plain[max(0, action.start - 8) : action.start]
    return action.start < vote.end and not re.search(r"\b(?:e|que|a qual|o qual) $", before)


def _resolved(vote: Vote, minute: Minute) -> Decision:
    """The voting word only says that something was decided; the first infinitive says what."""
    actions = actions_after(vote, minute)
    if not actions or NAMES_VOTE.match(minute.words(vote.voting)):
        actions = [a for a in actions if a.start > vote.end or ":" in minute.text[vote.voting.end : a.start]]
        actions = actions or actions_before(vote, minute)
    if linked := [read_action(mark, vote, minute) for mark in vote.marks("ACTION")]:
        actions = [linked[0], *(other for other in actions if other.start != linked[0].start)]
    if not actions:
        clause = _THAT_CLAUSE.search(minute.plain, vote.voting.end, vote.end)
        return Decision(action=clause.span() if clause and vote.follow_on else None)
    action, review = actions[0], []
    refusal = next((other for other in actions if other.outcome == "rejected"), None)
    if action.outcome != "rejected" and refusal:
        # "Concordar com a informação e indeferir" refuses; "aprovar o ponto 1 e rejeitar o 2" is both.
        agrees = minute.plain.startswith(("concord", "acolh", "homolog"), action.start)
        action = refusal if agrees or action.outcome == "unknown" else action
        review.append(Review.MIXED_DECISION)
    elif {"approved", "other"} <= {other.outcome for other in actions} or _PARTLY.search(minute.plain, *action[:2]):
        review.append(Review.MIXED_DECISION)
    elif action.outcome != "rejected" and _has_stray_negation(vote.voting.end, action.end, minute):
        action = action._replace(outcome="unknown")
        review.append(Review.UNCERTAIN_OUTCOME)
    return Decision(action.outcome, action[:2], carried=action.outcome != "unknown" or None, review=review)


def _has_stray_negation(start: int, end: int, minute: Minute) -> bool:
    return any(not minute.mark_at(found.start()) for found in _STRAY_NEGATION.finditer(minute.plain, start, end))


def _infer(decision: Decision, vote: Vote, tally: Tally, voters: list[Voter], minute: Minute) -> None:
    casting = [1 if voter.stance == "favor" else -1 for voter in voters if voter.casting]
    if lead := tally.lead or sum(casting):
        decision.carried, decision.inferred = lead > 0, True
        decision.outcome = "approved" if decision.carried else "rejected"
        if decision.carried and _SPECIAL_MAJORITY.search(minute.plain, vote.start, minute.sentence(vote.end + 1)[1]):
            decision.review.append(Review.UNCERTAIN_OUTCOME)
