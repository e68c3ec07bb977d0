"""The votes and attendance lists that a person has checked, as the labelled lines that `hybrid-ie train` reads."""

from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO

from hybrid_ie.archive import StoredDocument
from hybrid_ie.core.document import Quote, Span
from hybrid_ie.core.result import Event, Result, Voter
from hybrid_ie.core.task import Task
from hybrid_ie.output.listing import write_lines
from hybrid_ie_server.checked_attendance import attendance_frames, opening_excerpt
from hybrid_ie_server.checked_text import Excerpt, checked_excerpts

Labelled = tuple[str, Quote | None]


def write_passages(documents: Iterable[StoredDocument], destination: BinaryIO) -> None:
    """A correction that several copies of a minute show is written from the first."""
    task, written = Task.load(), set[int]()
    for stored in documents:
        write_lines([*_attendance_lines(stored, written), *_vote_lines(stored, written, task)], destination)
        written |= {each.id for each in stored.corrections if each.fits}
        written |= {each.id for each in stored.meeting_corrections if each.fits}


def _attendance_lines(stored: StoredDocument, written: set[int]) -> Iterator[dict[str, Any]]:
    result = stored.result
    new = [each for each in stored.meeting_corrections if each.fits and each.id not in written]
    for number in sorted({result.meeting_number(each.at) for each in new if "attendance" in each.changed}):
        meeting = result.meetings[number]
        if excerpt := opening_excerpt(result, meeting):
            line = _heading(result, excerpt, meeting.value("municipality"))
            labels = {"annotated": ["VOTING"], "spans": [], "attendance": attendance_frames(meeting, excerpt)}
            yield line | {"id": f"{line['id']}-attendance"} | labels


def _vote_lines(stored: StoredDocument, written: set[int], task: Task) -> Iterator[dict[str, Any]]:
    corrections = [each for each in stored.corrections if each.fits]
    new = [each.vote.voting for each in corrections if each.id not in written]
    # The place of a vote that was removed is a lesson too.
    removed = [each.vote for each in corrections if each.kind == "remove"]
    for excerpt in checked_excerpts(stored.result, removed) if new else ():
        if any(map(excerpt.holds, new)):
            yield _line(stored, excerpt, task)


def _heading(result: Result, excerpt: Excerpt, municipality: str | None) -> dict[str, Any]:
    domain = {"domain": municipality} if municipality else {}
    return {"id": f"{result.source}#{excerpt.start}", "text": excerpt.text, **domain, "meeting": result.source}


def _line(stored: StoredDocument, excerpt: Excerpt, task: Task) -> dict[str, Any]:
    result = stored.result
    events = [event for event in result.events if event.is_settled and excerpt.holds(event.voting)]
    wanted = [list(_labels(event, result.spans)) for event in events]
    # A label whose words are unknown must not be taught as absent.
    unknown = {label for pairs in wanted for label, quote in pairs if not (quote and excerpt.holds(quote))}
    frames, spans = [], {}
    for event, pairs in zip(events, wanted, strict=True):
        anchor = excerpt.place(event.voting) | {"label": "VOTING"}
        links = {(quote.start, quote.end, label): quote for label, quote in pairs if quote and label not in unknown}
        outcome = {} if event.outcome_inferred else {"outcome": event.outcome}
        spans[event.voting.start, event.voting.end, "VOTING"] = anchor | ({"kind": event.outcome} if outcome else {})
        linked = []
        for (start, end, label), quote in sorted(links.items()):
            span = excerpt.place(quote) | {"label": label}
            linked.append(span | ({"share": quote.count} if isinstance(quote, Voter) and quote.count else {}))
            if label in task.labels:
                spans[start, end, label] = span
        frames.append({"anchor": anchor, "links": linked, "classes": outcome | {"kind": event.kind}})
    municipality = result.meeting_of(events[0]).value("municipality") if events else stored.summary.municipality
    return _heading(result, excerpt, municipality) | {
        "annotated": sorted(task.labels.keys() - unknown),
        "spans": [spans[key] for key in sorted(spans)],
        "frames": frames,
    }


def _labels(event: Event, found: list[Span]) -> Iterator[Labelled]:
    """Each link that the vote calls for, with its words if they are known."""
    action = event.action if event.action and not event.action.overlaps(event.voting) else None
    parts = {"SUBJECT": event.subject, "VOTER-FAVOR": event.body, "ACTION": action, "MATTER": event.matter}
    yield from ((label, quote) for label, quote in parts.items() if quote and quote.text)
    yield from ((f"VOTER-{voter.stance.upper()}", voter) for voter in event.voters if not voter.inferred)
    # A person gives a tally's value but not its words, so those come from the model, where it agrees.
    near = [span for span in found if span.overlaps(event.evidence or event.voting)]
    tally = [f"COUNT-{side.upper()}" for side in event.counts]
    tally += [f"COUNTING-{event.counting.upper()}"] if event.counting else []
    for label in tally + ["VOTING-METHOD"] * event.secret:
        quotes: list[Quote | None] = [span for span in near if span.label == label]
        yield from ((label, quote) for quote in quotes or [None])
    yield from ((span.label, span) for span in near if span.label == "VOTING-METHOD")
