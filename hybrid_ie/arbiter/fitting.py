"""Fit the stackers. The submissions must be out of fold: from members that never trained on these documents."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from hybrid_ie.arbiter.choice import Arbiter
from hybrid_ie.arbiter.consensus import consensus
from hybrid_ie.arbiter.features import Features, candidates
from hybrid_ie.arbiter.proposals import Proposals
from hybrid_ie.arbiter.stacker import Stacker
from hybrid_ie.arbiter.submission import LLM, Submissions
from hybrid_ie.arbiter.wording import Wording
from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.core.task import Task
from hybrid_ie.scoring import count_matches

FEWEST_EXAMPLES = 15
_MOST_FEATURES, _FEWEST_USES = 120, 4
# Labels share one set of weights, and each pays more to depart from it.
_SHARED_PENALTY, _LABEL_PENALTY = 1.0, 2.0
# Weights are drawn towards these, so that with little data the stacker decides as the consensus does.
_LIKE_THE_CONSENSUS = {"bias": -2.0, "voted": 3.5}


class _Row(NamedTuple):
    label: str
    features: Features
    right: bool


def fit_arbiter(examples: Sequence[Example], submissions: Submissions, task: Task) -> Arbiter:
    kinds = {submission.member: submission.kind for example in examples for submission in submissions[example.id]}
    # The LLM may fail, be spared by the cascade or be left off, so the rest get a stacker of their own.
    teams = {tuple(sorted(kinds)), tuple(sorted(member for member in kinds if kinds[member] != LLM))}
    stackers = [_fit(team, list(_rows(team, examples, submissions, task))) for team in sorted(teams) if len(team) > 1]
    answered = [
        example for example in examples if all(submission.answered != [] for submission in submissions[example.id])
    ]
    return Arbiter(stackers=[stacker for stacker in stackers if stacker.weights], wording=Wording.of(answered, task))


def _rows(team: Sequence[str], examples: Sequence[Example], submissions: Submissions, task: Task) -> Iterator[_Row]:
    for example in examples:
        proposals = Proposals([submission for submission in submissions[example.id] if submission.member in team], task)
        for span, features in candidates(proposals, consensus(proposals)):
            readers = sum(submission.read(span.start) for submission in proposals.submissions)
            if span.label in example.annotated and readers == len(team):
                yield _Row(span.label, features, is_right(example, span))


def is_right(example: Example, span: Span) -> bool:
    return any(counts.exact for counts in count_matches([example], {example.id: [span]})[example.id].values())


def _fit(team: Sequence[str], rows: Sequence[_Row]) -> Stacker:
    right = Counter(row.label for row in rows if row.right)
    labels = sorted(label for label in right if right[label] >= FEWEST_EXAMPLES)
    if not labels:
        return Stacker(members=list(team), weights={})
    uses = Counter(name for row in rows for name in row.features)
    names = sorted(name for name, count in uses.most_common(_MOST_FEATURES) if count >= _FEWEST_USES)
    shared = np.array([[row.features.get(name, 0.0) for name in names] for row in rows])  # (rows, features)
    own = [shared * np.array([[row.label == label] for row in rows]) for label in labels]
    penalties = np.repeat([_SHARED_PENALTY] + [_LABEL_PENALTY] * len(labels), len(names))
    prior = np.array([_LIKE_THE_CONSENSUS.get(name, 0.0) for name in names] + [0.0] * len(labels) * len(names))
    fitted = logistic(np.hstack([shared, *own]), np.array([row.right for row in rows]), prior, penalties)
    common, *departures = fitted.reshape(-1, len(names))
    weights = [dict(zip(names, (common + departure).round(4).tolist(), strict=True)) for departure in departures]
    return Stacker(members=list(team), weights=dict(zip(labels, weights, strict=True)))


def logistic(inputs: np.ndarray, targets: np.ndarray, prior: np.ndarray, penalties: np.ndarray) -> np.ndarray:
    """Ridge logistic regression by Newton's method, which keeps fitting within the base install."""
    weights = np.zeros(inputs.shape[1])
    for _ in range(50):
        predicted = (1 + np.tanh(inputs @ weights / 2)) / 2
        curvature = (inputs.T * (predicted * (1 - predicted))) @ inputs + np.diag(penalties)
        step = np.linalg.solve(curvature, inputs.T @ (predicted - targets) + penalties * (weights - prior))
        weights -= step
        if np.abs(step).max() < 1e-6:
            break
    return weights
