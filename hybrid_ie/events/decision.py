"""What a vote decided: its action and outcome.

The deciding verb settles it where we know the verb. A member's own reading of the outcome covers
the other verbs, and any difference between the two goes to review.
"""

import re
from dataclasses import dataclass, field
from typing import cast

from hybrid_ie.events.minute import Minute, Vote
from hybrid_ie.events.tally import Tally
from hybrid_ie.events.verbs import DEFEATS, INFINITIVE, TELLS_OUTCOME
from hybrid_ie.result import Outcome, Review

_ACTION = re.compile(
    rf"(?<![\w-])(?P<negated>nao (?:\w+ )??)?(?P<verb>{INFINITIVE}|(?:aprova|ratifica|rejei|homologa)cao"
    r"|(?:in)?deferimento|retirada|adiamento)(?![\w-])"
)
_NOT_VERBS = re.compile(
    r"por|parecer|qualquer|quaisquer|quer|lugar|mulher|par|mar|lar|ter|ser|estar|haver|auxiliar|militar|familiar"
    r"|\w*(?:escol|titul|particul|regul|complement|parlament|prelimin|limin|disciplin|popul)ar"
)
_GOVERNED = re.compile(r"\b(?:de|para|por|a|ao|sem|apos|e de)(?: se| nao)? $")
_NEGATED = re.compile(
    r"\bnao (?:(?:foi|foram|e|sao|tendo|sendo|sido|ficou|ficando|se|a|o|veio|chegou|logrou|ser|assim),? ){0,3}$"
)
_PHRASE_END = re.compile(
    r"[,;:(\n]|\.(?: |$)| (?:por (?:unanim|maioria)|nos termos|ao abrigo|com \w+ (?:vot|abst)|e \w+[aei]r\b)|$"
)
_THAT_CLAUSE = re.compile(r"\bque [^,;.\n]{1,100}\w\b")
_TRAILING = re.compile(r"(?: (?:[ao]s?|um|uma|d[aeo]s?|com|e|por|[-–]))*\W*$")
_REFUSING_PHRASE = re.compile(
    r"desfavorave|negativo|improceden|(?:intencao|sentido|projeto) d[eo] (?:indefer|nao |rejei|recus)"
)
_ASIDE_PHRASE = re.compile(
    r"tomar (?:\w+ )?(?:conhecimento|nota)|(?:suspender|interromper) a (?:apreciac|votac|discuss)|baixar"
    r"|devolver o (?:proc|assunto)"
)
_ASIDE_MATTER = re.compile(
    r"\b(?:adiamento|retirada d[aeo]s? (?:ordem|pauta|ponto|propost|projeto|assunto|mocao)|pedido de (?:vistas?"
    r"|retirada))\b"
)
_REFUSING_MATTER = re.compile(
    r"\b(?:indeferi|vetos?\b|rejeicao|recusa\b|parecer (?:\w+ )?(?:desfavoravel|contrario)|nao (?:aceit|aprov"
    r"|reconhec|atribu|autoriz|conce|adjudic|admis))"
)
_LONGEST_ACTION = 110
_LOOK_AROUND = 1500


@dataclass
class Decision:
    outcome: Outcome = "unknown"
    action: tuple[int, int] | None = None
    inferred: bool = False
    carried: bool | None = None
    review: list[Review] = field(default_factory=list)


def read_decision(vote: Vote, tally: Tally, minute: Minute) -> Decision:
    word = minute.words(vote.voting)
    reported = TELLS_OUTCOME.match(word, word.rfind(" ") + 1) or TELLS_OUTCOME.match(word)
    decision = _reported(vote, reported, minute) if reported else _resolved(vote, tally, minute)
    _check_matter(decision, vote, minute)
    heard = cast(Outcome | None, vote.voting.span.kind)
    if decision.outcome == "unknown" and not decision.action and tally.lead is not None:
        if tally.lead:
            decision.outcome, decision.inferred = ("approved" if tally.lead > 0 else "rejected"), True
            decision.carried = tally.lead > 0
    elif decision.outcome == "unknown" and heard and heard != "unknown":
        decision.outcome, decision.carried = heard, True if decision.action else heard != "rejected"
        if not decision.action or heard == "rejected":
            decision.review.append(Review.UNCERTAIN_OUTCOME)
    if heard not in (None, "unknown", decision.outcome) and decision.outcome != "other" and not decision.review:
        decision.review.append(Review.UNCERTAIN_OUTCOME)
    return decision


def _reported(vote: Vote, verb: re.Match[str], minute: Minute) -> Decision:
    """The voting word is itself the result: "aprovada", "não foi aprovada", "indeferiu"."""
    before = minute.plain[max(vote.start, vote.voting.start - 40) : vote.voting.start + verb.start()]
    negation = _NEGATED.search(before)
    start = vote.voting.start + verb.start() - len(negation[0]) if negation else vote.voting.start
    outcome = cast(Outcome, verb.lastgroup)
    if negation and outcome != "approved":
        return Decision(action=(start, vote.voting.end))
    fell = bool(negation or re.match(rf"{DEFEATS}|recus", verb[0]))
    return Decision("rejected" if negation else outcome, (start, vote.voting.end), carried=not fell)


def _resolved(vote: Vote, tally: Tally, minute: Minute) -> Decision:
    """The voting word only says that something was decided; an infinitive says what."""
    readings = [_phrase(found, vote, minute) for found in _infinitives(vote, minute)]
    if not readings:
        clause = _THAT_CLAUSE.search(minute.plain, vote.voting.end, vote.end)
        return Decision(action=clause.span() if clause and vote.follow_on else None)
    known = [reading for reading in readings if reading.outcome != "unknown"]
    decision = known[0] if known else readings[0]
    if {"approved", "rejected"} <= {reading.outcome for reading in known}:
        # "Concordar com a informação e indeferir" refuses; "aprovar o ponto 1 e rejeitar o 2" is both.
        if minute.plain.startswith(("concord", "acolh", "homolog"), decision.action[0] if decision.action else 0):
            decision = next(reading for reading in known if reading.outcome == "rejected")
        decision.review.append(Review.MIXED_DECISION)
    decision.carried = True if decision.outcome != "unknown" else None
    if decision.action and re.match(rf"{DEFEATS}|nao aprov", minute.plain[slice(*decision.action)]):
        # Clerks write "deliberou rejeitar, com os votos contra de X" for both sides.
        decision.carried = tally.lead is None or tally.lead > 0
        if vote.marks("VOTER-AGAINST") or not decision.carried:
            decision.review.append(Review.AMBIGUOUS_STANCE)
    return decision


def _infinitives(vote: Vote, minute: Minute) -> list[re.Match[str]]:
    def within(start: int, end: int) -> list[re.Match[str]]:
        return [found for found in _ACTION.finditer(minute.plain, start, end) if _is_deciding(found, minute)]

    end = vote.end
    item = minute.item_start(vote.start)
    # After a colon the decision goes on, one clause to a paragraph.
    while (minute.text[end - 1] in ":;" or (end > vote.end and _opens_with_verb(end + 1, minute))) and end < min(
        len(minute.text) - 1, vote.end + _LOOK_AROUND
    ):
        start, following = minute.sentence(end + 1)
        if minute.item_start(start) != item or any(m.label == "VOTING" for m in minute.marks_between(end, following)):
            break
        end = max(following, end + 1)
    if found := within(vote.voting.end, end) or within(vote.start, vote.voting.start):
        return found
    earlier = within(max(vote.lead_in, vote.start - _LOOK_AROUND), vote.start)
    return [found for found in earlier if _opens_with_verb(minute.sentence(found.start())[0], minute) == found.start()]


def _opens_with_verb(start: int, minute: Minute) -> int | None:
    opening = re.compile(r"(?:[a-z]\)|[\W\d])*").match(minute.plain, start, start + 12)
    found = _ACTION.match(minute.plain, opening.end() if opening else start)
    return found.start() if found and _is_deciding(found, minute) else None


def _is_deciding(found: re.Match[str], minute: Minute) -> bool:
    mark = minute.mark_at(found.start("verb"))
    is_spoken_for = mark and (mark.label not in ("SUBJECT", "VOTING") or mark.start < found.start())
    if is_spoken_for or _NOT_VERBS.fullmatch(found["verb"]):
        return False
    before = minute.plain[max(0, found.start() - 12) : found.start()]
    if not re.fullmatch(INFINITIVE, found["verb"]):
        return bool(re.search(r"(?:,|dade|oria|ou|ado) (?:pel[ao]|[ao]|sua|a sua) $", before))
    return not _GOVERNED.search(before)


def _phrase(found: re.Match[str], vote: Vote, minute: Minute) -> Decision:
    end = found.end()
    stop = _PHRASE_END.search(minute.plain, end, end + _LONGEST_ACTION)
    reach = stop.start() if stop else end
    clause = minute.plain[found.start() : reach]
    if reach == end + _LONGEST_ACTION:
        reach = minute.plain.rfind(" ", end, reach)
    reach = min([reach, *(mark.start for mark in minute.marks_between(end, reach))])
    end += len(_TRAILING.sub("", minute.plain[end:reach]))
    verb = TELLS_OUTCOME.match(found["verb"])
    outcome = cast(Outcome, verb.lastgroup) if verb else "unknown"
    if found["negated"]:
        outcome = "rejected" if outcome == "approved" else "unknown"
    elif _ASIDE_PHRASE.match(clause):
        outcome = "approved" if "favoravel" in minute.plain[found.start() : vote.end] else "other"
    elif outcome == "unknown" and _REFUSING_PHRASE.search(clause):
        outcome = "rejected"
    elif outcome == "unknown" and "favoravel" in clause:
        outcome = "approved"
    return Decision(outcome, (found.start(), end))


def _check_matter(decision: Decision, vote: Vote, minute: Minute) -> None:
    """To approve a postponement is to postpone, and to approve a refusal is no plain yes."""
    if decision.outcome != "approved" or decision.review:
        return
    subject = minute.plain[max(0, vote.subject.start - 30) : vote.subject.end] if vote.subject else ""
    decided = minute.plain[decision.action[0] : decision.action[1] + 60] if decision.action else ""
    decided = decided[: max(0, vote.end - decision.action[0])] if decision.action else ""
    if _ASIDE_MATTER.search(f"{subject[:90]} {decided}"):
        decision.outcome = "other"
    elif _REFUSING_MATTER.search(f"{subject} {decided}") or (
        vote.voting.span.kind != "rejected"
        and re.search(
            r"\b(?:indeferi|(?<!voto )desfavoravel)", minute.plain[max(vote.lead_in, vote.start - 400) : vote.end]
        )
    ):
        decision.review.append(Review.APPROVED_REFUSAL)
