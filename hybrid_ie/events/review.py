"""Reasons to have a person look at an event. These checks read the text apart from the members."""

import re
from collections.abc import Iterator

from hybrid_ie.events.minute import NEAR, Mark, Minute, Vote
from hybrid_ie.events.names import is_person
from hybrid_ie.events.stances import is_contradicted, is_hedged, is_unstated
from hybrid_ie.events.tally import Tally
from hybrid_ie.result import Event, Review
from hybrid_ie.text.folding import fold

SURE = 0.9
_SURE_OF_SUBJECT = 0.1  # low, since a long subject shares its probability among many edges
_NAMES_DISSENT = re.compile(
    r"(?<!sem )(?<!sem qualquer )(?<!nem )\b"
    r"(?:(?P<against>votos? contra(?:rios?)?,? d[aeo]s?|vot(?:ou|aram) (?:contra|vencid\w+))"
    r"|(?P<abstention>abstenc\w+,? d[aeo]s?|abst\w+-se))\b(?! (?:propost|mocao|aprov))"
)
_GIVES_VOTES = re.compile(r"(?:(?!\bque\b).){0,90}\b(?:vot(?:ou|aram|os?)|abst)")
_RECUSAL = re.compile(r"nao (?:particip\w+|tom\w+ parte) [\w ,]{0,30}votacao|declar\w+-se impedid|pedi\w+ escusa")
_NEXT_NAME = re.compile(r"(?:,| e) ([A-ZÀ-Ý][a-zà-ÿ]+(?:(?: d[aeo]s?)? [A-ZÀ-Ý][a-zà-ÿ]+){1,6})(?=[,.;]| e |$)")
_PARTIAL = re.compile(
    r"entre (?:el[ea]s|[oa]s quais|outros)|nomeadamente|designadamente|incluindo|um d[oa]s quais|dos quais"
)
_RECALLED = re.compile(
    r"\b(?:recordou|lembrou|relembrou|(?:disse|referiu|afirmou|informou|explicou|considerando) que|entao$"
    r"|ja (?:tinha|havia|foi)"
    r"|em (?:19|20)\d\d\b|(?:em|na|na sua|em sua) (?:reuniao|sessao)[\w ]{0,30} (?:de|em|dia) \d|(?:ultima"
    r"|anterior) (?:reuniao|sessao),)"
)
_UNREAL = re.compile(r"\b(?:se for|seja|sejam|sera|serao|devera ser|vinha|fora|tinha sido|havia sido|uma \w+) $")
_ELSEWHERE = re.compile(
    r",? (?:por \w+,? )?(?:pel[oa] (?:lei|decreto|despacho|governo)|(?:em|na) (?:reuniao|sessao) de \d"
    r"|(?:em|pela|na) (?:assembleia|comissao)\b|em (?:19|20)\d\d)"
)
_REPORTED = re.compile(
    r"\b(?:conhecimento|nota|conta|(?:comunic|inform|particip|transmit)(?:a|e|am|ar|ou|ando|indo))"
    r"(?: [\w ]{1,40}?)?,? (?:de )?que\b"
)
_OTHER_BODY = re.compile(r"\W*(?:[oa]|est[ea]) (?:juri|comissao|conselho|direcao|governo|tribunal|assembleia geral)\b")
_CORRECTS = re.compile(
    r"\b(?:retific|rectific|corrig|alter|mud)(?:ou|iu|aram|iram|ar|ir)\b[^.]{0,50}\b(?:voto|votar|abster)"
    r"|\b(?:por (?:lapso|engano))\b[^.]{0,50}\bvot|\brepeti\w+ (?:d?a )?votacao"
)
_GARBLED = re.compile(r"\ufffd|\(cid:|Ã[£§©¡³ªµº]|[\ue000-\uf8ff]{2}|(?:\b[^\W\d] ){8}")


def doubts(event: Event, vote: Vote, tally: Tally, minute: Minute) -> Iterator[Review]:
    marks = [vote.voting, *vote.arguments, *([vote.subject] if vote.subject else [])]
    yield from (Review(doubt) for mark in marks for doubt in mark.span.doubts)
    if event.confidence < SURE:
        yield Review.LOW_CONFIDENCE
    if not event.subject:
        yield Review.NO_SUBJECT
    elif vote.doubtful_subject or (vote.subject and vote.subject.span.confidence < _SURE_OF_SUBJECT):
        yield Review.UNCERTAIN_SUBJECT
    if event.outcome == "unknown":
        yield Review.UNKNOWN_OUTCOME
    if tally.conflicting or _contradicts_tally(event, vote, tally, minute):
        yield Review.TALLY_MISMATCH
    if vote.doubtful_link or _voters_in_doubt(event, vote, minute):
        yield Review.UNCERTAIN_VOTER
    if _may_be_recalled(vote, minute) or _may_be_another_bodys(vote, minute):
        yield Review.POSSIBLY_NO_VOTE
    if event.evidence and _GARBLED.search(event.evidence.text):
        yield Review.GARBLED_TEXT


def _contradicts_tally(event: Event, vote: Vote, tally: Tally, minute: Minute) -> bool:
    dissent = event.counts.get("against") or any(voter.stance == "against" for voter in event.voters)
    if event.counting == "unanimity" and dissent and event.carried:
        return True
    if event.counting == "unanimity" and event.carried is False and vote.marks("VOTER-FAVOR"):
        return True
    against = event.counts.get("against", sum(voter.count or 1 for voter in event.voters if voter.stance == "against"))
    if against and "favor" in event.counts and event.carried is not None:
        lead = event.counts["favor"] - against
        wins_unduly = event.carried and lead <= 0 and not (lead == 0 and event.casting_vote)
        if wins_unduly or (not event.carried and lead > 0 and "against" in event.counts):
            return True
    partial = _PARTIAL.search(minute.plain, vote.start, max([vote.end, *(mark.end for mark in vote.arguments)]))
    for stance, stated in event.counts.items():
        named = [voter for voter in event.voters if voter.stance == stance]
        least = sum(voter.count or 1 for voter in named)
        whole = all(voter.count or is_person(fold(voter.text)) for voter in named)
        # In "10 votos a favor do PS e 2 da CDU", ten is not the total.
        is_share = len(named) > 1 and not named[0].count and all(voter.count for voter in named[1:])
        if named and (is_share or least > stated or (least < stated and whole and not partial)):
            return True
    return False


def _voters_in_doubt(event: Event, vote: Vote, minute: Minute) -> bool:
    stances: dict[str, set[str]] = {}
    for voter in event.voters:
        if not voter.count:
            stances.setdefault(" ".join(fold(voter.text).split()), set()).add(voter.stance)
    if any(len(taken) > 1 for taken in stances.values()):
        return True
    if _CORRECTS.search(minute.plain, vote.end, minute.afterword_end(vote, NEAR)):
        return True
    if any(voter.casting and event.carried is (voter.stance == "against") for voter in event.voters):
        return True  # a casting vote is on the winning side
    named = {voter.stance for voter in event.voters}
    following = minute.sentence(vote.end + 1)
    goes_on = following[0] < minute.item_end(vote.start) and not minute.voters_between(*following)
    end = following[1] if goes_on and _GIVES_VOTES.match(minute.plain, *following) else vote.end
    if any(found.lastgroup not in named for found in _NAMES_DISSENT.finditer(minute.plain, vote.start, end)):
        return True
    start = max(vote.lead_in, vote.start - NEAR)
    is_first = vote.lead_in == minute.item_start(vote.start)
    if (
        "absent" not in named
        and is_first
        and _RECUSAL.search(minute.plain, start, min(following[1], minute.item_end(vote.start)))
    ):
        return True
    checks = (is_unstated, is_contradicted, _leaves_out_next, is_hedged)
    return any(check(mark, minute) for mark in vote.marks("VOTER") for check in checks)


def _leaves_out_next(voter: Mark, minute: Minute) -> bool:
    """Whether the list goes on with a name that no member marked."""
    name = _NEXT_NAME.match(minute.text, voter.end)
    return bool(name and is_person(fold(name[1])) and not minute.marks_between(*name.span()))


def _may_be_another_bodys(vote: Vote, minute: Minute) -> bool:
    """A vote that is reported to this body. One that names the body after the report is its own."""
    start = max([vote.start, *(mark.end for mark in vote.arguments if mark.is_body and mark.end <= vote.voting.start)])
    if any(not minute.mark_at(found.start()) for found in _REPORTED.finditer(minute.plain, start, vote.voting.start)):
        return True
    return start == vote.start and bool(_OTHER_BODY.match(minute.plain, start, vote.voting.start))


def _may_be_recalled(vote: Vote, minute: Minute) -> bool:
    if any(
        not minute.mark_at(found.start()) for found in _RECALLED.finditer(minute.plain, vote.start, vote.voting.start)
    ):
        return True
    if _UNREAL.search(minute.plain[max(vote.start, vote.voting.start - 30) : vote.voting.start]):
        return True
    if _ELSEWHERE.match(minute.plain, vote.voting.end, vote.end) or minute.words(vote.voting).endswith(("ere", "erar")):
        return True
    ahead = minute.text[vote.voting.end : vote.end + 1]
    return "”" in ahead.partition("“")[0] and "“" not in minute.text[vote.start : vote.voting.start][:3]
