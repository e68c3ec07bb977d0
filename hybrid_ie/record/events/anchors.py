"""Find the one word that stands for each vote."""

import re
from collections.abc import Iterator

from hybrid_ie.core.document import Span
from hybrid_ie.portuguese.verbs import INFINITIVE, RESOLVES, TELLS_OUTCOME
from hybrid_ie.record.events.minute import NEAR, Mark, Minute
from hybrid_ie.record.events.subjects import is_vague

_THIS_DECISION = re.compile(r"\W*(?:esta |a (?:presente )?)?deliberacao (?:foi )?")
_NAMES_A_VOTE = re.compile(r"\b(?:votacao|deliber(?:acao|ou|ado))\b")
_PLAINEST = re.compile(
    r"(?:^-? ?|(?<=[.”] )-?)(?:a camara|o executivo)[^.\n]{0,200}\b(deliberou),? por (?:unanimidade|maioria)[^.]{0,40}",
    re.M,
)
# A date that belongs to a report, as in "em face do auto de 2 de maio", does not put the vote in the past.
_IS_PAST = re.compile(
    r"\b(?:ultim|anterior|passad|entao|ja\b|(?:reuniao|sessao|reunida)[\w ]{0,30} (?:de|em|a|dia) |em \d)"
)
_CONSEQUENCE = re.compile(r", ficando [\w ,]{0,40}$")


def voting_marks(minute: Minute) -> list[Mark]:
    """One mark for each vote. Of two words for one vote, the one that says more is kept."""
    kept: list[Mark] = []
    for mark in sorted(
        [*(mark for mark in minute.marks if mark.label == "VOTING"), *_unnamed_votes(minute)],
        key=lambda mark: mark.start,
    ):
        if kept and _same_vote(kept[-1], mark, minute):
            kept[-1] = max(kept[-1], mark, key=lambda mark: _strength(mark, minute))
        else:
            kept.append(mark)
    return kept


def _unnamed_votes(minute: Minute) -> Iterator[Mark]:
    """Votes in items where no member marked one. Their low confidence sends them to review."""
    voted = {minute.item_start(mark.start) for mark in minute.marks if mark.label == "VOTING"}
    for start, end in _signs_of_votes(minute):
        if (item := minute.item_start(start)) not in voted:
            voted.add(item)
            yield Mark(start, end, Span(**dict(minute.view.quote(start, end)), label="VOTING", confidence=0.5))


def _signs_of_votes(minute: Minute) -> Iterator[tuple[int, int]]:
    """The plainest formula, unless it is recalled; or "votação" or "deliberação" before a marked result."""
    yield from (found.span(1) for found in _PLAINEST.finditer(minute.plain) if not _IS_PAST.search(found[0]))
    for result in minute.marks:
        if result.label.startswith(("COUNT-FAVOR", "COUNTING")):
            start = max(minute.item_start(result.start), result.start - NEAR)
            yield from [found.span() for found in _NAMES_A_VOTE.finditer(minute.plain, start, result.start)][-1:]


def _strength(voting: Mark, minute: Minute) -> int:
    word = minute.words(voting)
    following = minute.plain[voting.start : voting.end + 4].partition(" ")[0]
    if re.match(rf"(?:{INFINITIVE})\b", following):
        return 0
    return 2 if RESOLVES.match(word) or TELLS_OUTCOME.match(word) else 1


def _same_vote(first: Mark, second: Mark, minute: Minute) -> bool:
    if minute.item_start(first.start) != minute.item_start(second.start):
        return False
    between = minute.marks_between(first.end, second.start)
    one_sentence = second.start < minute.sentence(first.start)[1]
    if _restates(first, second, minute):
        return True
    if _strength(first, minute) == _strength(second, minute):
        return (
            one_sentence and not between and bool(re.fullmatch(r"[\w ,]{0,12}", minute.text[first.end : second.start]))
        )
    subjects = minute.subjects_between(first.end, second.start)
    is_counted = any(mark.label.startswith("COUNT") for mark in between)
    after = minute.marks_between(second.end, minute.sentence(second.start)[1])
    if not one_sentence and any(mark.is_voter for mark in between) and any(mark.is_voter for mark in after):
        return False  # each has its own voters
    if _strength(first, minute) > _strength(second, minute):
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
