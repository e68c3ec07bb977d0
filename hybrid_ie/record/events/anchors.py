"""Tell when two words stand for one vote, and when a vote follows on another."""

import re

from hybrid_ie.portuguese.verbs import INFINITIVE, RESOLVES, TELLS_OUTCOME
from hybrid_ie.record.events.minute import Mark, Minute, Vote
from hybrid_ie.record.events.subjects import is_vague

_THIS_DECISION = re.compile(r"\W*(?:esta |a (?:presente )?)?deliberacao (?:foi )?")
_CONSEQUENCE = re.compile(r", ficando [\w ,]{0,40}$")


def strength(voting: Mark, minute: Minute) -> int:
    word = minute.words(voting)
    following = minute.plain[voting.start : voting.end + 4].partition(" ")[0]
    if re.match(rf"(?:{INFINITIVE})\b", following):
        return 0
    return 2 if RESOLVES.match(word) or TELLS_OUTCOME.match(word) else 1


def same_vote(earlier: Vote, later: Vote, minute: Minute) -> bool:
    first, second = earlier.voting, later.voting
    if minute.item_start(first.start) != minute.item_start(second.start):
        return False
    between = minute.marks_between(first.end, second.start)
    one_sentence = second.start < minute.sentence(first.start)[1]
    if _restates(first, second, minute):
        return True
    if strength(first, minute) == strength(second, minute):
        return (
            one_sentence and not between and bool(re.fullmatch(r"[\w ,]{0,12}", minute.text[first.end : second.start]))
        )
    subjects = minute.subjects_between(first.end, second.start)
    is_counted = any(mark.label.startswith("COUNT") for mark in between)
    after = minute.marks_between(second.end, minute.sentence(second.start)[1])
    if not one_sentence and any(mark.is_voter for mark in between) and any(mark.is_voter for mark in after):
        return False  # each has its own voters
    if strength(first, minute) > strength(second, minute):
        if subjects and not one_sentence and not RESOLVES.match(minute.words(first)):
            return False
        # "Deliberou: aprovar a cedência. Deliberação tomada por unanimidade."
        return one_sentence or not (is_counted and (subjects or any(m.label.startswith("COUNT") for m in after)))
    return all(is_vague(mark, minute) for mark in subjects) or (one_sentence and len(subjects) == 1)


def _restates(first: Mark, second: Mark, minute: Minute) -> bool:
    """Whether the second word only says how the first decision was taken, or what came of it."""
    start, end = minute.sentence(second.start)
    if start <= first.start:
        if minute.marks_between(second.end, end):
            return False
        # "Aprovou a revisão e autorizou o pagamento" is one decision, unless one verb grants and the other refuses.
        verbs = [TELLS_OUTCOME.match(minute.words(mark)) for mark in (first, second)]
        if len({verb and verb.lastgroup for verb in verbs}) == 1 and minute.plain.endswith(" e ", 0, second.start):
            return True
        is_bare = not minute.subjects_between(first.end, second.start)
        return is_bare and bool(_CONSEQUENCE.search(minute.plain, first.end, second.start))
    is_counted = any(mark.label.startswith("COUNT") for mark in minute.marks_between(first.start, second.start))
    refers_back = _THIS_DECISION.fullmatch(minute.plain, start, second.start) and minute.words(second) == "aprovada"
    is_open = RESOLVES.match(minute.words(first)) and not is_counted
    return bool(refers_back and is_open) and "minuta" not in minute.plain[start:end]


def follows_on(voting: Mark, minute: Minute) -> bool:
    before, after = minute.plain[max(0, voting.start - 40) : voting.start], minute.plain[voting.end : voting.end + 20]
    decides = bool(RESOLVES.match(minute.words(voting)))
    if re.search(r"\bmais,? (?:(?:foi|se|ainda|ficou|a camara(?: municipal)?),? )*$", before):
        return True
    also = r"(?:ainda|tambem|igualmente)"
    return decides and bool(re.search(rf"\b{also},? (?:foi )?$", before) or re.match(rf",? {also}\b", after))
