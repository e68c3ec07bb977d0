"""Turn voter spans into one voter for each person or group."""

import re

from hybrid_ie.core.document import Quote
from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Voter
from hybrid_ie.portuguese.roles import PRESIDENT, role_at
from hybrid_ie.portuguese.stances import CASTING
from hybrid_ie.record.events.declarations import read_declarations
from hybrid_ie.record.events.minute import Mark, Minute, Vote
from hybrid_ie.record.events.names import is_person, names_in, whole_marks
from hybrid_ie.record.events.shares import linked_shares, written_share

_REASON = re.compile(
    r"\b(?:(?:por|apos) (?:se |nao |o |a )*\w+[aei]r(?:em)?\b|por (?:doenca|motivo|impedimento|razoes|conflito)"
    r"|em virtude|devido|uma vez que"
    r"|dado que|visto|porque|ao abrigo|nos termos d\w+ (?!propost|informa)|(?:(?:declar|consider)\w+-se "
    r"|se \w+ )?impedid|(?:invoc|aleg)\w+"
    r"|em (?:gozo|ferias))"
)


def read_voters(vote: Vote, minute: Minute) -> tuple[list[Voter], bool]:
    """The voters, and whether the text gives one of them two stances, or a stance that the vote's record lacks."""
    marks = whole_marks(vote.marks("VOTER"), minute)
    shares = linked_shares(vote, marks, minute)
    voters = [voter for mark in marks for voter in _voters(mark, shares.get(mark), minute)]
    in_doubt = _merge_casting(voters, minute)
    return voters, _add_declared(voters, vote, minute) or in_doubt


def _voters(mark: Mark, share: int | None, minute: Minute) -> list[Voter]:
    names = list(names_in(mark, minute))
    share = share if len(names) == 1 else None  # the count of a list is not each one's
    return [
        Voter(
            **dict(minute.view.quote(start, end)),
            stance=mark.stance,
            count=share or (None if is_person(minute.text[start:end]) else written_share(start, end, minute)),
            reason=_reason(mark, minute) if mark.stance == "absent" else None,
            casting=mark.stance in ("favor", "against") and _casts(mark, minute),
        )
        for start, end in names
    ]


def _merge_casting(voters: list[Voter], minute: Minute) -> bool:
    """A chair who voted and then broke the tie is one voter. True if the two mentions differ in stance."""
    for chair in (voter for voter in voters if voter.casting):
        same = [voter for voter in voters if voter is not chair and _is_same_chair(chair, voter, minute)]
        if len(same) == 1:
            same[0].casting = True
            voters.remove(chair)
            return same[0].stance != chair.stance
    return False


def _is_same_chair(chair: Voter, other: Voter, minute: Minute) -> bool:
    if is_person(chair.text) and is_person(other.text):
        return _words(chair) <= _words(other) or _words(other) <= _words(chair)
    start, end = minute.view.locate(other)
    places = (at for at in range(max(0, start - 40), end) if at in (0, start) or minute.plain[at - 1] == " ")
    roles = filter(None, (role_at(minute.plain, at, None) for at in places))
    return any(role.office == PRESIDENT and role_end >= start - 2 for role_end, role in roles)


def _words(quote: Quote) -> set[str]:
    return set(fold(quote.text).split())


def _add_declared(voters: list[Voter], vote: Vote, minute: Minute) -> bool:
    """Adds those whom only a declaration of vote names. True if a declaration says what the vote's record does not."""
    named = {voter.stance for voter in voters} | ({"favor"} if vote.marks("COUNTING-UNANIMITY") else set())
    in_doubt = False
    for stance, place in read_declarations(vote, minute):
        author = minute.view.quote(*place) if place else None
        same = [voter for voter in voters if author and _words(author) <= _words(voter)]
        in_doubt |= stance not in ({voter.stance for voter in same} or named)
        if author and not same and stance not in named:
            voters.append(Voter(**dict(author), stance=stance))
    return in_doubt


def _reason(mark: Mark, minute: Minute) -> Quote | None:
    """It is looked for up to the next voter who has a clause of their own."""
    start, end = minute.sentence(mark.start)
    reach = mark.end
    for other in minute.voters_between(mark.end, end):
        if _REASON.search(minute.plain, reach, other.start):
            end = max(reach, minute.text.rfind(",", reach, other.start))
            break
        reach = other.end
    found = _REASON.search(minute.plain, mark.end, end)
    if not found and (found := _REASON.search(minute.plain, start, mark.start)):
        if minute.voters_between(start, found.start()):
            return None
        end = comma if (comma := minute.text.find(",", found.end(), mark.start)) >= 0 else found.end()
    if not found:
        return None
    return minute.view.quote(found.start(), found.start() + len(minute.text[found.start() : end].rstrip(" .;,")))


def _casts(mark: Mark, minute: Minute) -> bool:
    start, end = minute.sentence(mark.start)
    if not (casting := CASTING.search(minute.plain, start, end)):
        return False
    left, right = sorted([casting.span(), (mark.start, mark.end)])
    # In "pelo voto de Minerva, com votos contrários de…", those named only voted.
    between = minute.plain[left[1] : right[0]]
    apart = "vot" in between or "abst" in between or minute.marks_between(left[1], right[0])
    return not apart and "presid" in minute.plain[max(start, mark.start - 40) : mark.end + 20]
