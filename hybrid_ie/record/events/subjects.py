"""The words that tell a reader what a vote was about."""

import re
from typing import NamedTuple

from hybrid_ie.portuguese.numbers import NUMBER
from hybrid_ie.portuguese.papers import PAPER_NOUN
from hybrid_ie.record.events.mentions import fuller_mention, is_the_only_paper, paper_put
from hybrid_ie.record.events.minute import Mark, Minute, Vote
from hybrid_ie.record.events.titles import Place, heading_of, repeated_title, telling_words
from hybrid_ie.text.furniture import is_letterhead

_PART = re.compile(rf"(?:ponto|alinea|numero)s? (?:n\W*[oº]?\W*)?(?:{NUMBER}|[a-z]\b|[ivx]+\b)[\W\d]*")
_WORD_OR_NUMBER = re.compile(r"[a-z]{3,}|\d+")
_REST_OF_NUMBER = re.compile(r"(?:(?<=[º°])\s\d+|(?<=\d))(?:[.,/]\d+)*(?: (?:euros|€))?")
_GUESS = 0.5  # about how often a subject that no member chose is right
_PLAIN = 0.98  # and one that the layout leaves in no doubt


class Subject(NamedTuple):
    place: Place | None
    score: float

    def as_guess(self) -> "Subject":
        return Subject(self.place, min(self.score, _GUESS))


def read_subject(vote: Vote, minute: Minute) -> Subject:
    """The subject span or, where it says little, the fuller mention of the same matter."""
    if repeated := repeated_title(vote, minute):
        return Subject(repeated, _PLAIN)
    mark, heading = vote.subject, heading_of(vote, minute)
    if mark and is_letterhead(minute.text[mark.start : mark.end]):
        mark = None
    put = paper_put(vote, minute)
    if put and _is_another_paper(put, mark, vote, minute):
        return Subject(fuller_mention(put.span(), None, vote, minute) or put.span(), _GUESS)
    if not mark:
        named = PAPER_NOUN.search(minute.plain, vote.start, vote.voting.start)
        return Subject(named.span() if named else heading, _GUESS)
    if heading and any(other.label == "VOTING" for other in minute.marks_between(*heading)):
        heading = None  # the item opens with an earlier vote
    if _PART.fullmatch(minute.words(mark)) and heading and heading[1] < mark.start and telling_words(heading, minute):
        return _paper_of(mark, heading, vote, minute)
    rest = _REST_OF_NUMBER.match(minute.plain, mark.end)
    own = (_minutes_of(mark, minute), rest.end() if rest else mark.end)
    fuller = fuller_mention(own, heading, vote, minute) if len(telling_words(own, minute)) < 2 else None
    return Subject(fuller or own, max(mark.score, _PLAIN) if is_the_only_paper(own[0], vote, minute) else mark.score)


def name_one_matter(one: Mark, other: Mark, minute: Minute) -> bool:
    """Whether the shorter says nothing that the longer does not."""
    fewer, more = sorted((set(_WORD_OR_NUMBER.findall(minute.words(mark))) for mark in (one, other)), key=len)
    return len(fewer - more) <= len(fewer) // 4 and not any(map(str.isdigit, fewer - more))


def _minutes_of(mark: Mark, minute: Minute) -> int:
    """Where the subject starts. In "a ata da [sessão de ontem]", the vote is on the minutes, not on the sitting."""
    if not minute.plain.startswith(("sessao", "reuniao"), mark.start):
        return mark.start
    nouns = PAPER_NOUN.finditer(minute.plain, minute.sentence(mark.start)[0], mark.start)
    return next((noun.start() for noun in nouns if noun["minutes"]), mark.start)


def _is_another_paper(put: re.Match[str], mark: Mark | None, vote: Vote, minute: Minute) -> bool:
    """Whether the span, which lies apart from these words, is a paper of another sort, or only a guess."""
    if not mark:
        return True
    if mark.start >= min(put.start(), vote.start) or mark.end > put.start():
        return False
    own = PAPER_NOUN.match(minute.plain, mark.start)
    return own.lastgroup != put.lastgroup if own else mark.score < _GUESS and not put["request"]


def _paper_of(point: Mark, heading: Place, vote: Vote, minute: Minute) -> Subject:
    """The paper that "o ponto 2" is part of. A quote that cannot reach the point names more than was voted."""
    item = minute.item_start(point.start)
    if minute.plain[item : heading[0]].strip(" .:-–\n") == minute.words(point):
        return Subject(heading, point.score)  # it is the item's own number
    if vote.lead_in == item and point.end < min(vote.voting.start, minute.sentence(heading[1] + 2)[1] + 1):
        return Subject((heading[0], point.end), point.score)
    return Subject(heading, point.score).as_guess()
