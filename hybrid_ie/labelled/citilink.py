"""The files of the CitiLink-Minutes corpus: whole minutes, with votes nested under agenda items."""

import re
from collections.abc import Collection, Iterator

from hybrid_ie.core.document import Span
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.example import Example
from hybrid_ie.core.frame import Frame, Link
from hybrid_ie.core.jsonl import parse_record
from hybrid_ie.labelled.citilink_form import CitiLinkFile, Mention, Minute, Subject, Vote

_STANCES = {"in_favor": "FAVOR", "against": "AGAINST", "abstention": "ABSTENTION", "blank": "BLANK"}
_COUNTINGS = {"unanimous": "COUNTING-UNANIMITY", "majority": "COUNTING-MAJORITY"}
# Tallies and methods are marked only in secret ballots, so their absence elsewhere says nothing.
_ALWAYS_ANNOTATED = frozenset(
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

_Key = tuple[int, int, str]
_Labelled = tuple[Mention | None, str]


def read_citilink(text: str, labels: Collection[str]) -> list[Example]:
    """One example for each minute, with only the given labels."""
    return [
        _example(minute, municipality.municipality, labels)
        for municipality in parse_record(text, CitiLinkFile).municipalities
        for minute in municipality.minutes
    ]


def _example(minute: Minute, municipality: str, labels: Collection[str]) -> Example:
    spans: dict[_Key, Span] = {}
    linked: dict[_Key, set[_Key]] = {}  # one word may report the vote on several subjects
    subjects = [subject for item in minute.agenda_items for subject in item.subjects or ()]
    for mentions in (mentions for subject in subjects for mentions in _votes(subject, [])):
        found = [_span(minute, mention, label) for mention, label in mentions]
        kept = {(span.start, span.end, span.label): span for span in found if span and span.label in labels}
        spans |= kept
        for anchor in (key for key, span in kept.items() if span.label == "VOTING"):
            linked.setdefault(anchor, set()).update(kept.keys() - {anchor})
    frames = [
        Frame(anchor=spans[anchor], links=[Link(**dict(spans[key])) for key in sorted(linked[anchor])])
        for anchor in sorted(linked)
    ]
    return Example(
        id=minute.minute_id,
        text=minute.full_text,
        domain=municipality,
        spans=[spans[key] for key in sorted(spans)],
        meeting=minute.minute_id,
        annotated=_ALWAYS_ANNOTATED.intersection(labels),
        frames=frames if "VOTING" in labels else None,
        attendance=_attendance(minute),
    )


def _attendance(minute: Minute) -> list[Frame] | None:
    """Names alone: the corpus gives roles and parties no place in the text."""
    people = (minute.metadata and minute.metadata.participants) or []
    names = [_span(minute, one, "PRESENT" if one.present == "present" else "ABSENT") for one in people if one.present]
    return [Frame(anchor=name) for name in sorted(filter(None, names), key=lambda name: name.start)] or None


def _span(minute: Minute, mention: Mention | None, label: str) -> Span | None:
    text = minute.full_text
    if mention is None or mention.start is None or mention.end is None or mention.start == mention.end:
        return None
    if not 0 <= mention.start < mention.end <= len(text):
        raise HybridIEError(f"{minute.minute_id}: the span at {mention.start}-{mention.end} is outside its text")
    quoted = text[mention.start : mention.end]
    start, end = mention.end - len(quoted.lstrip()), mention.start + len(quoted.rstrip())
    if label.startswith("VOTER-") and _TALLY.fullmatch(quoted.strip()):
        label = label.replace("VOTER-", "COUNT-")
    if start >= end or label in ("VOTER-BLANK", "COUNT-ABSENT"):
        return None
    # Annotators start at the article inside a contraction: "d|os eleitos".
    while start and text[start - 1 : start + 1].isalpha():
        start -= 1
    return Span(start=start, end=end, text=text[start:end], label=label)


def _votes(subject: Subject, above: list[_Labelled]) -> Iterator[list[_Labelled]]:
    """The mentions of each vote, with its subjects. What was only noted or discussed has no vote, and so gives none."""
    subjects = [*above, (subject.subject, "SUBJECT")]
    for part in subject.sub_subjects or ():
        yield from _votes(part, subjects)
    for vote in subject.voting or ():
        yield [*subjects, *_mentions(vote)]


def _mentions(vote: Vote) -> Iterator[_Labelled]:
    yield vote.voting_evidence, "VOTING"
    yield vote.vote_type, "VOTING-METHOD"
    if vote.global_tally and vote.global_tally.type in _COUNTINGS:
        yield vote.global_tally, _COUNTINGS[vote.global_tally.type]
    for key, stance in _STANCES.items():
        yield from ((voter, f"VOTER-{stance}") for voter in (vote.voters or {}).get(key) or ())
    yield from ((voter, "VOTER-ABSENT") for voter in vote.non_voters or ())
