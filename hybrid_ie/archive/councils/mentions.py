"""The people that one account names, from the minute and its corrections alone: what is completed is no evidence."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from hybrid_ie.archive.holdings.reading import Reading
from hybrid_ie.archive.names import name_key
from hybrid_ie.core.result import Event, Meeting, Review, Voter
from hybrid_ie.record.meeting.repeats import standing_apart
from hybrid_ie.record.people.council import SURE_OF_SEAT, Council
from hybrid_ie.record.people.mentions import speaks_of_members
from hybrid_ie.record.people.wording import read_wording
from hybrid_ie.text.view import tidy

_ASIDE = re.compile(r' ?[(“"«](?:[oa] )?([^()“”"«»\n]{2,40})[)”"»]')
_TITLE = 15  # characters


class Mention(NamedTuple):
    name: str
    person_id: str = ""
    party: str = ""
    #: A `voter` is known to be a person, though not by the list, and one that is only `written` is not.
    #: A name is `spoken` of as a member's elsewhere in the text.
    part: Literal["present", "absent", "voter", "written", "spoken"] = "written"
    is_sure: bool = True
    #: A vote, a roster, a reviewer, or the member whom they replace shows that this is no guest.
    is_vouched: bool = False
    #: Prose stands between it and the list.
    is_apart: bool = False
    #: The words in brackets or quotes after the name.
    aside: str = ""

    @property
    def is_listed(self) -> bool:
        return self.part in ("present", "absent")

    @property
    def is_a_seat(self) -> bool:
        return self.is_sure and self.part != "written"


def name_called(voter: Voter, event: Event, meeting: Meeting) -> str:
    """The one person's name that a voter's words hold, if nothing speaks against taking it for them."""
    if voter.person:
        return voter.person
    if Review.AMBIGUOUS_PERSON in event.review or voter.count or (event.checked and meeting.attendance):
        return ""
    wording = read_wording(tidy(voter.text), meeting.value("body"))
    is_one = len(wording.names) == 1 and not wording.is_qualified and not any(role.body for role in wording.roles)
    return wording.names[0] if is_one and len(name_key(wording.names[0])) > 1 else ""


def mentions_in(reading: Reading) -> Iterator[Mention]:
    meeting = reading.told.meeting or Meeting()
    voters = sorted(_voters(reading, meeting))
    if not meeting.attendance:
        yield from {mention for mention, _ in voters}
        return
    council = Council(meeting, None, reading.view)
    stated = {mention for mention, is_inferred in voters if not is_inferred}
    listed = list(_listed(reading, council, {mention.name for mention in stated}))
    # Results of earlier versions have a roster's id and party on the voter alone.
    as_voter = {mention.name: mention for mention, _ in voters}
    uses = Counter(mention.name for mention in listed)
    for each in listed:
        voter = as_voter.get(each.name, each) if uses[each.name] == 1 else each
        yield each._replace(person_id=each.person_id or voter.person_id, party=each.party or voter.party)
    yield from (mention for mention in stated if mention.name not in uses)
    yield from _spoken(council)


def _voters(reading: Reading, meeting: Meeting) -> set[tuple[Mention, bool]]:
    """Each with whether it is inferred. A checked vote may hold a party that the archive gave it."""
    made = [each for each in reading.corrections if each.fits]
    unchecked = [event for event in reading.told.events if not any(each.touches(event) for each in made)]
    found = set()
    for event in (*unchecked, *(event for event in reading.result.events if event.checked)):
        for voter in event.voters:
            if name := name_called(voter, event, meeting):
                party = "" if event.checked and meeting.attendance else voter.party or ""
                part: Literal["voter", "written"] = "voter" if voter.person else "written"
                found.add(
                    (Mention(name, voter.person_id or "", party, part, is_vouched=part == "voter"), voter.inferred)
                )
    return found


def _listed(reading: Reading, council: Council, voted: set[str]) -> Iterator[Mention]:
    is_corrected = "attendance" in reading.corrected
    apart = [] if is_corrected else standing_apart(council.meeting.attendance, reading.told.text)
    for person in council.listed:
        attendee = person.attendee
        assert attendee
        party = attendee.party.value if attendee.party else ""
        aside = _ASIDE.match(reading.told.text, attendee.end) if attendee.text and not attendee.replaces else None
        yield Mention(
            attendee.name,
            attendee.person_id or "",
            party,
            attendee.status,
            is_sure=is_corrected or (person not in council.unsure and attendee.confidence >= SURE_OF_SEAT),
            is_vouched=bool(is_corrected or attendee.name in voted or attendee.replaces or attendee.person_id),
            is_apart=attendee in apart,
            aside=aside[1] if aside and aside[1] != party else "",
        )


def _spoken(council: Council) -> Iterator[Mention]:
    """Those who have a member's title and a listed member's first name, and fit nobody."""
    text, first_names = council.view.text, {person.name.partition(" ")[0] for person in council.listed}
    two_words = rf"\b(?:{'|'.join(map(re.escape, sorted(first_names)))})(?: d[aeo]s?)? [A-ZÀ-Ý][^\W\d]+"
    titles: dict[str, set[str]] = {}
    for found in re.finditer(two_words, text) if first_names else ():
        titles.setdefault(found[0], set()).add(text[max(0, found.start() - _TITLE) : found.start()])
    for name, before in titles.items():
        if not council.named(name) and any(speaks_of_members(council.read(words), council) for words in before):
            yield Mention(name, part="spoken")
