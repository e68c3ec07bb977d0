"""The people for whom a party's vote speaks, where the text leaves no doubt."""

import re

from hybrid_ie.core.result import Voter
from hybrid_ie.portuguese.numbers import first_number
from hybrid_ie.portuguese.parties import INDEPENDENT, same_party, share_party
from hybrid_ie.portuguese.roles import COUNCILLOR, MEMBER, PARISH_PRESIDENT, PRESIDENT
from hybrid_ie.record.people.council import Person
from hybrid_ie.record.people.expansion import EXCEPT, CouncilVote, Stated

_SOME_OF = re.compile(
    r"\b(?:um|uma|alguns|algumas|parte|metade|maioria d[aeo]s?|outr[oa]s?|varios|lider|porta-voz|representante"
    r"|elemento|membro)\b[\w ]{0,25}$"
)
_ONE = re.compile(r"\b(?:eleit[oa]|representante|elemento)\b")


def party_voters(vote: CouncilVote) -> list[tuple[Voter, list[Person]]]:
    """Each party's people. Where a tally is given, all who took a stance must add up to it."""
    if not vote.is_clear_if_tallied:
        return []
    found = [(each, [] if each.person else _people(each, vote)) for each in vote.stated]
    unequal = set()
    for stance, count in vote.event.counts.items():
        side = [
            len(people) or bool(each.person) or each.voter.count or 0
            for each, people in found
            if each.voter.stance == stance
        ]
        if sum(side) != count or 0 in side:
            unequal.add(stance)
    return [(each.voter, people) for each, people in found if people and each.voter.stance not in unequal]


def _people(group: Stated, vote: CouncilVote) -> list[Person]:
    wording, role = group.wording, group.wording.role
    uncounted = group.voter.stance not in vote.event.counts
    if not _is_one_party(group) or _is_split(group, vote) or (uncounted and not vote.is_clear):
        return []
    party = wording.parties[0]
    pool = [person for person in vote.council.present if not vote.names(person)]
    # In Portugal the president is no vereador.
    only_councillors = role and role.value == COUNCILLOR and not vote.council.meeting.brazilian
    pool = [person for person in pool if not (only_councillors and person.seat == PRESIDENT)]
    people = [person for person in pool if same_party(person.party, party)]
    if any(_may_belong(person, party) for person in pool if person not in people) or any(map(vote.in_doubt, people)):
        return []
    if (role and not role.plural) or _ONE.search(wording.plain):
        return people if len(people) == 1 and group.voter.count in (None, 1) else []
    if count := group.voter.count or first_number(wording.plain):
        return people if len(people) == count else []
    perhaps_not_meant = party == INDEPENDENT or any(
        vote.may_not_vote(person)
        or (person.seat or "").startswith(PARISH_PRESIDENT)
        or (only_councillors and not person.seat)
        for person in people
    )
    in_part = _SOME_OF.search(group.before) or EXCEPT.search(vote.evidence)
    return [] if uncounted and (perhaps_not_meant or in_part) else people


def _is_one_party(group: Stated) -> bool:
    wording = group.wording
    return (
        group.voter.stance != "absent"
        and len(wording.parties) == 1
        and not wording.names
        and (not wording.role or wording.role.value in (COUNCILLOR, MEMBER))
        and all(first_number(word) for word in wording.words)
    )


def _is_split(group: Stated, vote: CouncilVote) -> bool:
    """Whether another voter, who is not a known person, may be one of the party."""
    party = group.wording.parties[0]
    for other in (each for each in vote.stated if each is not group and not each.person):
        wording = other.wording
        if any(share_party(party, named) for named in wording.parties if named != INDEPENDENT):
            return True
        is_one = wording.names or (wording.role and not wording.role.plural and not wording.role.place)
        if not wording.parties and (is_one or other.voter.stance == "absent"):
            return True
    return False


def _may_belong(person: Person, party: str) -> bool:
    return not person.party or (INDEPENDENT not in (party, person.party) and share_party(person.party, party))
