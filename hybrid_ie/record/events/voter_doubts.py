"""Signs that a vote's list of voters is wrong, or leaves someone out."""

import re

from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Event
from hybrid_ie.record.events.minute import NEAR, Mark, Minute, Vote
from hybrid_ie.record.events.names import is_person
from hybrid_ie.record.events.stances import is_contradicted, is_hedged, is_unstated

_NAMES_DISSENT = re.compile(
    r"(?<!sem )(?<!sem qualquer )(?<!nem )\b"
    r"(?:(?P<against>votos? contra(?:rios?)?,? d[aeo]s?|vot(?:ou|aram) (?:contra|vencid\w+))"
    r"|(?P<abstention>abstenc\w+,? d[aeo]s?|abst\w+-se))\b(?! (?:propost|mocao|aprov))"
)
_GIVES_VOTES = re.compile(r"(?:(?!\bque\b).){0,90}\b(?:vot(?:ou|aram|os?)|abst)")
_RECUSAL = re.compile(r"nao (?:particip\w+|tom\w+ parte) [\w ,]{0,30}votacao|declar\w+-se impedid|pedi\w+ escusa")
_NEXT_NAME = re.compile(r"(?:,| e) ([A-ZÀ-Ý][a-zà-ÿ]+(?:(?: d[aeo]s?)? [A-ZÀ-Ý][a-zà-ÿ]+){1,6})(?=[,.;]| e |$)")
_CORRECTS = re.compile(
    r"\b(?:retific|rectific|corrig|alter|mud)(?:ou|iu|aram|iram|ar|ir)\b[^.]{0,50}\b(?:voto|votar|abster)"
    r"|\b(?:por (?:lapso|engano))\b[^.]{0,50}\bvot|\brepeti\w+ (?:d?a )?votacao"
)


def voters_in_doubt(event: Event, vote: Vote, minute: Minute) -> bool:
    checks = (is_unstated, is_contradicted, _leaves_out_next, is_hedged)
    return (
        _has_two_stances(event)
        or _casts_for_the_losers(event)
        or bool(_CORRECTS.search(minute.plain, vote.end, minute.afterword_end(vote, NEAR)))
        or _misses_dissent(event, vote, minute)
        or _misses_recusal(event, vote, minute)
        or any(check(mark, minute) for mark in vote.marks("VOTER") for check in checks)
    )


def _has_two_stances(event: Event) -> bool:
    """Only a group with its own counts may be split."""
    taken = {(" ".join(fold(voter.text).split()), voter.stance) for voter in event.voters if not voter.count}
    return len(taken) > len({name for name, _ in taken})


def _casts_for_the_losers(event: Event) -> bool:
    return any(voter.casting and event.carried is (voter.stance == "against") for voter in event.voters)


def _misses_dissent(event: Event, vote: Vote, minute: Minute) -> bool:
    named = {voter.stance for voter in event.voters}
    following = minute.sentence(vote.end + 1)
    goes_on = following[0] < minute.item_end(vote.start) and not minute.voters_between(*following)
    end = following[1] if goes_on and _GIVES_VOTES.match(minute.plain, *following) else vote.end
    return any(found.lastgroup not in named for found in _NAMES_DISSENT.finditer(minute.plain, vote.start, end))


def _misses_recusal(event: Event, vote: Vote, minute: Minute) -> bool:
    if not minute.is_first_in_item(vote) or any(voter.stance == "absent" for voter in event.voters):
        return False
    end = min(minute.sentence(vote.end + 1)[1], minute.item_end(vote.start))
    return bool(_RECUSAL.search(minute.plain, max(vote.lead_in, vote.start - NEAR), end))


def _leaves_out_next(voter: Mark, minute: Minute) -> bool:
    """Whether the list goes on with a name that no member marked."""
    name = _NEXT_NAME.match(minute.text, voter.end)
    return bool(name and is_person(fold(name[1])) and not minute.marks_between(*name.span()))
