"""Reasons to have a person look at an event. These checks read the text apart from the members."""

import re
from collections.abc import Iterator

from hybrid_ie.events.minute import NEAR, Mark, Minute, Vote
from hybrid_ie.events.tally import Tally
from hybrid_ie.events.voters import STANCE_WORD, STANCES, is_body, is_groundless, is_person
from hybrid_ie.result import Event, Review
from hybrid_ie.text.folding import fold

SURE = 0.7
_SURE_OF_SUBJECT = 0.1  # low, since a long subject shares its probability among many edges
_NAMES_DISSENT = re.compile(
    r"(?<!sem )(?<!sem qualquer )(?<!nem )\b"
    r"(?:(?P<against>votos? contra(?:rios?)?,? d[aeo]s?|vot(?:ou|aram) (?:contra|vencid\w+) [ao]s?)"
    r"|(?P<abstention>abstenc\w+,? d[aeo]s?|abst\w+-se [ao]s?)) (?!propost|mocao|aprov)"
)
_OPENS_ROLL = re.compile(r"\W*(?:vot(?:ou|aram|os?)|abst)")
_RECUSAL = re.compile(r"nao (?:particip\w+|tom\w+ parte) [\w ,]{0,30}votacao|declar\w+-se impedid|pedi\w+ escusa")
_PARTIAL = re.compile(
    r"entre (?:el[ea]s|[oa]s quais|outros)|nomeadamente|designadamente|incluindo|um d[oa]s quais|dos quais"
)
_RECALLED = re.compile(
    r"\b(?:recordou|lembrou|relembrou|(?:disse|referiu|afirmou|informou|explicou|considerando) que|entao$"
    r"|ja (?:tinha|havia|foi)"
    r"|em (?:19|20)\d\d\b|(?:em|na|na sua|em sua) (?:reuniao|sessao)[\w ]{0,30} (?:de|em|dia) \d|(?:ultima"
    r"|anterior) (?:reuniao|sessao),)"
)
_GARBLED = re.compile(r"\ufffd|\(cid:|Ã[£§©¡³ªµº]|[\ue000-\uf8ff]{2}|(?:\b[^\W\d] ){8}")


def doubts(event: Event, vote: Vote, tally: Tally, minute: Minute) -> Iterator[Review]:
    marks = [vote.voting, *vote.arguments, *([vote.subject] if vote.subject else [])]
    yield from (Review(doubt) for mark in marks for doubt in mark.span.doubts)
    if event.confidence < SURE:
        yield Review.LOW_CONFIDENCE
    if not event.subject:
        yield Review.NO_SUBJECT
    elif not vote.subject or vote.subject.span.confidence < _SURE_OF_SUBJECT:
        yield Review.UNCERTAIN_SUBJECT
    if event.outcome == "unknown":
        yield Review.UNKNOWN_OUTCOME
    if tally.conflicting or _contradicts_tally(event, vote, tally, minute):
        yield Review.TALLY_MISMATCH
    if vote.doubtful_link or _voters_in_doubt(event, vote, minute):
        yield Review.UNCERTAIN_VOTER
    if _may_be_recalled(vote, minute):
        yield Review.POSSIBLY_NO_VOTE
    if event.evidence and _GARBLED.search(event.evidence.text):
        yield Review.GARBLED_TEXT


def _contradicts_tally(event: Event, vote: Vote, tally: Tally, minute: Minute) -> bool:
    dissent = event.counts.get("against") or any(voter.stance == "against" for voter in event.voters)
    if event.counting == "unanimity" and dissent and event.carried:
        return True
    if tally.lead and "against" in event.counts and event.carried is not None and (tally.lead > 0) != event.carried:
        return True
    partial = _PARTIAL.search(minute.plain, vote.start, max([vote.end, *(mark.end for mark in vote.arguments)]))
    for stance, stated in event.counts.items():
        named = [voter for voter in event.voters if voter.stance == stance]
        least = sum(voter.count or 1 for voter in named)
        whole = all(voter.count or is_person(fold(voter.text)) for voter in named)
        if named and (least > stated or (least < stated and whole and not partial)):
            return True
    return False


def _voters_in_doubt(event: Event, vote: Vote, minute: Minute) -> bool:
    stances: dict[str, set[str]] = {}
    for voter in event.voters:
        if not voter.count:
            stances.setdefault(" ".join(fold(voter.text).split()), set()).add(voter.stance)
    if any(len(taken) > 1 for taken in stances.values()):
        return True
    named = {voter.stance for voter in event.voters}
    following = minute.sentence(vote.end + 1)
    end = following[1] if _OPENS_ROLL.match(minute.plain, following[0]) else vote.end
    if any(found.lastgroup not in named for found in _NAMES_DISSENT.finditer(minute.plain, vote.start, end)):
        return True
    start = max(vote.lead_in, vote.start - NEAR)
    is_first = vote.lead_in == minute.item_start(vote.start)
    if (
        "absent" not in named
        and is_first
        and _RECUSAL.search(minute.plain, start, min(following[1], minute.item_end(vote.start)))
    ):
        return True
    marks = [mark for mark in vote.marks("VOTER") if not is_body(mark, minute)]
    return any(is_groundless(mark, minute) or _against_the_words(mark, minute) for mark in marks)


def _against_the_words(voter: Mark, minute: Minute) -> bool:
    """Whether the stance words next to a voter say something else."""
    start, end = minute.sentence(voter.start)
    words = list(STANCE_WORD.finditer(minute.plain, start, end))
    before = [found.lastgroup for found in words if found.end() <= voter.start][-1:]
    after = [found.lastgroup for found in words if found.start() >= voter.end][:1]
    # Where no name comes before the first stance word, each stance word heads its list.
    heads = words and not any(
        mark.label in STANCES and not is_body(mark, minute) for mark in minute.marks_between(start, words[0].start())
    )
    ends_with_list = words and any(mark.label in STANCES for mark in minute.marks_between(words[-1].end(), end))
    nearby = before if heads and ends_with_list and before else before + after
    return bool(nearby) and STANCES[voter.label] not in nearby


def _may_be_recalled(vote: Vote, minute: Minute) -> bool:
    if any(
        not minute.mark_at(found.start()) for found in _RECALLED.finditer(minute.plain, vote.start, vote.voting.start)
    ):
        return True
    ahead = minute.text[vote.voting.end : vote.end + 1]
    return "”" in ahead.partition("“")[0] and "“" not in minute.text[vote.start : vote.voting.start][:3]
