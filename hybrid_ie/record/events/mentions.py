"""From a short mention, such as "o projeto", back to the place that names the same paper in full."""

import re
from collections.abc import Iterator

from hybrid_ie.portuguese.papers import PAPER_NOUN
from hybrid_ie.record.events.minute import Minute, Vote
from hybrid_ie.record.events.titles import ASIDE, Place, telling_words, title_at

_PAPER_NUMBER = re.compile(r"\d+(?:[./-]\d+)*")
_NUMBERED = re.compile(r"(?: [a-z]+){0,4}?\W{0,3}(?:n\W*[oº]?s?\W*)?\d")
_WORD = re.compile(r"[a-z][a-z-]{2,}")
# Around a paper that is being put to the vote. "@" stands for the voting word.
_PUT_BEFORE = re.compile(r"(?:votacao|discussao|apreciacao|@),? (?:tod[oa]s )?d?[oa]s? $")
_PUT_AFTER = re.compile(r",? (?:(?:foi|foram|e|sao) )?(?:@|(?:colocad|post|submetid)[oa]s? (?:em|a) )")
_OPENS_A_PHRASE = re.compile(r"(?:^|[^\w ] ?|(?<!com )(?<!sobre )(?<!para )\b[oa]s? )$")
_FARTHEST, _CLAUSE, _ARTICLE = 10_000, 200, 6  # characters


def paper_put(vote: Vote, minute: Minute) -> re.Match[str] | None:
    """The last paper that the vote's own words put to the vote, as in "em discussão os pareceres"."""
    voting, plain = vote.voting, minute.plain
    reach = (max(vote.lead_in, voting.start - _CLAUSE), min(vote.end, voting.end + 30))
    for noun in reversed(list(PAPER_NOUN.finditer(plain, *reach))):
        before, after = plain[max(0, noun.start() - 30) : noun.start()], plain[noun.end() : noun.end() + 30]
        if noun.start() > voting.start:
            is_put = _PUT_BEFORE.fullmatch(f"@{plain[voting.end : noun.start()]}")
        else:
            after = after if noun.end() + 30 < voting.start else f"{plain[noun.end() : voting.start]}@"
            is_put = _PUT_BEFORE.search(before) or (_PUT_AFTER.match(after) and _OPENS_A_PHRASE.search(before))
        if is_put:
            return noun
    return None


def is_the_only_paper(start: int, vote: Vote, minute: Minute) -> bool:
    """Whether a numbered paper opens its sentence here, since the last vote, and no other comes before this one."""
    noun, (first, end) = PAPER_NOUN.match(minute.plain, start), minute.sentence(start)
    if not noun or not vote.lead_in <= start < min(vote.voting.start, first + _ARTICLE):
        return False
    later = PAPER_NOUN.finditer(minute.plain, max(noun.end(), min(end, vote.start)), vote.end)
    has_rival = any(each.lastgroup != noun.lastgroup or _has_number(each, None, minute) for each in later)
    return _has_number(noun, None, minute) and not has_rival


def fuller_mention(mention: Place, heading: Place | None, vote: Vote, minute: Minute) -> Place | None:
    said = telling_words(mention, minute)
    is_bare = not said and not _PAPER_NUMBER.search(minute.plain, *mention)
    for place in _mentions(mention, heading, vote, minute):
        if telling_words(place, minute) > said or (is_bare and _PAPER_NUMBER.search(minute.plain, *place)):
            return place
    return None


def _mentions(mention: Place, heading: Place | None, vote: Vote, minute: Minute) -> Iterator[Place]:
    """Places before the vote that may name the same matter at more length, the likeliest first."""
    start, end = mention
    if start < vote.start:
        yield title_at(start, vote, minute)
    words = minute.plain[start:end].removeprefix("presente ")
    # A paper with a number is the same paper only where the number is the same.
    numbers, noun = _PAPER_NUMBER.findall(ASIDE.sub("", words)), PAPER_NOUN.match(words)
    if noun and (numbers or not telling_words(mention, minute)):
        yield from _same_paper(noun, numbers[0] if numbers else None, start, vote, minute)
    elif heading and heading[1] < start and _has_word(heading, numbers or _WORD.findall(words), minute):
        yield heading


def _has_word(place: Place, words: list[str], minute: Minute) -> bool:
    """Whether the first of the words stands there."""
    return bool(words and re.search(rf"(?<![\w/]){re.escape(words[0])}(?![\w/])", minute.plain[slice(*place)]))


def _same_paper(noun: re.Match[str], number: str | None, before: int, vote: Vote, minute: Minute) -> Iterator[Place]:
    """Since the last vote, the first mention introduces the paper. Farther back, it is the bill in hand."""
    found = PAPER_NOUN.finditer(minute.plain, max(0, before - _FARTHEST), before)
    alike = [each for each in found if each.lastgroup == noun.lastgroup]
    alike = [each for each in alike if noun[0].endswith("s") or not each[0].endswith("s")]  # one is not several
    numbered = [each for each in alike if _has_number(each, number, minute)]
    own = [each for each in numbered if each.start() >= vote.lead_in]
    own += [each for each in alike if each.start() >= vote.lead_in and not number]
    for each in own:
        if each.start() < vote.start:
            yield title_at(each.start(), vote, minute)
        else:
            yield each.start(), _phrase_end(each.end(), before, minute)
    if noun["bill"] and not number:
        yield from (title_at(bill.start, vote, minute) for bill in vote.in_hand if bill.start < vote.start)


def _has_number(noun: re.Match[str], number: str | None, minute: Minute) -> bool:
    lead = _NUMBERED.match(minute.plain, noun.end())
    own = lead and _PAPER_NUMBER.match(minute.plain, lead.end() - 1)
    return bool(own and number in (None, own[0]))


def _phrase_end(start: int, limit: int, minute: Minute) -> int:
    comma = minute.plain.find(", ", start, limit)
    return comma if comma >= 0 else start
