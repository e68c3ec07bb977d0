"""Find the one word that stands for each vote."""

import re
from collections.abc import Iterator

from hybrid_ie.document import Span
from hybrid_ie.events.minute import NEAR, Mark, Minute
from hybrid_ie.events.verbs import INFINITIVE, NAMES_VOTE, RESOLVES, TELLS_OUTCOME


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
    """A tally that follows "votação" is a vote, even in an item where no member marked one."""
    voted = {minute.item_start(mark.start) for mark in minute.marks if mark.label == "VOTING"}
    for tally in minute.marks:
        if tally.label == "COUNT-FAVOR" and (item := minute.item_start(tally.start)) not in voted:
            start = minute.plain.rfind("votacao", max(item, tally.start - NEAR), tally.start)
            if start >= 0:
                voted.add(item)
                end = start + len("votacao")
                yield Mark(start, end, Span(**dict(minute.view.quote(start, end)), label="VOTING", confidence=0.5))


def _strength(voting: Mark, minute: Minute) -> int:
    word = minute.words(voting)
    following = minute.plain[voting.start : voting.end + 4].partition(" ")[0]
    if re.match(rf"(?:{INFINITIVE})\b", following):
        return 0
    return 2 if RESOLVES.match(word) or TELLS_OUTCOME.match(word) else 1


def _same_vote(first: Mark, second: Mark, minute: Minute) -> bool:
    if minute.item_start(first.start) != minute.item_start(second.start):
        return False
    between = [mark.label for mark in minute.marks_between(first.end, second.start)]
    one_sentence = second.start < minute.sentence(first.start)[1]
    if _strength(first, minute) == _strength(second, minute):
        return one_sentence and not between and second.start - first.end < 25
    if RESOLVES.match(minute.words(first)) and NAMES_VOTE.match(minute.words(second)):
        # "Deliberou: aprovar a cedência. Deliberação tomada por unanimidade."
        return "SUBJECT" not in between or not any(label.startswith("COUNT") for label in between)
    return "SUBJECT" not in between or (one_sentence and between.count("SUBJECT") == 1)


def follows_on(voting: Mark, minute: Minute) -> bool:
    before, after = minute.plain[max(0, voting.start - 40) : voting.start], minute.plain[voting.end : voting.end + 20]
    decides = bool(RESOLVES.match(minute.words(voting)))
    if re.search(r"\bmais,? (?:(?:foi|se|ainda|ficou|a camara(?: municipal)?),? )*$", before):
        return True
    also = r"(?:ainda|tambem|igualmente)"
    return decides and bool(re.search(rf"\b{also},? (?:foi )?$", before) or re.match(rf",? {also}\b", after))
