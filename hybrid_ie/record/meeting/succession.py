"""Whether a later opening starts a meeting of its own. A header, a second roll call or a quoted minute does not."""

from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Meeting
from hybrid_ie.portuguese.names import fits, name_words
from hybrid_ie.portuguese.roles import PRESIDENT
from hybrid_ie.text.later_openings import Candidate
from hybrid_ie.text.passages import Passage

_JURY = 3  # members
_PLACES = ("municipality", "parish")
_FACTS = ("date", "number", "kind", "body", *_PLACES)


def starts_anew(later: Meeting, earlier: Meeting, place: Candidate) -> bool:
    if not later.attendance:
        # Only so that its votes are not given to the earlier roll.
        is_whole = place.follows_closing and place.leads_to_votes
        return is_whole and _is_after(later, earlier) and _differ(later, earlier, "number")
    if not (earlier.attendance or earlier.date) and place.follows_votes:  # the end of a minute from another file
        return place.follows_closing and _is_council(later) and bool(later.date)
    if not later.date and not (earlier.attendance or place.follows_votes):
        return False  # the roll under the earlier title
    if not (later.date or later.number or place.leads_to_votes):
        return False
    # Signatures read like a roll, and may bear a date or a body.
    if not _differ(later, earlier, *(_FACTS if place.leads_to_votes else ("number", "kind", *_PLACES))):
        return False
    if place.follows_closing and (_is_council(later) or _share_members(later, earlier)):
        return True
    return _title_tells(later, earlier, place)


def _title_tells(later: Meeting, earlier: Meeting, place: Candidate) -> bool:
    """A closing is often missed. But with none, this may as well stand inside the earlier minute."""
    if not (later.date and (later.number or later.body)):
        return False
    is_council, is_same_council = _is_council(later), _share_members(later, earlier)
    if _is_after(later, earlier):
        # The call to the next meeting may come after a last roll call.
        is_title = later.date.start < later.attendance[-1].start
        return is_title and (is_council or is_same_council or place.follows_closing)
    if is_same_council:  # a book that has the latest first, and no approval of an earlier minute
        has_chair = any(each.role and each.role.value == PRESIDENT for each in later.attendance)
        is_own = _differ(later, earlier, "date") and _differ(later, earlier, "number")
        return is_own and is_council and has_chair and not place.holds_result
    if not later.body:
        return False
    if _differ(later, earlier, *_PLACES):
        return True
    is_after_masthead = not (earlier.attendance or place.follows_votes)
    may_be_elsewhere = not _differ(later, earlier, "body") and not (later.municipality and earlier.municipality)
    return is_council and (is_after_masthead or (may_be_elsewhere and bool(later.number)))


def start_of(meeting: Meeting, opening: Passage) -> int:
    """Where its title starts in the view. The signatures of the minute before it read like a roll."""
    facts = [fact for name in _FACTS if (fact := getattr(meeting, name))]
    title = meeting.number or meeting.date or facts[0]
    above = [each.end for each in meeting.attendance if each.start < title.start]
    if not meeting.number and 2 * len(above) > len(meeting.attendance):
        return opening.start  # the date follows the roll
    signed = max((end for end in above if end <= title.start), default=0)
    first = min((fact for fact in facts if fact.start >= signed), key=lambda fact: fact.start)
    return max(opening.start, opening.view.locate(first)[0])


def _differ(later: Meeting, earlier: Meeting, *facts: str) -> bool:
    """A fact that one of them lacks is no difference."""
    pairs = [(later.value(fact), earlier.value(fact)) for fact in facts]
    return any(one and other and fold(one) != fold(other) for one, other in pairs)


def _is_after(later: Meeting, earlier: Meeting) -> bool:
    """A minute that is quoted, or is up for approval, is of an earlier day."""
    return bool(later.date and earlier.date and later.date.value > earlier.date.value)


def _is_council(meeting: Meeting) -> bool:
    return sum(each.status == "present" for each in meeting.attendance) > _JURY


def _share_members(later: Meeting, earlier: Meeting) -> bool:
    mine, theirs = ([name_words(each.name) for each in meeting.attendance] for meeting in (later, earlier))
    return sum(any(fits(name, other) or fits(other, name) for other in mine) for name in theirs) > 1
