"""Whether a later opening starts a meeting of its own. A header, a second roll call or a quoted minute does not."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple, Self

from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Meeting
from hybrid_ie.portuguese.names import fits, name_words
from hybrid_ie.text.outline import Sentence

_LIKELY, _SURE = 0.5, 0.85
_CLOSING_VOTE = 600  # characters after a closing, in which the minute itself may be approved
_JURY = 3  # members


class Place(NamedTuple):
    """What the outline says of the text around a later opening."""

    follows_closing: bool
    follows_votes: bool
    leads_to_votes: bool

    @classmethod
    def of(cls, sentences: Sequence[Sentence], since: int, start: int, *, trusts_closings: bool) -> Self:
        """`since` is where the meeting before it opened."""
        first, own = (bisect_left(sentences, edge, key=lambda sentence: sentence.start) for edge in (since, start))
        closings = [sentence.end for sentence in sentences[first:own] if sentence.closing > _LIKELY]
        votes = [sentence.start for sentence in sentences[first:own] if _is_vote(sentence)]
        is_closed = bool(closings) and max(votes, default=0) < closings[-1] + _CLOSING_VOTE
        ahead = next((each for each in sentences[own:] if _is_vote(each) or each.closing > _LIKELY), None)
        return cls(is_closed and trusts_closings, bool(votes), bool(ahead and _is_vote(ahead)))


def may_start_anew(later: Meeting, place: Place) -> bool:
    """With no roll, it takes a whole title after a closing, and votes that the earlier roll must not be given."""
    return bool(later.attendance or (later.date and later.number and place.follows_closing and place.leads_to_votes))


def starts_anew(later: Meeting, earlier: Meeting, place: Place) -> bool:
    is_council = sum(each.status == "present" for each in later.attendance) > _JURY
    if not later.attendance:
        return _is_after(later, earlier) and _differ(later, earlier, "number")
    if place.follows_closing:
        is_own = _is_another(later, earlier) or bool(later.date and not (earlier.date or earlier.attendance))
        return is_own and bool(later.body or is_council or _same_members(later, earlier))
    if not (earlier.attendance or place.follows_votes):  # a gazette's masthead, or a cover
        return bool(later.body and is_council) and _is_another(later, earlier)
    # The earlier one has not closed, so this may stand inside it.
    if _same_members(later, earlier):
        is_titled = later.date and later.date.start < later.attendance[0].start and (later.number or later.body)
        return bool(is_titled) and _is_after(later, earlier)
    return bool(later.body and later.date) and _differ(later, earlier, "municipality", "parish")


def quotes_another(later: Meeting, earlier: Meeting) -> bool:
    """As a jury's minute. The closing that follows may then be that one's."""
    return _is_another(later, earlier) and not _same_members(later, earlier)


def _is_vote(sentence: Sentence) -> bool:
    return sentence.result > _SURE and sentence.closing < _LIKELY


def _is_another(later: Meeting, earlier: Meeting) -> bool:
    return _differ(later, earlier, "date", "number", "kind", "municipality", "parish", "body")


def _differ(later: Meeting, earlier: Meeting, *facts: str) -> bool:
    """A fact that one of them lacks is no difference."""
    pairs = [(later.value(fact), earlier.value(fact)) for fact in facts]
    return any(one and other and fold(one) != fold(other) for one, other in pairs)


def _is_after(later: Meeting, earlier: Meeting) -> bool:
    """Minutes that are up for approval are of days before."""
    return bool(later.date and earlier.date and later.date.value > earlier.date.value)


def _same_members(later: Meeting, earlier: Meeting) -> bool:
    mine, theirs = ([name_words(each.name) for each in meeting.attendance] for meeting in (later, earlier))
    shared = sum(any(fits(name, other) or fits(other, name) for other in mine) for name in theirs)
    return shared > 1 and 2 * shared >= len(theirs)
