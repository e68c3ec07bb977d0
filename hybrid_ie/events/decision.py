"""What a vote decided: its action and outcome.

The deciding verb settles it where we know the verb. A member's own reading of the outcome covers
the other verbs, and any difference between the two goes to review.
"""

import re
from dataclasses import dataclass, field
from typing import cast

from hybrid_ie.events.actions import Action, actions_after, actions_before
from hybrid_ie.events.minute import NEAR, Minute, Vote
from hybrid_ie.events.tally import Tally
from hybrid_ie.events.verbs import DEFEATS, NAMES_VOTE, TELLS_OUTCOME
from hybrid_ie.result import Outcome, Review, Voter

_NEGATED = re.compile(
    r"\b(?:nao(?: se)?(?: (?:foi|foram|e|sao|pode|puderam|ficou|chegou|veio|logrou|tendo sido|sendo)\b"
    r"(?:, [\w ]+,)?(?: \w+){0,3})?|nenhuma?(?: \w+){1,4}) $"
)
_STRAY_NEGATION = re.compile(
    r"desfavoravelmente|\bnao\b(?! (?:particip|vot|tendo|havendo|obstante|est|se encontr|inscrit|exercer|se opor))"
)
_THAT_CLAUSE = re.compile(r"\bque [^,;.\n]{1,100}\w\b")
_SPECIAL_MAJORITY = re.compile(r"dois tercos|2/3|maioria qualificada|quorum")
_PARTLY = re.compile(r"\b(?:parcialmente|em parte)\b")
_ASIDE_MATTER = re.compile(
    r"\b(?:adiamento(?! d[aeo]s? (?:praz|pagam|obra|inicio|data))|pedido de (?:vistas?|retirada)"
    r"|retirada d[aeo]s? (?:ordem|pauta|ponto|propost|projeto|assunto|mocao))\b"
)
_REFUSAL = re.compile(
    r"\b(?:indefer|indefir|vetos?\b|rejeicao|recus[ae]r?\b|arquivamento|parecer (?:\w+ )?(?:desfavoravel|contrario)"
    r"|nao (?:aceit|aprov|reconhec|atribu|autoriz|conce|adjudic|admis))"
)
_FOR_THE_DEFEAT = re.compile(r"(?:favor(?:ave\w+)? d?[ao]|pel[ao]) (?:sua )?(?:rejei|reprov|derrub|chumb)")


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
    heard = cast(Outcome | None, vote.voting.span.kind)
    # "Aprovar o apoio. Votação: 2 a favor, 5 contra" proposes an action, and only the tally decides.
    is_defeated = NAMES_VOTE.match(word) and decision.outcome == "approved" and (tally.lead or 0) < 0
    if is_defeated or (decision.outcome == "unknown" and not decision.action and tally.lead is not None):
        _infer(decision, vote, tally, voters, minute)
    elif decision.outcome == "unknown" and heard and heard != "unknown":
        decision.outcome, decision.carried = heard, True if decision.action else heard != "rejected"
        if not decision.action or heard == "rejected":
            decision.review.append(Review.UNCERTAIN_OUTCOME)
    if decision.outcome == "approved" and not decision.review:
        _check_matter(decision, vote, minute)
    if decision.outcome == "rejected":
        _check_sides(decision, vote, tally, minute)
    if (
        decision.outcome != "other"
        and vote.subject
        and _ASIDE_MATTER.search(
            minute.plain, max(vote.subject.end, vote.lead_in, vote.start - NEAR), vote.voting.start
        )
    ):
        # A request to postpone came between the matter and the vote, and may be what was voted.
        decision.review.append(Review.UNCERTAIN_SUBJECT)
    if heard not in (None, "unknown", decision.outcome) and decision.outcome != "other" and not decision.review:
        decision.review.append(Review.UNCERTAIN_OUTCOME)
    return decision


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


def _check_matter(decision: Decision, vote: Vote, minute: Minute) -> None:
    """To approve a postponement is to postpone, and to approve a refusal is no plain yes."""
    subject = minute.plain[max(0, vote.subject.start - 30) : vote.subject.end] if vote.subject else ""
    decided = minute.plain[decision.action[0] : min(decision.action[1] + 60, vote.end)] if decision.action else ""
    if _ASIDE_MATTER.search(f"{subject[:90]} {minute.plain[vote.start : vote.voting.start][-60:]} {decided}"):
        decision.outcome = "other"
    elif _REFUSAL.search(f"{subject} {minute.plain[max(vote.lead_in, vote.start - NEAR) : vote.end]}"):
        decision.review.append(Review.APPROVED_REFUSAL)


def _check_sides(decision: Decision, vote: Vote, tally: Tally, minute: Minute) -> None:
    """Clerks write "com os votos contra de X" both for those who threw a proposal out and for those who backed it."""
    action = minute.plain[slice(*decision.action)] if decision.action else ""
    if decision.carried and re.match(rf"{DEFEATS}|nao (?:aprov|aceit)", action):
        decision.carried = tally.lead is None or tally.lead > 0
        is_ambiguous = not decision.carried or bool(vote.sided and not tally.lead)
    else:
        is_active = not decision.carried and re.search(r"(?:ou|aram)$", action) and not vote.marks("VOTER-AGAINST")
        is_ambiguous = bool(vote.sided and is_active)
        is_ambiguous |= not decision.carried and bool(_FOR_THE_DEFEAT.search(minute.plain, vote.start, vote.end))
    if is_ambiguous:
        decision.review.append(Review.AMBIGUOUS_STANCE)
    elif "veto" in minute.plain[vote.start : vote.end] and not (vote.subject and "veto" in minute.words(vote.subject)):
        decision.review.append(Review.UNCERTAIN_SUBJECT)
