"""Agenda items whose votes a person has all checked, as the labelled lines that `hybrid-ie train` reads."""

from collections.abc import Iterable, Iterator
from typing import BinaryIO

from hybrid_ie.archive import StoredDocument
from hybrid_ie.core.document import Document, Quote, Span
from hybrid_ie.core.result import Event
from hybrid_ie.core.task import Task
from hybrid_ie.labelled.lines import LabelledLine
from hybrid_ie.text.passages import cut_passages

_WRITTEN = {
    **dict.fromkeys(("id", "text", "domain", "meeting", "annotated"), True),
    "spans": {"__all__": {"start", "end", "text", "label", "kind"}},
}


def write_passages(documents: Iterable[StoredDocument], destination: BinaryIO) -> None:
    for stored in documents:
        for line in _lines(stored):
            destination.write(line.model_dump_json(include=_WRITTEN, exclude_none=True).encode() + b"\n")  # type: ignore[arg-type]


def _lines(stored: StoredDocument) -> Iterator[LabelledLine]:
    result = stored.result
    # An item whose only vote was removed is a lesson too.
    touched = [event.voting for one in stored.corrections if one.fits for event in (one.before, one.after) if event]
    if not touched:
        return
    labels = set(Task.load().labels)
    for place in (passage.place for passage in cut_passages(Document(id=result.id, text=result.text))):
        events = [event for event in result.events if place.overlaps(event.voting)]
        if not any(map(place.overlaps, touched)) or not all(event.checked for event in events):
            continue
        wanted = [pair for event in events for pair in _labels(event, result.spans)]
        # A label whose words are unknown, or outside the item, must not be taught as absent.
        unknown = {
            label for label, quote in wanted if not (quote and place.start <= quote.start < quote.end <= place.end)
        }
        outcomes = {event.voting.start: event.outcome for event in events if not event.outcome_inferred}
        spans = {(quote.start, quote.end, label) for label, quote in wanted if quote and label not in unknown}
        yield LabelledLine.model_validate(
            {
                "id": f"{result.id}#{place.start}",
                "text": place.text,
                "domain": stored.summary.municipality,
                "meeting": result.id,
                "annotated": labels - unknown,
                "spans": [
                    {
                        "start": start - place.start,
                        "end": end - place.start,
                        "text": result.text[start:end],
                        "label": label,
                        "kind": outcomes.get(start) if label == "VOTING" else None,
                    }
                    for start, end, label in sorted(spans)
                ],
            }
        )


def _labels(event: Event, found: list[Span]) -> Iterator[tuple[str, Quote | None]]:
    """Each label that the vote calls for, with its words if they are known."""
    yield "VOTING", event.voting
    yield from ((label, quote) for label, quote in (("SUBJECT", event.subject), ("VOTER-FAVOR", event.body)) if quote)
    yield from ((f"VOTER-{voter.stance.upper()}", voter) for voter in event.voters if not voter.inferred)
    # A person gives a tally's value but not its words, so those come from the model, where it agrees.
    near = [span for span in found if span.overlaps(event.evidence or event.voting)]
    tally = [f"COUNT-{side.upper()}" for side in event.counts]
    tally += [f"COUNTING-{event.counting.upper()}"] if event.counting else []
    for label in tally + ["VOTING-METHOD"] * event.secret:
        quotes: list[Quote | None] = [span for span in near if span.label == label]
        yield from ((label, quote) for quote in quotes or [None])
    yield from ((span.label, span) for span in near if span.label == "VOTING-METHOD")
