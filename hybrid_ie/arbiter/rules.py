"""The three rules of agreement of the ensemble paper. Members agree only on the same label and the same edges."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from hybrid_ie.arbiter.proposals import Proposal, Proposals
from hybrid_ie.arbiter.submission import Submission, Submissions
from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.core.task import Task
from hybrid_ie.scoring import Scores, score

PAPER_THRESHOLD = 0.8


@dataclass(frozen=True)
class Weights:
    """Each member's exact F1 on dev data."""

    scores: Mapping[str, Scores]

    @classmethod
    def measure(cls, dev: Sequence[Example], submissions: Submissions) -> "Weights":
        found: dict[str, dict[str, list[Span]]] = {}
        for example in dev:
            for submission in submissions[example.id]:
                found.setdefault(submission.member, {})[example.id] = submission.spans
        return cls({name: score([e for e in dev if e.id in spans], spans).exact for name, spans in found.items()})

    def f1(self, member: str, label: str) -> float:
        """For a label that the dev data lacks, the member's F1 over all labels."""
        row = self.scores[member].labels.get(label)
        return row.f1 if row and row.gold else self.scores[member].micro_f1


# From a label, the members that agree on a span and all that had a say: its confidence, or None to drop it.
Rule = Callable[[str, Sequence[str], Sequence[str]], float | None]


def majority() -> Rule:
    return lambda _, agreeing, heard: len(agreeing) / len(heard) if 2 * len(agreeing) > len(heard) else None


def weighted(weights: Weights, threshold: float = PAPER_THRESHOLD) -> Rule:
    def rule(label: str, agreeing: Sequence[str], heard: Sequence[str]) -> float | None:
        mean = sum(weights.f1(member, label) for member in agreeing) / len(heard)
        return mean if mean > threshold else None

    return rule


def best_member(weights: Weights) -> Rule:
    def rule(label: str, agreeing: Sequence[str], heard: Sequence[str]) -> float | None:
        best = max(heard, key=lambda member: (weights.f1(member, label), weights.scores[member].micro_f1, member))
        return weights.f1(best, label) if best in agreeing else None

    return rule


def apply_rule(rule: Rule, submissions: Sequence[Submission], task: Task) -> list[Span]:
    proposals = Proposals(submissions, task)
    agreed: dict[tuple[int, int, str], dict[str, Proposal]] = {}
    for proposal in proposals.all:
        agreed.setdefault(proposal.key, {})[proposal.member] = proposal
    kept = []
    for _, by_member in sorted(agreed.items()):
        span = next(iter(by_member.values())).span
        heard = [
            submission.member
            for submission in submissions
            if submission.member in by_member or submission.had_a_say(span)
        ]
        if (confidence := rule(span.label, list(by_member), heard)) is not None:
            kept.append(proposals.merged(span, confidence, sources=by_member))
    return kept


def best_threshold(weights: Weights, dev: Sequence[Example], submissions: Submissions, task: Task) -> float:
    """The threshold of the weighted rule that does best on dev data. The paper's suits only strong members."""

    def f1(threshold: float) -> float:
        rule = weighted(weights, threshold)
        return score(dev, {e.id: apply_rule(rule, submissions[e.id], task) for e in dev}).exact.macro_f1

    thresholds: Iterable[float] = (tenths / 10 for tenths in range(8, 1, -1))
    return max(thresholds, key=f1)
