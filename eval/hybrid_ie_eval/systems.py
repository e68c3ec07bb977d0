"""Run every member and every arbiter on one fold."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from hybrid_ie.arbiter import Arbiter, rules
from hybrid_ie.arbiter.ballot import LLM
from hybrid_ie.arbiter.cascade import THRESHOLD, Cascade
from hybrid_ie.arbiter.token_edges import widened_to_agree
from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.core.result import Result
from hybrid_ie.scoring.record import JudgedMinute, judge_minute
from hybrid_ie.training.config import TrainedConfig
from hybrid_ie_eval.answers import Answers
from hybrid_ie_eval.arbiters import always_stacking, always_voting, fit_team
from hybrid_ie_eval.config import ARBITERS, AnyMember
from hybrid_ie_eval.pipeline import Pipeline
from hybrid_ie_eval.replay import Answer, Replay
from hybrid_ie_eval.splits import Fold

# From sending nothing to sending all.
THRESHOLDS = sorted({0.0, 0.01, 0.6, 0.75, 0.8, 0.85, 0.9, 0.95, 0.99, 0.999, 2.0, THRESHOLD})
Spans = dict[str, list[Span]]
_Read = Mapping[str, Mapping[str, Answer]]  # by member, then by document


@dataclass
class Outputs:
    """Gathered over the folds. Spans and records are by system, then by document."""

    spans: dict[str, Spans] = field(default_factory=lambda: defaultdict(dict))
    records: dict[str, dict[str, JudgedMinute]] = field(default_factory=lambda: defaultdict(dict))
    costs: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    teams: dict[str, list[str]] = field(default_factory=dict)  # of each arbiter
    # These are by team, and the cascade's then by threshold.
    stacked: Counter[str] = field(default_factory=Counter)
    cascade: dict[str, dict[float, Spans]] = field(default_factory=lambda: defaultdict(lambda: defaultdict(dict)))
    sent: dict[str, Counter[float]] = field(default_factory=lambda: defaultdict(Counter))


@dataclass(frozen=True)
class _System:
    """A way in which `extract` can be run."""

    name: str
    members: Sequence[str]
    arbiter: Arbiter | None = None
    cascade: Cascade | None = None

    def run(self, pipeline: Pipeline, example: Example, read: _Read) -> tuple[Result, int]:
        """Its result, and how many passages its last member was shown."""
        members = [Replay(name, read[name][example.id]) for name in self.members]
        return pipeline.replay(members, example, self.arbiter, self.cascade), len(members[-1].shown)


def run_fold(fold: Fold, answers: Answers, outputs: Outputs) -> None:
    experiment, pipeline = answers.models.experiment, answers.pipeline
    items, minutes = (_read(fold, documents, answers, outputs) for documents in (fold.test, fold.minutes))
    for member in experiment.members:
        _run(_System(member.name, [member.name]), fold, pipeline, (items, minutes), outputs)
        if isinstance(member, TrainedConfig):
            seconds = answers.models.trained(member, fold.train, fold.dev)[1]
            outputs.costs[member.name].update(training_ms=round(1000 * seconds))
    for team in experiment.teams:
        members = [member for member in experiment.members if member.name in team]
        suffix = "" if len(team) == len(experiment.members) else f" ({'+'.join(team)})"
        outputs.teams |= {name + suffix: team for name in ARBITERS}
        arbiter, fitted_rules = fit_team(fold, members, answers)
        for example in fold.test:
            # Only the rules are told of tokens, as in `combine`. They give spans, and no record.
            ballots = widened_to_agree(
                [items[m.name][example.id].ballot for m in members], example.text, example.tokens
            )
            for name, rule in fitted_rules.items():
                outputs.spans[name + suffix][example.id] = rules.apply_rule(rule, ballots, pipeline.task)
        for system in _systems(members, arbiter, pipeline, suffix):
            results = _run(system, fold, pipeline, (items, minutes), outputs)
            if system.name == "default" + suffix and results:
                outputs.stacked[suffix] += sum(result.arbiter == "stacker" for result in results)
            if system.cascade:
                _trace_cascade(system.members, arbiter, fold, pipeline, items, outputs, suffix)


def _read(fold: Fold, documents: Sequence[Example], answers: Answers, outputs: Outputs) -> _Read:
    read = {m.name: answers.of(m, fold.train, fold.dev, documents) for m in answers.models.experiment.members}
    for name, found in read.items():
        for one in found.values():
            outputs.costs[name].update(reading_ms=round(1000 * one.seconds), tokens=one.tokens, failed=one.failed)
    return read


def _systems(members: Sequence[AnyMember], arbiter: Arbiter, pipeline: Pipeline, suffix: str) -> list[_System]:
    names = [member.name for member in members]
    arbiters = {"voting": always_voting(arbiter), "stacker": always_stacking(arbiter), "default": arbiter}
    systems = [_System(name + suffix, names, one) for name, one in arbiters.items()]
    if any(member.name == member.kind == LLM for member in members):
        llm_last = sorted(names, key=LLM.__eq__)
        systems.append(_System("cascade" + suffix, llm_last, arbiter, Cascade(pipeline.task, arbiter.learnt)))
    return systems


def _run(system: _System, fold: Fold, pipeline: Pipeline, read: tuple[_Read, _Read], outputs: Outputs) -> list[Result]:
    items, minutes = read
    for minute in fold.minutes:
        outputs.records[system.name][minute.id] = judge_minute(minute, system.run(pipeline, minute, minutes)[0])
    results = [system.run(pipeline, example, items)[0] for example in fold.test]
    for result in results:
        outputs.spans[system.name][result.id] = result.spans
    return results


def _trace_cascade(
    members: Sequence[str], arbiter: Arbiter, fold: Fold, pipeline: Pipeline, read: _Read, outputs: Outputs, suffix: str
) -> None:
    for threshold in THRESHOLDS:
        system = _System("cascade", members, arbiter, Cascade(pipeline.task, arbiter.learnt, threshold))
        for example in fold.test:
            result, sent = system.run(pipeline, example, read)
            outputs.cascade[suffix][threshold][example.id] = result.spans
            outputs.sent[suffix][threshold] += sent
