"""Who is public in a result: its members, but for guests whom the attendance list was read to hold."""

from collections.abc import Iterator

from hybrid_ie.core.result import Attendee, Result
from hybrid_ie.portuguese.names import name_words
from hybrid_ie.privacy.mentions import Mentions, Name
from hybrid_ie.privacy.names import Names

_SURE, _LIKELY_A_MEMBER = 0.8, 0.6


def find_guests(result: Result, mentions: Mentions, regulars: Names) -> Names:
    """A guest is read with doubt or introduced as a citizen, is nowhere given an office, and is named in no vote.

    Where most of a list reads so, it is only a bare list.
    """
    named = (voter.person for event in result.events for voter in event.voters if voter.person and not voter.inferred)
    voters = Names.written(named)
    officials = [name.words for name in mentions.names if name.role == "official" and len(name.words) > 1]
    sure = {name.words for name in mentions.names if name.citizen > _SURE}
    citizens = [name for name in mentions.names if name.role == "citizen" and name.words in sure]

    def is_guest(attendee: Attendee) -> bool:
        words = name_words(attendee.name)
        is_doubted = attendee.confidence < _LIKELY_A_MEMBER
        if not is_doubted and not any(_stands_at(name, attendee, mentions) for name in citizens):
            return False
        return not (regulars.has(words) or voters.has(words) or any(map(Names([words]).has_longer, officials)))

    guests = []
    for meeting in result.meetings:
        odd = list(filter(is_guest, meeting.attendance))
        guests += odd if 2 * len(odd) < len(meeting.attendance) else []
    return Names.written(name for guest in guests for name in (guest.name, guest.text))


def public_names(result: Result, guests: Names) -> Names:
    return Names(words for words in map(name_words, set(_names(result))) if not guests.has(words))


def _names(result: Result) -> Iterator[str]:
    """With its place and parties, which may be named after a person."""
    for meeting in result.meetings:
        yield from (fact.value for fact in (meeting.municipality, meeting.parish) if fact)
        for member in meeting.attendance:
            yield from (member.name, member.text)
            yield from (fact.value for fact in (member.party, member.replaces) if fact)
    for event in result.events:
        yield from (name for voter in event.voters for name in (voter.person, voter.party) if name)


def _stands_at(name: Name, attendee: Attendee, mentions: Mentions) -> bool:
    start, end = mentions.words.place(name.run)
    return start < attendee.end and attendee.start < end
