"""Reasons to have a person look at an event. These checks read the text apart from the members."""

import re
from collections.abc import Iterator

from hybrid_ie.events.minute import Mark, Minute, Vote
from hybrid_ie.events.tally import Tally
from hybrid_ie.events.voters import STANCES, is_body, is_person
from hybrid_ie.result import Event, Review
from hybrid_ie.text.folding import fold

SURE = 0.7
_STANCE_WORD = re.compile(
    r"\b(?:(?P<absent>nao (?:particip|vot|tom\w+ parte|est\w+ presente|se encontr)|ausen|imped|falt|saiu|sairam|abandon|retir\w+-se|escus)"
    r"|(?P<favor>(?:a )?favor\b|favorave|sim\b)|(?P<against>contra(?:ri[oa]s?|riamente)?\b|desfavorave|vencid|discord|oposicao d|nao\b(?! \w))"
    r"|(?P<abstention>abst(?:en|ev|iv|id|em)))"
)
_NAMES_DISSENT = re.compile(
    r"(?<!sem )(?<!sem qualquer )(?<!nem )\b(?:(?P<against>votos? contra(?:rios?)?|vot(?:ou|aram) contra)|(?P<abstention>abstenc\w+|abst\w+-se))"
    r",? (?:d?[ao]s?|de) (?!propost|mocao|aprov)"
)
_PARTIAL = re.compile(
    r"entre (?:el[ea]s|[oa]s quais|outros)|nomeadamente|designadamente|incluindo|um d[oa]s quais|dos quais"
)
_RECALLED = re.compile(
    r"\b(?:recordou|lembrou|relembrou|(?:disse|referiu|afirmou|informou|explicou|considerando) que|entao$|ja (?:tinha|havia|foi)"
    r"|em (?:19|20)\d\d\b|(?:em|na|na sua|em sua) (?:reuniao|sessao)[\w ]{0,30} (?:de|em|dia) \d|(?:ultima|anterior) (?:reuniao|sessao),)"
)
_GARBLED = re.compile(r"\ufffd|\(cid:|Ã[£§©¡³ªµº]|[\ue000-\uf8ff]{2}|(?:\b[^\W\d] ){8}")


def doubts(event: Event, vote: Vote, tally: Tally, minute: Minute) -> Iterator[Review]:
    marks = [vote.voting, *vote.arguments, *([vote.subject] if vote.subject else [])]
    yield from (Review(doubt) for mark in marks for doubt in mark.span.doubts)
    if event.confidence < SURE:
        yield Review.LOW_CONFIDENCE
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
    if any(found.lastgroup not in named for found in _NAMES_DISSENT.finditer(minute.plain, vote.start, vote.end)):
        return True
    return any(_against_the_words(mark, minute) for mark in vote.marks("VOTER") if not is_body(mark, minute))


def _against_the_words(voter: Mark, minute: Minute) -> bool:
    """Whether the stance words next to a voter say something else."""
    start, end = minute.sentence(voter.start)
    words = [found for found in _STANCE_WORD.finditer(minute.plain, start, end)]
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
