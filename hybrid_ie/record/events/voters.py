"""Turn voter spans into one voter for each person or group."""

import re
from typing import NamedTuple

from hybrid_ie.core.document import Quote
from hybrid_ie.core.folding import fold
from hybrid_ie.core.frame import Link
from hybrid_ie.core.result import Voter
from hybrid_ie.portuguese.numbers import NUMBER, first_number
from hybrid_ie.record.events.declarations import read_declarations
from hybrid_ie.record.events.minute import Mark, Minute, Vote
from hybrid_ie.record.events.names import is_person, names_in, naming_marks
from hybrid_ie.record.events.stances import STANCES, is_groundless, stated_stance
from hybrid_ie.record.events.tally import CASTING

_SURE_OF_STANCE = 0.9
_SHARE_WITHIN = 30  # characters
_CHAIR = re.compile(r"(?<!vice-)(?<!vice )president[ea](?: da (?:camara|mesa|assembleia)(?: municipal)?)?,? ?$")
_COUNT_BEFORE = re.compile(rf"({NUMBER})(?: ?\([\w ]+\))?(?: votos?)?(?: [-–])? ?(?:d[aeo]s? )?$")
_COUNT_AFTER = re.compile(rf"(?: ?(?:\(|[-–:] ?)| )({NUMBER})(?: votos?)?(?=[),;.\n]| e |$)")
_REASON = re.compile(
    r"\b(?:(?:por|apos) (?:se |nao |o |a )*\w+[aei]r(?:em)?\b|por (?:doenca|motivo|impedimento|razoes|conflito)"
    r"|em virtude|devido|uma vez que"
    r"|dado que|visto|porque|ao abrigo|nos termos d\w+ (?!propost|informa)|(?:(?:declar|consider)\w+-se "
    r"|se \w+ )?impedid|(?:invoc|aleg)\w+"
    r"|em (?:gozo|ferias))"
)


class Roll(NamedTuple):
    voters: list[Voter]
    in_doubt: bool


def read_voters(vote: Vote, minute: Minute) -> Roll:
    marks = [mark for mark in naming_marks(vote.marks("VOTER"), minute) if not is_groundless(mark, minute)]
    shares = _shares(vote, marks, minute)
    voters = [voter for mark in marks for voter in _voters(mark, shares.get(mark.start), minute)]
    in_doubt = _merge_casting(voters, minute)
    in_doubt |= _add_declared(voters, vote, minute)
    return Roll(voters, in_doubt)


def _shares(vote: Vote, groups: list[Mark], minute: Minute) -> dict[int, int | None]:
    """Each group's own count, by where the group starts. A clerk puts them all before their groups, or all after."""
    shares = {mark.start: mark.span.share for mark in groups if isinstance(mark.span, Link)}
    numbers = vote.marks("SHARE")
    sides = [
        [(number, group) for number in numbers for group in _next_to(number, groups, is_after)]
        for is_after in (True, False)
    ]
    nearer = max(
        sides, key=lambda pairs: (len(pairs), -sum(abs(number.start - group.start) for number, group in pairs))
    )
    return shares | {group.start: first_number(minute.words(number)) for number, group in nearer}


def _next_to(number: Mark, groups: list[Mark], is_after: bool) -> list[Mark]:
    gaps = {group: group.start - number.end if is_after else number.start - group.end for group in groups}
    return sorted((group for group in groups if 0 <= gaps[group] < _SHARE_WITHIN), key=gaps.__getitem__)[:1]


def _voters(mark: Mark, share: int | None, minute: Minute) -> list[Voter]:
    # Where the words plainly overrule an unsure member they are followed, and the event goes to review.
    stated = stated_stance(mark, minute) if mark.span.confidence < _SURE_OF_STANCE else None
    stance = stated or STANCES[mark.label]
    return [
        Voter(
            **dict(minute.view.quote(start, end)),
            stance=stance,
            count=None if is_person(minute.plain[start:end]) else share or _own_count(start, end, minute),
            reason=_reason(mark, minute) if stance == "absent" else None,
            casting=stance in ("favor", "against") and _casts(mark, minute),
        )
        for start, end in names_in(mark, minute)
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
    if is_person(fold(chair.text)) and is_person(fold(other.text)):
        return _words(chair) <= _words(other) or _words(other) <= _words(chair)
    start, end = minute.view.locate(other)
    return bool(_CHAIR.search(minute.plain, max(0, start - 40), start) or _CHAIR.search(minute.plain, start, end))


def _words(quote: Quote) -> set[str]:
    return set(re.findall(r"\w+", fold(quote.text)))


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


def _own_count(start: int, end: int, minute: Minute) -> int | None:
    before = _COUNT_BEFORE.search(minute.plain[max(0, start - 40) : start])
    after = _COUNT_AFTER.match(minute.plain, end)
    found = (
        after if after and "(" in after[0] else before or after or re.match(rf"({NUMBER}) ", minute.plain[start:end])
    )
    return first_number(found[1]) if found else None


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
    apart = re.search(r"\bvot|abst", minute.plain[left[1] : right[0]]) or minute.marks_between(left[1], right[0])
    return not apart and "presid" in minute.plain[max(start, mark.start - 40) : mark.end + 20]
