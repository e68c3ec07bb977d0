"""Score whole events. Gold spans carry no links or outcomes, so the gold's events are assembled from them too."""

from collections.abc import Mapping, Sequence

from hybrid_ie.core.document import Quote, Span
from hybrid_ie.core.example import Example
from hybrid_ie.core.result import Event
from hybrid_ie.record.events import assemble_events
from hybrid_ie.text.passages import cut_passages
from hybrid_ie_eval.report.figures import EventScores


class EventScorer:
    def __init__(self, gold: Sequence[Example]) -> None:
        self._examples = gold
        self._passages = {example.id: cut_passages(example) for example in gold}
        self._gold = {example.id: self._events(example, example.spans) for example in gold}

    def score(self, predicted: Mapping[str, Sequence[Span]]) -> EventScores:
        judged: list[tuple[Event, bool]] = []
        for example in self._examples:
            unmatched = list(self._gold[example.id])
            for event in self._events(example, predicted[example.id]):
                if match := next((gold for gold in unmatched if same_event(gold, event)), None):
                    unmatched.remove(match)
                judged.append((event, match is not None))
        right, gold = sum(is_right for _, is_right in judged), sum(map(len, self._gold.values()))
        return EventScores(
            precision=right / (len(judged) or 1),
            recall=right / (gold or 1),
            f1=2 * right / (len(judged) + gold or 1),
            flagged=sum(bool(event.review) for event, _ in judged) / (len(judged) or 1),
            wrong_unflagged=sum(not is_right and not event.review for event, is_right in judged),
        )

    def _events(self, example: Example, spans: Sequence[Span]) -> list[Event]:
        scored = sorted((span for span in spans if span.label in example.annotated), key=lambda span: span.start)
        return assemble_events(self._passages[example.id], scored)


def same_event(gold: Event, found: Event) -> bool:
    """The vote, the subject and each voter overlap, and all that is stated of them is the same.

    Annotators seldom give a follow-on decision a subject, so its subject is not judged.
    """
    return (
        gold.voting.overlaps(found.voting)
        and (gold.follow_on or _same_place(gold.subject, found.subject))
        and (gold.outcome, gold.counting, gold.counts) == (found.outcome, found.counting, found.counts)
        and len(gold.voters) == len(found.voters)
        and all(a.stance == b.stance and a.overlaps(b) for a, b in zip(gold.voters, found.voters, strict=True))
    )


def _same_place(one: Quote | None, other: Quote | None) -> bool:
    return one.overlaps(other) if one and other else one is other
