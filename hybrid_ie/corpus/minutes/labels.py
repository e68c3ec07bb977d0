"""A draft's marks as labelled data: for the voting task, and for the task `meeting`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TypeVar

from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.core.frame import Choice, Frame, Link
from hybrid_ie.core.task import Task
from hybrid_ie.corpus.minutes.division import Division
from hybrid_ie.corpus.minutes.draft import Draft, Mark
from hybrid_ie.corpus.minutes.scene import Bench, Seat

Owner = TypeVar("Owner")
MENTION = "MENTION"
_STANDING = {
    "chair": "chair",
    "absent_president": "chair",
    "vice": "vice",
    "secretaries": "secretary",
    "first_secretary": "secretary",
    "second_secretary": "secretary",
    "parish_presidents": "parish",
    "stand_ins": "stand_in",
    "stand_in": "stand_in",
    "replaced": "replaced",
    "stood_for": "replaced",
}
# These groups mix members with and without an office, which the text may or may not tell.
_MIXED = ("everyone", "present", "floor", "bench")
_OFFICE = re.compile(r"(?P<vice>vice)|(?P<secretary>secret)|(?P<chair>presid)", re.I)
_SHORTEST_MENTION = 16
_MENTIONED_WITHIN = 3000


def vote_marks(draft: Draft) -> dict[Division, list[Mark]]:
    """Each vote's marks. One with no subject has those of the vote around it."""
    votes: dict[Division, list[Mark]] = defaultdict(list)
    for mark in draft.marks:
        if vote := _owner(mark, Division):
            votes[vote].append(mark)
    taken = {}
    for vote, marks in votes.items():
        if anchors := _labelled(marks, "VOTING"):
            around = [owner for owner in reversed(anchors[0].owners) if isinstance(owner, Division)]
            about = next((votes[each] for each in around if _labelled(votes.get(each, ()), "SUBJECT")), [])
            inherited = [] if about is marks else _labelled(about, "SUBJECT", MENTION)
            taken[vote] = [*marks, *inherited, *_repeats(draft, _labelled(about, "SUBJECT"))]
    return taken


def voting_example(draft: Draft, name: str, task: Task) -> Example:
    """A frame links every mention of its subject, under the label MENTION, since any of them would be right."""
    known = [*task.labels, *task.frame.slots]
    frames = []
    for vote, marks in vote_marks(draft).items():
        for subject in _labelled(marks, "SUBJECT"):
            subject.kind = subject.kind or vote.kind
        for anchor in _labelled(marks, "VOTING"):
            links = [_link(draft, mark) for mark in marks if mark.label in (*known, MENTION) and mark.label != "VOTING"]
            classes = {"outcome": Choice(value=anchor.kind or "unknown"), "kind": Choice(value=vote.kind)}
            frames.append(Frame(anchor=_span(draft, anchor), links=sorted(links, key=_start), classes=classes))
    # Words that several votes share are one span.
    spans = list({mark.start: _span(draft, mark) for mark in _labelled(draft.marks, *known)}.values())
    return _example(draft, name, spans, known, sorted(frames, key=lambda frame: frame.anchor.start))


def meeting_example(draft: Draft, name: str, task: Task) -> Example:
    marks = _labelled(draft.marks, *task.labels)
    own = [mark for mark in marks if mark.label != "NAME"]
    # Every name is marked, wherever it stands. A tagger that may pass over some drops those of a terse roll too.
    names = _labelled(marks, "NAME")
    marks = own + [name for name in names if not any(name.start < o.end and o.start < name.end for o in own)]
    for mark in marks:
        mark.kind = _standing(draft, mark) if _owner(mark, Seat) else mark.kind
        mark.kind = draft.council.body if mark.label == "BODY" else mark.kind
    frames = []
    for mark in _labelled(marks, "PRESENT", "ABSENT"):
        parties = [party for party in _labelled(marks, "PARTY") if _is_party_of(party, mark)]
        frames.append(Frame(anchor=_span(draft, mark), links=[_link(draft, party) for party in parties]))
    return _example(draft, name, [_span(draft, mark) for mark in marks], task.labels, frames)


def _standing(draft: Draft, mark: Mark) -> str | None:
    """Where a list mixes offices, one is learnt only if no office could be meant, or none is held."""
    seat = _owner(mark, Seat)
    if not seat or mark.label not in ("PRESENT", "ABSENT"):
        return None
    if seat.group not in _MIXED:
        return _STANDING.get(seat.group, "member")
    groups = draft.council.groups
    held = next((kind for group, kind in _STANDING.items() if seat.member in groups.get(group, ())), "member")
    line = draft.text[: mark.start].rpartition("\n")[2][-25:] + draft.text[mark.end :].partition("\n")[0][:35]
    said = {found.lastgroup for found in _OFFICE.finditer(line)}
    if held in said or held == "member":
        return held
    return None if said or held in ("stand_in", "parish") else "member"


def _is_party_of(party: Mark, name: Mark) -> bool:
    if seat := _owner(party, Seat):
        return seat is _owner(name, Seat)
    return _owner(party, Bench) is not None and _owner(party, Bench) is _owner(name, Bench)


def _repeats(draft: Draft, subjects: list[Mark]) -> Iterator[Mark]:
    for subject in subjects:
        words = draft.text[subject.start : subject.end].split()
        if subject.end - subject.start >= _SHORTEST_MENTION:
            same = re.compile(r"\s+".join(map(re.escape, words)) + r"(?!\w)", re.I)
            near = same.finditer(draft.text, max(0, subject.start - _MENTIONED_WITHIN), subject.end + _MENTIONED_WITHIN)
            yield from (Mark(*found.span(), MENTION) for found in near if found.start() != subject.start)


def _owner(mark: Mark, kind: type[Owner]) -> Owner | None:
    return next((owner for owner in reversed(mark.owners) if isinstance(owner, kind)), None)


def _labelled(marks: Iterable[Mark], *labels: str) -> list[Mark]:
    return [mark for mark in marks if mark.label in labels]


def _start(span: Span) -> int:
    return span.start


def _span(draft: Draft, mark: Mark) -> Span:
    return Span(
        start=mark.start, end=mark.end, text=draft.text[mark.start : mark.end], label=mark.label, kind=mark.kind
    )


def _link(draft: Draft, mark: Mark) -> Link:
    return Link(**dict(_span(draft, mark)))


def _example(draft: Draft, name: str, spans: list[Span], labels: Iterable[str], frames: list[Frame]) -> Example:
    return Example(
        id=name,
        text=draft.text,
        domain=draft.style,
        meeting=name,
        spans=sorted(spans, key=_start),
        annotated=frozenset(labels),
        frames=frames,
    )
