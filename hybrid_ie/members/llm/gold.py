"""Labelled spans as the quotes that a model should give."""

from collections.abc import Sequence

from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.core.task import VOTING_TASK, Task
from hybrid_ie.members.llm.aligner import Claim
from hybrid_ie.record.events import assemble_events
from hybrid_ie.record.events.linking import link_votes
from hybrid_ie.record.events.minute import Minute
from hybrid_ie.text.passages import Passage, cut_passages


def gold_events(example: Example, passage: Passage, task: Task) -> list[list[Claim]]:
    """What lies in the passage, as its text has it."""
    events = []
    for spans in grouped(example, task):
        # Labels on whole tokens carry the punctuation after them, which is no part of a quote.
        claims = [
            Claim(span.label, passage.text[slice(*place)].rstrip(",.;:" if example.tokens else ""), span.kind)
            for span in spans
            if (place := passage.locate(span))
        ]
        if any(task.anchor in (None, claim.label) for claim in claims):
            events.append(claims)
    return events


def grouped(example: Example, task: Task) -> list[list[Span]]:
    """The spans by event, each in text order."""
    spans = sorted((span for span in example.spans if span.label in task.labels), key=lambda span: span.start)
    if task.anchor is None:
        return [spans]
    anchors = [span for span in spans if span.label == task.anchor]
    if not anchors:
        return []
    if task.name == VOTING_TASK:
        return _votes(cut_passages(example), spans)
    events: list[list[Span]] = [[] for _ in anchors]
    for span in spans:
        events[min(range(len(anchors)), key=lambda at: abs(anchors[at].start - span.start))].append(span)
    return events


def _votes(passages: Sequence[Passage], spans: Sequence[Span]) -> list[list[Span]]:
    """Where the data gives no outcome, it is the one that event assembly reads."""
    votes = []
    for vote, event in zip(link_votes(Minute(passages, spans)), assemble_events(passages, spans), strict=True):
        voting = vote.voting.span.model_copy(update={"kind": vote.voting.span.kind or event.outcome})
        others = [mark.span for mark in (vote.subject, *vote.arguments) if mark]
        votes.append(sorted([voting, *others], key=lambda span: span.start))
    return votes
