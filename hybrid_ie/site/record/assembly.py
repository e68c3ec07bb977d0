"""Link what has passed the gate into councils, meetings, people, votes and matters."""

from hybrid_ie.archive.names import plain
from hybrid_ie.core.result import Event, Voter
from hybrid_ie.output.rows import shown
from hybrid_ie.site.record.gate import Held, Passed
from hybrid_ie.site.record.model import Ballot, Council, Matter, Person, Seat, Sitting, Source, Vote
from hybrid_ie.site.record.origin import Origin


def assemble(passed: Passed) -> list[Council]:
    assembly = _Assembly(passed)
    for held in reversed(passed.meetings):
        assembly.add_meeting(held)
    for identity, name, result, doubts, steps, deciding in passed.histories:
        votes = [assembly.votes[id(event)] for event, _ in steps]
        council = votes[0].sitting.council
        council.matters.append(Matter(council, identity, name, result, doubts, assembly.votes.get(id(deciding)), votes))
        for vote, (_, role) in zip(votes, steps, strict=True):
            vote.matters[council.matters[-1]] = role
    for identity, person in assembly.people.items():
        person.may_be = [assembly.people[each] for each in passed.members[identity].may_be if each in assembly.people]
    for council in assembly.councils.values():
        council.people.sort(key=lambda person: plain(person.name))
    return sorted(assembly.councils.values(), key=lambda council: (plain(council.municipality), plain(council.body)))


class _Assembly:
    def __init__(self, passed: Passed) -> None:
        self._members = passed.members
        self.councils: dict[str, Council] = {}
        self.people: dict[str, Person] = {}
        self.votes: dict[int, Vote] = {}

    def add_meeting(self, held: Held) -> None:
        facts = held.roll.meeting
        council = self.councils.setdefault(
            held.council, Council(held.council, facts.value("municipality"), facts.council)
        )
        date, number, kind = map(facts.value, ("date", "number", "kind"))
        sitting = Sitting(council, date, number, kind, len(council.sittings), held.identity, held.doubts)
        council.sittings.append(sitting)
        sources = [held.roll, *(account.source for account in held.accounts)]
        sitting.sources = list({source.fingerprint: source for source in sources}.values())
        for member in sorted(facts.attendance, key=lambda member: (not member.role, plain(member.name))):
            person = self._person(member.archive_id or "", member.name, council)
            party = member.party.value if member.party else None
            seat = Seat(sitting, person, party, member.status == "present", chaired=bool(member.role))
            sitting.seats.append(seat)
            person.seats.append(seat)
        for source, votes in held.accounts:
            for event, origin in votes:
                self._add_vote(sitting, source, event, origin)

    def _add_vote(self, sitting: Sitting, source: Source, event: Event, origin: Origin) -> None:
        subject, action, quote = map(shown, (event.subject, event.action, event.evidence or event.voting))
        vote = self.votes[id(event)] = Vote(sitting, source, event, origin, subject, action, quote)
        sitting.votes.append(vote)
        vote.ballots = [self._ballot(vote, voter) for voter in event.voters]
        vote.ballots.sort(key=lambda ballot: (ballot.person is not None, plain(ballot.party), plain(ballot.name)))

    def _ballot(self, vote: Vote, voter: Voter) -> Ballot:
        name = voter.person or shown(voter) or ""
        person = self._person(voter.archive_id, name, vote.sitting.council) if voter.archive_id else None
        ballot = Ballot(
            vote=vote,
            person=person,
            name=name,
            ground=shown(voter.ground) or "",
            reason=shown(voter.reason),
            **{each: getattr(voter, each) for each in ("party", "stance", "inferred", "casting", "count", "expanded")},
        )
        if person:
            person.ballots.append(ballot)
        return ballot

    def _person(self, identity: str, name: str, council: Council) -> Person:
        if identity not in self.people:
            self.people[identity] = Person(council, name, [identity, *self._members[identity].former])
            council.people.append(self.people[identity])
        return self.people[identity]
