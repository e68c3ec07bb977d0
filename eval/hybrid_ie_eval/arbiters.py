"""Fit a team's arbiter and rules on what a fold may know."""

from collections import defaultdict
from collections.abc import Sequence

from hybrid_ie.arbiter import Arbiter, rules
from hybrid_ie.arbiter.fitting import fit_arbiter
from hybrid_ie.arbiter.submission import Submissions
from hybrid_ie.arbiter.token_edges import widened_to_agree
from hybrid_ie.arbiter.wording import Wording
from hybrid_ie.core.example import Example
from hybrid_ie.training.config import TrainedConfig
from hybrid_ie.training.folds import without
from hybrid_ie.training.run import hold_out
from hybrid_ie_eval.answers import Answers
from hybrid_ie_eval.config import AnyMember
from hybrid_ie_eval.splits import Fold


class _EveryDomain(Wording):
    def knows(self, *_: object, **__: object) -> bool:
        return True


def fit_team(fold: Fold, members: Sequence[AnyMember], answers: Answers) -> tuple[Arbiter, dict[str, rules.Rule]]:
    """The arbiter that `extract` would use, and the rules of `combine`. Two of those need dev data."""
    task = answers.models.task
    dev, submissions = _out_of_fold(fold, members, answers)
    arbiter = fit_arbiter(dev, submissions, task)
    arbiter.learnt = Wording.together([answers.wording(member, fold.train) for member in members])
    fitted = {"majority": rules.majority()}
    if dev:
        weights = rules.Weights.measure(dev, submissions)
        comparable = {e.id: widened_to_agree(submissions[e.id], e.text, e.tokens) for e in dev}
        fitted["weighted"] = rules.weighted(weights, rules.best_threshold(weights, dev, comparable, task))
        fitted["best"] = rules.best_member(weights)
    return arbiter, fitted


def never_stacking(arbiter: Arbiter) -> Arbiter:
    return Arbiter(learnt=arbiter.learnt)


def always_stacking(arbiter: Arbiter) -> Arbiter:
    return arbiter.model_copy(update={"wording": _EveryDomain()})


def _out_of_fold(fold: Fold, members: Sequence[AnyMember], answers: Answers) -> tuple[list[Example], Submissions]:
    """The fold's known documents that can be read by members which did not train on them, and those submissions."""
    experiment = answers.models.experiment
    if not any(_learns(member) for member in members):
        rounds = [(fold.train, fold.dev, fold.known)]
    elif len(fold.inner) > 1:
        rounds = [(*hold_out(without(fold.known, p), experiment.dev_share, experiment.seed), p) for p in fold.inner]
    else:
        rounds = [(fold.train, fold.dev, fold.dev)]
    submissions = defaultdict(list)
    for train, dev, documents in rounds:
        for member in members:
            for id, answer in answers.of(member, train, dev, documents).items():
                submissions[id].append(answer.submission)
    return [example for example in fold.known if example.id in submissions], submissions


def _learns(member: AnyMember) -> bool:
    return isinstance(member, TrainedConfig) or getattr(member, "demonstrations", None) == "training"
