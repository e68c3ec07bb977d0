"""Tell a member who is named again from a namesake."""

from hybrid_ie.core.result import Attendee
from hybrid_ie.portuguese.names import fits, name_words
from hybrid_ie.portuguese.parties import same_party
from hybrid_ie.portuguese.roles import COUNCILLOR, MEMBER
from hybrid_ie.record.meeting.tokens import Token


def without_repeats(found: list[tuple[Attendee, Token]]) -> list[Attendee]:
    """A person who is named again is one person. A name that is twice in one list, or in two parties, is two."""
    kept: list[tuple[Attendee, Token]] = []
    for attendee, cue in found:
        same = [earlier for earlier, earlier_cue in kept if _repeats(attendee, earlier, earlier_cue is cue)]
        if len(same) == 1:
            first = same[0]
            first.status = "absent" if attendee.status == "absent" else first.status
            first.party, first.replaces = first.party or attendee.party, first.replaces or attendee.replaces
            first.role = first.role if office(first) or not attendee.role else attendee.role
        elif not same or attendee.status == "absent":
            kept.append((attendee, cue))
    return [attendee for attendee, _ in kept]


def _repeats(attendee: Attendee, earlier: Attendee, in_one_list: bool) -> bool:
    if attendee.party and earlier.party and not same_party(attendee.party.value, earlier.party.value):
        return False
    words, earlier_words = name_words(attendee.name), name_words(earlier.name)
    if words == earlier_words:
        return not in_one_list or office(attendee) != office(earlier)
    shortened = fits(words, earlier_words) or fits(earlier_words, words)
    return shortened and bool(office(attendee)) and office(earlier) in (office(attendee), None) and not in_one_list


def office(attendee: Attendee) -> str | None:
    """A role that few hold."""
    return attendee.role.value if attendee.role and attendee.role.value not in (COUNCILLOR, MEMBER) else None
