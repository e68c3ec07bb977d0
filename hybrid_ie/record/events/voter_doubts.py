"""Signs that a vote's list of voters is wrong, or leaves someone out."""

import re

from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Event
from hybrid_ie.portuguese import stances as words
from hybrid_ie.portuguese.agenda import cites_another_item
from hybrid_ie.record.events.minute import NEAR, Mark, Minute, Vote
from hybrid_ie.record.events.names import is_person

_STANCE_WORD = re.compile(
    rf"\b(?:(?P<absent>{words.STANDS_ASIDE}|{words.LEAVES}|{words.MISSES})|(?P<favor>{words.FAVOR})"
    rf"|(?P<against>{words.AGAINST}|{words.OPPOSES})|(?P<abstention>{words.ABSTENTION}))"
)
# "Ana Reis (PS) - Sim;"
_ROLL_CALL = re.compile(rf"\.?(?: \([^)]*\))? ?[-–:] {_STANCE_WORD.pattern}\w*(?: ?[;.\n]|$)")
_NAMES_DISSENT = re.compile(
    rf"(?<!sem )(?<!sem qualquer )(?<!nem )\b(?:(?P<against>vot(?:os? (?:{words.AGAINST}),? d[aeo]s?\b|(?:ou|aram) "
    rf"(?:{words.AGAINST})))|(?P<abstention>{words.ABSTENTION}\w*(?:,? d[aeo]s?|-se)\b))(?! (?:propost|mocao|aprov))"
)
_RECUSAL = re.compile(words.RECUSES)
_REPLACED = re.compile(r"(?:em substituicao d|no lugar d|substitui\w* )\w+ (?:[^\s,]+ ){0,2}$")
_EXCEPTED = re.compile(r"\b(?:excep?cao d\w+|excep?to|salvo|menos) (?:[\w.]+ ){0,3}$")
_NEXT_NAME = re.compile(r"(?:,| e) ([A-ZÀ-Ý][a-zà-ÿ]+(?:(?: d[aeo]s?)? [A-ZÀ-Ý][a-zà-ÿ]+){1,6})(?=[,.;]| e |$)")
_PROSE = 150  # characters


def voters_in_doubt(event: Event, vote: Vote, minute: Minute) -> bool:
    # Only a group with its own counts may be split.
    taken = {(" ".join(fold(voter.text).split()), voter.stance) for voter in event.voters if not voter.count}
    checks = (_is_unsupported, _leaves_out_next, _is_hedged, _is_of_another_item)
    return (
        len(taken) > len({name for name, _ in taken})
        or any(voter.casting and event.carried is (voter.stance == "against") for voter in event.voters)
        or _is_changed(event, vote, minute)
        or _misses_someone(event, vote, minute)
        or any(check(mark, minute) for mark in vote.marks("VOTER") for check in checks)
    )


def is_bystander(mark: Mark, vote: Vote, minute: Minute) -> bool:
    """A name in prose apart from the vote, with no word of voting anywhere near, as in a list of applicants."""
    start, end = minute.sentence(mark.start)
    if not mark.is_voter or mark.stance != "favor" or start <= vote.voting.start <= end or end - start < _PROSE:
        return False
    around = minute.plain[max(0, start - _PROSE) : end]
    return "vot" not in around and not _STANCE_WORD.search(around)


def _is_changed(event: Event, vote: Vote, minute: Minute) -> bool:
    """Whether, after the result, a mistake is told of together with a vote or one of the voters."""
    signs = ["vot", "abst", *(fold(voter.text) for voter in event.voters)]
    slips = words.CHANGES_VOTE.finditer(minute.plain, vote.voting.end, minute.afterword_end(vote, NEAR))
    sentences = (
        minute.plain[slice(*minute.sentence(slip.start()))] for slip in slips if not minute.mark_at(slip.start())
    )
    return any(sign in sentence for sentence in sentences for sign in signs)


def _misses_someone(event: Event, vote: Vote, minute: Minute) -> bool:
    named = {voter.stance for voter in event.voters}
    end = min(minute.sentence(vote.end + 1)[1], minute.afterword_end(vote, NEAR))
    may_be_recused = "absent" not in named and minute.is_first_in_item(vote)
    if may_be_recused and _RECUSAL.search(minute.plain, max(vote.lead_in, vote.start - NEAR), end):
        return True
    following = minute.plain[vote.end : end]
    if minute.voters_between(vote.end, end) or (" que " in following and "declaracao de voto" not in following):
        end = vote.end  # the next sentence has its own voters, or is someone's speech
    return any(found.lastgroup not in named for found in _NAMES_DISSENT.finditer(minute.plain, vote.start, end))


def _is_unsupported(voter: Mark, minute: Minute) -> bool:
    """Whether the stance words next to a voter say something else, or there are none."""
    start, end = minute.sentence(voter.start)
    if own := _ROLL_CALL.match(minute.plain, voter.end, end):
        return own.lastgroup != voter.stance
    if voter.stance in ("favor", "against") and words.CASTING.search(minute.plain, start, end):
        return False
    if not (found := minute.unmarked(_STANCE_WORD, start, end, but="COUNT")):
        return end - start >= 60 or minute.text[end - 1] == "."  # a short line may be part of a list
    before = [word.lastgroup for word in found if word.end() <= voter.start][-1:]
    after = [word.lastgroup for word in found if word.start() >= voter.end][:1]
    if voter.stance in before and _EXCEPTED.search(minute.plain, max(start, voter.start - 60), voter.start):
        return voter.stance not in after  # an exception to a side is not on it
    # Where no name comes before the first stance word and one comes after the last, each word heads its list.
    heads_lists = not minute.voters_between(start, found[0].start()) and minute.voters_between(found[-1].end(), end)
    return voter.stance not in (before if heads_lists and "absent" not in (*before, voter.stance) else before + after)


def _is_hedged(voter: Mark, minute: Minute) -> bool:
    """Whether the order of the words cannot be trusted for this voter, as in a table that has lost its columns."""
    above = max(minute.item_start(voter.start), voter.start - NEAR)
    return voter.stance != "absent" and bool(
        words.TABLE_HEAD.search(minute.plain, above, voter.start)
        or _REPLACED.search(minute.plain, max(above, voter.start - 60), voter.start)
        or minute.unmarked(words.HEDGE, *minute.sentence(voter.start))
    )


def _is_of_another_item(voter: Mark, minute: Minute) -> bool:
    """Whether someone is said, in a sentence with no vote, to have stood aside from an item that is not this one."""
    start, end = minute.sentence(voter.start)
    if voter.stance != "absent" or any(mark.label == "VOTING" for mark in minute.marks_between(start, end)):
        return False
    return cites_another_item(minute.plain[start:end], minute.text, minute.item_start(voter.start))


def _leaves_out_next(voter: Mark, minute: Minute) -> bool:
    """Whether the list goes on with a name that no member marked."""
    name = _NEXT_NAME.match(minute.text, voter.end)
    return bool(name and is_person(name[1]) and not minute.marks_between(*name.span()))
