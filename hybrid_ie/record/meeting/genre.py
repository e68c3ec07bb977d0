"""Tell a minute from what is published beside it: an agenda, a year's list of requests, an error page."""

from bisect import bisect_right
from collections.abc import Sequence

from hybrid_ie.core.folding import fold
from hybrid_ie.core.messages import say
from hybrid_ie.core.result import Event, Meeting, Result, Review
from hybrid_ie.portuguese.papers import find_papers
from hybrid_ie.text.passages import Passage

_LIKELY, _SURE = 0.5, 0.85
_MANY_ITEMS = 3
_MOSTLY_LIST, _ONLY_LIST = 20, 50  # entries for each vote
_BULLET = 8  # characters before an entry


def keep_only_minutes(result: Result, parts: Sequence[Sequence[Passage]]) -> None:
    """`parts` are the passages of each meeting. A member that failed may have missed what would tell."""
    if result.status != "ok":
        return
    if len(parts) > 1:
        _drop_mastheads(result, parts)
    elif not _is_whole(result.meeting, parts[0]):
        _judge_by_votes(result, parts[0])


def _drop_mastheads(result: Result, parts: Sequence[Sequence[Passage]]) -> None:
    with_votes = {event.meeting for event in result.events}
    meetings = [
        meeting
        for number, (meeting, passages) in enumerate(zip(result.meetings, parts, strict=True))
        if number in with_votes or _is_whole(meeting, passages)
    ]
    result.set_meetings(meetings or result.meetings[:1])


def _is_whole(meeting: Meeting | None, passages: Sequence[Passage]) -> bool:
    """Only a minute has a roll or a closing."""
    closes = any(sentence.closing > _LIKELY for passage in passages for sentence in passage.sentences)
    return closes or bool(meeting and meeting.attendance)


def _judge_by_votes(result: Result, passages: Sequence[Passage]) -> None:
    """To drop a real vote is the worse fault, so in doubt they are kept."""
    sentences = [sentence for passage in passages for sentence in passage.sentences]
    told = {sentence.start for sentence in sentences if sentence.result > _SURE}
    starts = [sentence.start for sentence in sentences]

    def sentence_of(event: Event) -> int:
        return starts[bisect_right(starts, passages[0].view.locate(event.voting)[0]) - 1]

    sure = [sentence_of(e) for e in result.events if Review.POSSIBLY_NO_VOTE not in e.review or sentence_of(e) in told]
    entries = _entries(passages[0].view.text) if passages else []
    entries_a_vote = len(entries) / max(1, len(sure))
    if entries_a_vote < _MOSTLY_LIST:
        is_minute = bool(sure or told or (result.events and len(passages) < _MANY_ITEMS))
    else:
        # One vote after the last entry may be on them all.
        is_minute = bool(sure) and (entries_a_vote < _ONLY_LIST or sure[-1] >= entries[-1])
    if not is_minute:
        _mark_as_no_minute(result)
    elif entries_a_vote >= _MOSTLY_LIST:
        result.warnings.append(say("maybe_a_list"))
        for event in result.events:
            event.review = list(dict.fromkeys([*event.review, Review.POSSIBLY_NO_VOTE]))


def _entries(text: str) -> list[int]:
    """Where a paragraph starts with a numbered paper."""
    plain = fold(text)
    papers = [paper.start for paper in find_papers(plain, 0, len(plain))]
    return [start for start in papers if start < _BULLET or "\n" in text[start - _BULLET : start]]


def _mark_as_no_minute(result: Result) -> None:
    count = len(result.events)
    result.warnings.append(say("no_minute_with_votes", count=count) if count else say("no_minute"))
    result.is_minute, result.events = False, []
    result.set_meetings([])
