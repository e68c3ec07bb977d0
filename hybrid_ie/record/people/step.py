"""The pipeline's last step: add people to a result's votes."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import chain

from hybrid_ie.core.document import Quote
from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Event, Meeting, Result, Review, Stance, Voter
from hybrid_ie.portuguese.parties import party_at
from hybrid_ie.portuguese.roles import PRESIDENT
from hybrid_ie.portuguese.sentences import sentence_starts
from hybrid_ie.record.people.council import Council, Person
from hybrid_ie.record.people.expansion import CouncilVote, Stated, unanimous_voters
from hybrid_ie.record.people.movements import Movements
from hybrid_ie.record.people.other_votes import is_of_another_body, later_meeting
from hybrid_ie.record.people.party_votes import party_voters
from hybrid_ie.record.people.resolution import VoterWording, resolve
from hybrid_ie.record.people.roster import Roster
from hybrid_ie.text.passages import Passage

_UNANIMITY = re.compile(r"(?:por |pela )?(?:\w+ )??unanim\w+|(?:por )?todos os \w+(?: presentes)?")
_FOR_ANOTHER = re.compile(r"\b(?:substitut[oa]|suplente|substituicao|representacao|lugar) d[aeo] (?:\w+\.? ){0,2}$")
_BESIDE = 400  # characters


def add_people(result: Result, passages: Sequence[Passage], roster: Roster | None) -> None:
    """Takes `result.meeting` as given. `passages` are all of the document's. Stated voters stay as written."""
    if not passages:
        return
    council = Council(result.meeting or Meeting(), roster)
    if roster and result.events and not council.in_office:
        result.warnings.append("nobody on the roster is in office for this meeting's date, municipality and body")
    if council.is_miscounted and council.unsure and result.events:
        result.warnings.append(
            f"the attendance list gives {council.seats} seats, which no câmara has; give a roster to infer votes"
        )
    if result.events and council.in_office and (unknown := council.off_the_roster):
        result.warnings.append(f"present but not found on the roster, so given no inferred votes: {', '.join(unknown)}")
    linker = _Linker(passages, council, result.events)
    for event in result.events:
        linker.link(event)
    if linker.later:
        result.warnings.append(
            f"it also holds the meeting of {linker.later[1]}, whose votes are dated wrongly and sent to "
            "review; give each meeting a file of its own"
        )


class _Linker:
    def __init__(self, passages: Sequence[Passage], council: Council, events: Sequence[Event]) -> None:
        self.view, self.council = passages[0].view, council
        self.wording = cache(lambda text: VoterWording.read(text, council))
        votes = [self.view.locate(event.voting)[0] for event in events]
        items = [passage.start for passage in passages]
        recorded = [self.view.locate(event.evidence or event.voting) for event in events]
        self.edges = sorted([0, *items, *chain(*recorded), len(self.view.text)])
        self.movements = Movements(self.view, council, items, votes)
        self.later = later_meeting(self.view, council.meeting, min(votes)) if votes else None

    def link(self, event: Event) -> None:
        offset = self.view.locate(event.voting)[0]
        stated = [self._resolve(voter, event, offset) for voter in event.voters]
        stances = {(each.person, each.voter.stance) for each in stated if each.person}
        if len(stances) > len({person for person, _ in stances}):
            _doubt(event, Review.AMBIGUOUS_PERSON)
        start, end = self.view.locate(event.evidence or event.voting)
        evidence = fold(self.view.text[start:end])
        if self.later and offset > self.later[0]:
            _doubt(event, Review.ATTENDANCE_MISMATCH)
        if self.council.listed and is_of_another_body(evidence[: max(0, offset - start)], self.council.body):
            _doubt(event, Review.POSSIBLY_NO_VOTE)
        beside = self._beside(start, end)
        vote = CouncilVote(event, stated, self.council, lambda person: self._in_doubt(person, offset), evidence, beside)
        if everyone := unanimous_voters(vote):
            said = _UNANIMITY.search(evidence)
            ground = self.view.quote(start + said.start(), start + said.end()) if said else self.view.quote(start, end)
            event.voters += [_inferred(person, "favor", ground) for person in everyone]
        for group, people in party_voters(vote):
            group.expanded = True
            ground = Quote(start=group.start, end=group.end, text=group.text)
            event.voters += [_inferred(person, group.stance, ground) for person in people if person not in everyone]

    def _beside(self, start: int, end: int) -> str:
        """The sentence before a vote and the two after it, within its item and short of any other vote."""
        # Its own start and end are edges too.
        first = max(start - _BESIDE, self.edges[bisect_right(self.edges, start) - 2])
        last = min(end + _BESIDE, self.edges[bisect_left(self.edges, end) + 1])
        before, after = self.view.text[first:start].strip(), self.view.text[end:last].strip()
        third = next(iter(sentence_starts(after)[2:]), None)
        return fold(f"{before[sentence_starts(before)[-1] :]} {after[:third]}")

    def _in_doubt(self, person: Person, offset: int) -> bool:
        return person in self.council.unsure or self.movements.in_doubt(person, offset)

    def _resolve(self, voter: Voter, event: Event, offset: int) -> Stated:
        start, end = self.view.locate(voter)
        wording = self.wording(self.view.text[start:end])
        party = wording.parties[0] if len(wording.parties) == 1 else None
        before, after = fold(self.view.text[max(0, start - 40) : start]), self.view.text[end : end + 60]
        if wording.names and not party and after.startswith(" (") and (bracketed := party_at(after, fold(after), 2)):
            party = bracketed[1]
        voter.party, person = party, None
        if self.council.people:
            resolution = resolve(wording, voter.stance, party, self.council, self.movements.arrived)
            person, doubt = resolution.person, resolution.doubt
            by_seat = person and not wording.names and person.seat == PRESIDENT and voter.stance != "absent"
            if person and by_seat and self.movements.has_left(person, offset):
                # Someone else may be in the chair.
                person, doubt = None, Review.AMBIGUOUS_PERSON
            named = wording.plain.partition(fold(wording.names[0]))[0] if wording.names else ""
            if person and voter.stance != "absent" and _FOR_ANOTHER.search(before + named):
                # The name is of the member who was replaced.
                person, doubt = None, Review.AMBIGUOUS_PERSON
            if doubt:
                _doubt(event, doubt)
        if person:
            voter.person, voter.person_id, voter.party = person.name, person.id, party or person.party
        return Stated(voter, wording, before, person)


def _doubt(event: Event, reason: Review) -> None:
    if reason not in event.review:
        event.review.append(reason)


def _inferred(person: Person, stance: Stance, ground: Quote) -> Voter:
    listed = person.attendee or ground
    return Voter(
        start=listed.start,
        end=listed.end,
        text=listed.text,
        stance=stance,
        inferred=True,
        ground=ground,
        person=person.name,
        person_id=person.id,
        party=person.party,
    )
