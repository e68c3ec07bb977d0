"""The files of the CitiLink-Minutes corpus: whole minutes, with votes nested under agenda items."""

import re
from collections.abc import Iterator

from pydantic import BaseModel

from hybrid_ie.core.document import Span
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.example import Example
from hybrid_ie.core.jsonl import parse_record

_STANCES = {"in_favor": "FAVOR", "against": "AGAINST", "abstention": "ABSTENTION", "blank": "BLANK"}
_COUNTINGS = {"unanimous": "COUNTING-UNANIMITY", "majority": "COUNTING-MAJORITY"}
# Tallies and methods are marked only in secret ballots, so their absence elsewhere says nothing.
ALWAYS_ANNOTATED = frozenset(
    {
        "SUBJECT",
        "VOTING",
        "VOTER-FAVOR",
        "VOTER-AGAINST",
        "VOTER-ABSTENTION",
        "VOTER-ABSENT",
        *_COUNTINGS.values(),
    }
)
# A tally stands among the voters where they are not named: "sete votos a favor", "quatro em branco".
_TALLY = re.compile(
    r"(?:[\w()]+\s+){1,4}?(?:votos?(?:\s+\w+){0,2}|a\s+favor|contra|em\s+branco|brancos?|absten(?:ção|ções))|\d+", re.I
)


class _Mention(BaseModel):
    start: int | None = None
    end: int | None = None
    type: str | None = None


class _Vote(BaseModel):
    voting_evidence: _Mention | None = None
    voters: dict[str, list[_Mention] | None] | None = None
    non_voters: list[_Mention] | None = None
    global_tally: _Mention | None = None
    vote_type: _Mention | None = None


class _Subject(BaseModel):
    subject: _Mention | None = None
    voting: list[_Vote] | None = None
    sub_subjects: list["_Subject"] | None = None


class _Item(BaseModel):
    subjects: list[_Subject] | None = None


class _Minute(BaseModel):
    minute_id: str
    full_text: str
    agenda_items: list[_Item]


class _Municipality(BaseModel):
    municipality: str
    minutes: list[_Minute]


class _File(BaseModel):
    municipalities: list[_Municipality]


def read_citilink(text: str) -> list[Example]:
    """One example for each minute, with `annotated` left empty."""
    return [
        Example(
            id=minute.minute_id,
            text=minute.full_text,
            domain=municipality.municipality,
            spans=_spans(minute),
            meeting=minute.minute_id,
            annotated=frozenset(),
        )
        for municipality in parse_record(text, _File).municipalities
        for minute in municipality.minutes
    ]


def _spans(minute: _Minute) -> list[Span]:
    text, found = minute.full_text, set()
    subjects = [subject for item in minute.agenda_items for subject in item.subjects or ()]
    for mention, label in (labelled for subject in subjects for labelled in _mentions(subject)):
        if mention is None or mention.start is None or mention.end is None or mention.start == mention.end:
            continue
        if not 0 <= mention.start < mention.end <= len(text):
            raise HybridIEError(f"{minute.minute_id}: the span at {mention.start}-{mention.end} is outside its text")
        quoted = text[mention.start : mention.end]
        start, end = mention.end - len(quoted.lstrip()), mention.start + len(quoted.rstrip())
        if label.startswith("VOTER-") and _TALLY.fullmatch(quoted.strip()):
            label = label.replace("VOTER-", "COUNT-")
        if start >= end or label in ("VOTER-BLANK", "COUNT-ABSENT"):
            continue
        # Annotators start at the article inside a contraction: "d|os eleitos".
        while start and text[start - 1 : start + 1].isalpha():
            start -= 1
        found.add((start, end, label))
    return [Span(start=start, end=end, text=text[start:end], label=label) for start, end, label in sorted(found)]


def _mentions(subject: _Subject) -> Iterator[tuple[_Mention | None, str]]:
    parts = [labelled for part in subject.sub_subjects or () for labelled in _mentions(part)]
    yield from parts
    # The corpus also names what was only noted or discussed, which is no matter voted on.
    if subject.voting or parts:
        yield subject.subject, "SUBJECT"
    for vote in subject.voting or ():
        yield vote.voting_evidence, "VOTING"
        yield vote.vote_type, "VOTING-METHOD"
        if vote.global_tally and vote.global_tally.type in _COUNTINGS:
            yield vote.global_tally, _COUNTINGS[vote.global_tally.type]
        for key, stance in _STANCES.items():
            yield from ((voter, f"VOTER-{stance}") for voter in (vote.voters or {}).get(key) or ())
        yield from ((voter, "VOTER-ABSENT") for voter in vote.non_voters or ())
