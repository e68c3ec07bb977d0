"""Count an open election, in which each member names a candidate: "Ana Reis vota em Rui Melo"."""

import re
from collections import Counter

from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Voter
from hybrid_ie.record.events.minute import NEAR, Minute, Vote
from hybrid_ie.record.people.wording import read_wording

_CHOOSES = re.compile(r" (?:vot(?:a|ou) (?:em|n[ao])|deu (?:o )?seu voto ao?) ")
_CLAUSE_EDGE = re.compile(r"[,;:\n–]|(?<=\w{4})\.| e (?=[oa] )")
_FEWEST = 3
_LONGEST_ROLL, _LONGEST_NAME = 4000, 90  # characters


def backers(vote: Vote, minute: Minute) -> list[Voter] | None:
    """Those who named the winner, or None if this is no such election.

    A member marks everyone in it as in favour, whoever they named. Where the winner cannot be told, nobody is.
    """
    start = max(vote.since, vote.start - _LONGEST_ROLL)
    links = list(_CHOOSES.finditer(minute.plain, start, vote.end))
    if len(links) < _FEWEST:
        return None
    choices = [(_name_before(link.start(), minute), _name_after(link.end(), minute)) for link in links]
    (winner, most), *rivals = Counter(choice for _, choice in choices).most_common()
    declared = minute.plain[vote.start : minute.afterword_end(vote, NEAR)].replace(",", " ").replace(".", " ").split()
    if not winner or not set(winner.split()) <= set(declared) or any(count == most for _, count in rivals):
        return []
    places = dict.fromkeys(place for place, choice in choices if place and choice == winner)
    return [Voter(**dict(minute.view.quote(*place)), stance="favor") for place in places]


def _name_before(end: int, minute: Minute) -> tuple[int, int] | None:
    clause = _CLAUSE_EDGE.split(minute.text[max(0, end - _LONGEST_NAME) : end])[-1]
    names = read_wording(clause.strip(), None).names
    return (end - len(names[-1]), end) if names and clause.endswith(names[-1]) else None


def _name_after(start: int, minute: Minute) -> str:
    names = read_wording(_CLAUSE_EDGE.split(minute.text[start : start + _LONGEST_NAME])[0], None).names
    return fold(names[0]) if names else ""
