"""Read one marked-up minute into a draft."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import get_args

from hybrid_ie.core.result import Outcome, VoteKind
from hybrid_ie.corpus.minutes.clerk import ITEM
from hybrid_ie.corpus.minutes.council import SEATS, Council, Party
from hybrid_ie.corpus.minutes.division import Division
from hybrid_ie.corpus.minutes.draft import CLOSING, Draft, Mark
from hybrid_ie.corpus.minutes.labels import MENTION
from hybrid_ie.corpus.minutes.scene import Bench

_OF_A_VOTE = {
    "vote": "VOTING",
    "subject": "SUBJECT",
    "mention": MENTION,
    "for": "VOTER-FAVOR",
    "against": "VOTER-AGAINST",
    "abstains": "VOTER-ABSTENTION",
    "out": "VOTER-ABSENT",
    "unanimous": "COUNTING-UNANIMITY",
    "majority": "COUNTING-MAJORITY",
    "n-for": "COUNT-FAVOR",
    "n-against": "COUNT-AGAINST",
    "n-abstain": "COUNT-ABSTENTION",
    "n-blank": "COUNT-BLANK",
    "method": "VOTING-METHOD",
    "action": "ACTION",
    "share": "SHARE",
}
_OF_THE_MEETING = ("party", "name", "date", "number", "body", "place", "leaves", "arrives", "blanket")
_OF_A_MEMBER = ("present", "absent")
_OUTCOMES, _VOTE_KINDS = get_args(Outcome), get_args(VoteKind)
_STANDINGS = ("member", "chair", "vice", "secretary", "parish", "stand_in", "replaced")
_NAME = re.compile(r"(?<![\w-])(?!Vereador|Senhor|Presidente|Deputad)([A-ZÀ-Ý]\w+)(?: (?:d[aeo]s? )?[A-ZÀ-Ý]\w+)*")
_STARTS = {"¶": ITEM, "¤": CLOSING}
_MARK = re.compile(
    r"(?P<start>[¶¤]) ?|\[(?P<tag>[a-z-]+)(?P<votes>[\d,]*)(?::(?P<kind>\w+))?(?:/(?P<of>\w+))?(?P<party>[<>]?)"
    r" (?P<words>[^][\n¶¤]+?)(?P<after>[\s.,;:]*)]"
)


class MarkupError(ValueError):
    pass


def read_minute(style: str, body: str, marked: str) -> Draft:
    if body not in SEATS:
        raise MarkupError(f"no such body: {body!r}")
    text, done, placed = "", 0, list[tuple[int, re.Match[str]]]()
    for found in _MARK.finditer(marked):
        text += marked[done : found.start()]
        placed.append((len(text), found))
        text += "" if found["start"] else found["words"] + found["after"]
        done = found.end()
    text += marked[done:]
    if stray := re.search(r"[][].{0,60}", text):
        raise MarkupError(f"not a mark: {stray[0]!r}")
    marks = [Mark(at, at + 1, _STARTS[found["start"]]) for at, found in placed if found["start"]]
    tagged = [(at, found) for at, found in placed if found["tag"]]
    marks += _vote_marks([(at, found) for at, found in tagged if found["tag"] in _OF_A_VOTE])
    marks += _meeting_marks([(at, found) for at, found in tagged if found["tag"] not in _OF_A_VOTE])
    return Draft(style, Council(body), text, [*marks, *_named_again(text, marks)])


def _named_again(text: str, marks: list[Mark]) -> Iterator[Mark]:
    """Only the opening marks its names. The same people are found again by their first names."""
    people = [mark for mark in marks if mark.label in ("PRESENT", "ABSENT", "NAME")]
    first_names = {text[mark.start : mark.end].split()[0] for mark in people}
    for found in _NAME.finditer(text, max((mark.end for mark in people), default=0)):
        if found[1] in first_names:
            yield Mark(*found.span(), "NAME")


def _vote_marks(tagged: list[tuple[int, re.Match[str]]]) -> Iterator[Mark]:
    """Words that several votes share are marked once for each."""
    uses = Counter((found["tag"], number) for _, found in tagged for number in found["votes"].split(","))
    votes = {}
    for _, found in tagged:
        if found["tag"] == "vote":
            number = found["votes"]
            if uses["vote", number] > 1 or uses["subject", number] > 1 or not number.isdigit():
                raise MarkupError(f"a vote needs one number, one word and at most one subject: {found[0]}")
            votes[number] = Division(_one_of(_VOTE_KINDS, found["of"], found), {}, [], is_told=False)
    for at, found in tagged:
        outcome = _one_of(_OUTCOMES, found["kind"], found) if found["tag"] == "vote" else None
        for number in found["votes"].split(","):
            if number not in votes:
                raise MarkupError(f"of no vote: {found[0]}")
            yield Mark(at, at + len(found["words"]), _OF_A_VOTE[found["tag"]], outcome, (votes[number],))


def _meeting_marks(tagged: list[tuple[int, re.Match[str]]]) -> Iterator[Mark]:
    benches = {at: Bench(Party(found["words"], "o"), []) for at, found in tagged if found["tag"] == "party"}
    for at, found in tagged:
        tag = _one_of((*_OF_THE_MEETING, *_OF_A_MEMBER), found["tag"], found)
        standing = _one_of(_STANDINGS, found["kind"], found) if tag in _OF_A_MEMBER else None
        own = [bench for place, bench in benches.items() if place == at]
        if found["party"] == ">":
            own = [bench for place, bench in benches.items() if place > at][:1]
        elif found["party"] == "<":
            own = [bench for place, bench in benches.items() if place < at][-1:]
        yield Mark(at, at + len(found["words"]), tag.upper(), standing, tuple(own))


def _one_of(allowed: tuple[str, ...], value: str | None, found: re.Match[str]) -> str:
    """The first is the default."""
    if value and value not in allowed:
        raise MarkupError(f"{value!r} is not one of {', '.join(allowed)}: {found[0]}")
    return value or allowed[0]
