"""Tell a member who is named again from a namesake."""

from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher

from hybrid_ie.core.result import Attendee
from hybrid_ie.portuguese.names import fits, name_words
from hybrid_ie.portuguese.parties import same_party
from hybrid_ie.portuguese.roles import COUNCILLOR, MEMBER

_PROSE = 200  # characters
_FAINT, _ALIKE = 0.55, 0.93


def standing_apart(found: Sequence[Attendee], text: str) -> Sequence[Attendee]:
    """Those who are named after the list has given way to prose."""
    for at in range(1, len(found)):
        if len(" ".join(text[found[at - 1].end : found[at].start].split())) > _PROSE:
            return found[at:]
    return []


def without_repeats(found: Sequence[Attendee], text: str) -> list[Attendee]:
    """A person who is named again is one person. A name that is twice in one list, or in two parties, is two."""
    kept: list[Attendee] = []
    by_first_name: dict[tuple[str, ...], list[Attendee]] = defaultdict(list)
    apart = {attendee.start for attendee in standing_apart(found, text)}
    for attendee in found:
        alike = by_first_name[name_words(attendee.name)[:1]]
        same = [earlier for earlier in alike if _repeats(attendee, earlier, text)]
        if not same and attendee.start in apart:  # there, a party that is read beside a name may be another's
            same = [earlier for earlier in alike if earlier.name == attendee.name and earlier.start not in apart]
        if len(same) == 1:
            if attendee.start in apart and any(_office(each) == _office(attendee) for each in kept):
                attendee.role = None  # the prose speaks of the one who holds it
            _complete(same[0], attendee)
        elif not same or attendee.status == "absent":
            kept.append(attendee)
            alike.append(attendee)
    return kept


def _complete(first: Attendee, again: Attendee) -> None:
    # A second mention seldom tells of an absence, so a faint one does not undo the list.
    is_absence = again.status == "absent" and (again.confidence > _FAINT or first.status == "absent")
    first.status = "absent" if is_absence else first.status
    first.party, first.replaces = first.party or again.party, first.replaces or again.replaces
    first.role = first.role if _office(first) or not again.role else again.role
    first.confidence = again.confidence if is_absence else max(first.confidence, again.confidence)


def _repeats(attendee: Attendee, earlier: Attendee, text: str) -> bool:
    words, earlier_words = name_words(attendee.name), name_words(earlier.name)
    is_first_name = len(words) == 1 and attendee.status == "present"
    if words != earlier_words and not is_first_name:
        offices = {_office(attendee), _office(earlier)} - {None}
        if len(offices) != 1:
            return False
        if not (fits(words, earlier_words) or fits(earlier_words, words) or _is_misspelt(words, earlier_words)):
            return False
    if attendee.party and earlier.party and not same_party(attendee.party.value, earlier.party.value):
        return False
    in_one_list = (
        not any(mark in text[earlier.end : attendee.start] for mark in ".:") and attendee.status == earlier.status
    )
    return not in_one_list or _office(attendee) != _office(earlier)


def _is_misspelt(words: Sequence[str], other: Sequence[str]) -> bool:
    return SequenceMatcher(None, "".join(words), "".join(other)).ratio() >= _ALIKE


def _office(attendee: Attendee) -> str | None:
    """A role that few hold."""
    return attendee.role.value if attendee.role and attendee.role.value not in (COUNCILLOR, MEMBER) else None
