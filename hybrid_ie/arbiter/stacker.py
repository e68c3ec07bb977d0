"""The stacker: for each label, a logistic model of whether a candidate is exactly right."""

import math
from collections.abc import Sequence

from pydantic import BaseModel, Field

from hybrid_ie.arbiter.features import Features, candidates
from hybrid_ie.arbiter.proposals import Proposals, without_overlaps
from hybrid_ie.core.document import Span

_KEEP = 0.5


class Stacker(BaseModel):
    members: list[str]
    weights: dict[str, dict[str, float]] = Field(description="By label and feature. Other labels go to the consensus.")

    def probability(self, label: str, features: Features) -> float:
        weights = self.weights[label]
        return (1 + math.tanh(sum(weights.get(name, 0.0) * value for name, value in features.items()) / 2)) / 2


def stack(stackers: Sequence[Stacker], proposals: Proposals, agreed: Sequence[Span]) -> list[Span]:
    """The consensus stands where no stacker was fitted for the label, or for just the members that answered there."""
    by_members = {frozenset(stacker.members): stacker for stacker in stackers}

    def stacker_for(span: Span) -> Stacker | None:
        stacker = by_members.get(frozenset(each.member for each in proposals.submissions if each.read(span.start)))
        return stacker if stacker and span.label in stacker.weights else None

    scored = {
        (span.start, span.end, span.label): (span, stacker.probability(span.label, features))
        for span, features in candidates(proposals, agreed)
        if (stacker := stacker_for(span))
    }

    def exists(span: Span) -> bool:
        """Rival edges and labels share out the probability that there is something here."""
        rivals = {other.key for other in proposals.group(span)} | {(span.start, span.end, span.label)}
        return sum(scored[key][1] for key in rivals if key in scored) >= _KEEP

    ranked = sorted(scored.values(), key=lambda pair: -pair[1])
    kept = [proposals.merged(span, probability) for span, probability in ranked if exists(span)]
    return without_overlaps([*(span for span in agreed if not stacker_for(span)), *kept])
