"""How each thing is known again in the next build. With no ledger, its address comes from its surest mark."""

from collections import Counter

from hybrid_ie.archive.names import words
from hybrid_ie.site.continuity.addresses import settle
from hybrid_ie.site.continuity.ledger import Entry, Ledger, Marks
from hybrid_ie.site.record.model import Council, Matter, Person, Sitting, Vote
from hybrid_ie.site.record.origin import digest


def give_addresses(councils: list[Council], ledger: Ledger, today: str) -> None:
    """The order matters: marks are made of the addresses given before."""
    sittings = [sitting for council in councils for sitting in council.sittings]
    settle(ledger, "reunioes", {each: _of_sitting(each) for each in sittings}, today)
    for council in councils:
        name = "-".join(word for word in words(f"{council.municipality or ''} {council.body or ''}") if word.isascii())
        council.address = f"orgaos/{name[:80] or 'orgao'}"
    settle(ledger, "orgaos", {each: _of_council(each) for each in councils}, today)
    votes = {vote: marks for sitting in sittings for vote, marks in _of_votes(sitting).items()}
    settle(ledger, "votacoes", votes, today, merge=False)
    settle(ledger, "materias", {each: _of_matter(each) for council in councils for each in council.matters}, today)
    people = {each: _of_person(each) for council in councils for each in council.people}
    settle(ledger, "pessoas", people, today)
    for person, (_, former) in people.items():
        # An earlier build may have gone to another folder.
        for mark in former:
            ledger.entries.setdefault(f"pessoas/{mark}", Entry(marks=[[mark]], moved_to=person.address))


def _of_sitting(sitting: Sitting) -> Marks:
    return [[source.fingerprint for source in sitting.sources], [sitting.identity]]


def _of_council(council: Council) -> Marks:
    return [[council.identity], [digest(sitting.address) for sitting in council.sittings]]


def _of_votes(sitting: Sitting) -> dict[Vote, Marks]:
    """While the text is the same, by their place in it. Another model may mark another word of the same sentences."""
    marks, seen = {}, Counter[str]()

    def in_order(*parts: object) -> list[str]:
        """Of votes that are worded alike, the first is still the first."""
        seen[said := digest(sitting.address, *parts)] += 1
        return [digest(said, seen[said])]

    for vote in sitting.votes:
        text, origin, event = vote.source.fingerprint, vote.origin, vote.event
        subject = origin.subject and origin.subject.digest
        marks[vote] = [
            [digest(text, origin.verb)],
            [digest(text, "edge", edge) for edge in origin.passage.place],
            in_order(subject, origin.passage.digest),
            in_order(subject) if subject else [],
            in_order(event.matter.value, event.kind) if event.matter else [],
        ]
    return marks


def _of_matter(matter: Matter) -> Marks:
    return [[matter.identity], [digest(vote.address) for vote in matter.votes]]


def _of_person(person: Person) -> Marks:
    present, *former = person.identities
    return [[present], former]
