"""A check on what was read: words in or beside a vote that tell of someone who is not among its voters."""

import re
from collections.abc import Iterator

from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Voter
from hybrid_ie.portuguese.parties import party_at
from hybrid_ie.portuguese.sentences import sentence_around
from hybrid_ie.portuguese.stances import ABSTENTION, AGAINST, PLAINLY_LEAVES, STANDS_ASIDE
from hybrid_ie.record.ballots.gaps import Gap
from hybrid_ie.record.ballots.sheet import Sheet
from hybrid_ie.record.people.mentions import may_mean, speaks_of_members
from hybrid_ie.record.people.wording import Wording

_REMARK = re.compile(
    r"\b(?:(?P<none>(?:sem|nem|zero|0|nenhuma?) (?:\w+ ){0,2}?(?:vot|abst)(?:(?! d[aeo]s? | com )[^,.;])*)"
    rf"|(?P<abstention>{ABSTENTION})|(?P<against>vot\w+ (?:\w+ )?(?:{AGAINST}))"
    rf"|(?P<absent>{STANDS_ASIDE}|{PLAINLY_LEAVES}|exce[cp]*(?:ao|to|tuando)\b|salvo\b)"
    r"|(?P<and_others>entre (?:outr|el[ea]s|[oa]s quais))"
    r"|(?P<only_some>(?:dos|pelos) (?:\w+ )?(?:votantes|com direito a vot|que (?:\w+ )?(?:estiveram|particip)"
    r"|presentes na (?:referida|mesma|reuniao \w))|unanimidade d[ao]s? (?:eleit[oa]s?|bancadas?) (?:d|pel)))"
)
_BACKS_IT = re.compile(r"(?:autoria|despacho|proposta) d[oa]|\bvot\w+ (?:a favor|favorav)")
_TO_ITS_PARTY = re.compile(r" \(| ?[-–/] ?|,? (?:eleit[oa] )?(?:d|pel)[oa] ", re.I)
_NEAR = 200  # characters


def doubt_remarks(sheet: Sheet, start: int, end: int) -> None:
    """`start` and `end` bound the vote's sentences and their neighbours, in the view."""
    event, council = sheet.event, sheet.council
    told = {*event.counts, *(each.voter.stance for each in sheet.stated)}
    text = _unread(sheet, start, end)
    for remark, words in _remarks(text):
        if (remark, sheet.seated(remark)) in event.counts.items():
            continue  # the tally shows that nobody is missing
        wording = council.read(words)
        meant = may_mean(wording, council)
        if remark == "only_some":
            meant = set() if {"absent", "favor"} & told else set(council.listed)
        elif remark == "and_others":
            meant = set(council.listed) if sheet.stated and not event.counts else set()
        elif not meant and remark not in told and (remark != "absent" or speaks_of_members(wording, council)):
            meant = set(council.listed)
        sheet.doubt(meant, Gap.MAY_BE_AWAY if remark in ("absent", "only_some") else Gap.UNNAMED_VOTERS)


def doubt_afterword(sheet: Sheet, end: int) -> None:
    """Whoever is named just after a result, and is not among its voters, may have stood apart in words of any kind."""
    event, council = sheet.event, sheet.council
    if event.kind == "election":  # those who are named stood for it
        return
    start = council.view.locate(event.voting)[1]
    record_end = max(start, council.view.locate(event.evidence or event.voting)[1])
    text = _unread(sheet, start, max(start, end))
    rest, later = text[: record_end - start], text[record_end - start :].lstrip()
    for words in (rest, later[: sentence_around(later, 0)[1]]):
        if len(words) < _NEAR and not _BACKS_IT.search(fold(words)):
            sheet.doubt(may_mean(Wording(names=council.read(words).names), council), Gap.MAY_BE_AWAY)


def _unread(sheet: Sheet, start: int, end: int) -> str:
    """The text, without the subject and the voters, each person with their party."""
    view = sheet.council.view
    text = view.text[start:end]
    for quote in (sheet.event.subject, *(each.voter for each in sheet.stated)):
        first, last = (min(max(0, at - start), len(text)) for at in view.locate(quote)) if quote else (0, 0)
        link = _TO_ITS_PARTY.match(text, last) if first < last and isinstance(quote, Voter) and quote.person else None
        if link and (party := party_at(text, fold(text), link.end())):
            last = party[0]
        text = text[:first] + "_" * (last - first) + text[last:]
    return text


def _remarks(text: str) -> Iterator[tuple[str, str]]:
    """What each is of, and the words around it."""
    for found in _REMARK.finditer(fold(text)):
        start, end = sentence_around(text, found.start())
        if found.lastgroup and found.lastgroup != "none":
            yield found.lastgroup, text[max(start, found.start() - _NEAR) : min(end, found.end() + _NEAR)]
