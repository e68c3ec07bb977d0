"""Run every member and every arbiter on one fold."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from hybrid_ie.arbiter import Arbiter, rules
from hybrid_ie.arbiter.cascade import Cascade
from hybrid_ie.arbiter.submission import LLM
from hybrid_ie.arbiter.token_edges import widened_to_agree
from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.core.result import Result
from hybrid_ie.scoring.record import JudgedMinute, judge_minute
from hybrid_ie.training.config import TrainedConfig
from hybrid_ie_eval.answers import Answers
from hybrid_ie_eval.arbiters import always_stacking, fit_team, never_stacking
from hybrid_ie_eval.cascade_curve import trace_cascade
from hybrid_ie_eval.config import ARBITERS, AnyMember
from hybrid_ie_eval.pipeline import Pipeline, Read, System
from hybrid_ie_eval.splits import Fold

Spans = dict[str, list[Span]]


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


def run_fold(fold: Fold, answers: Answers, outputs: Outputs) -> None:
    experiment, pipeline = answers.models.experiment, answers.pipeline
    items, minutes = (_read(fold, documents, answers, outputs) for documents in (fold.test, fold.minutes))
    for member in experiment.members:
        _run(System(member.name, [member.name]), fold, pipeline, (items, minutes), outputs)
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
            submissions = widened_to_agree(
                [items[m.name][example.id].submission for m in members], example.text, example.tokens
            )
            for name, rule in fitted_rules.items():
                outputs.spans[name + suffix][example.id] = rules.apply_rule(rule, submissions, pipeline.task)
        for system in _systems(members, arbiter, pipeline, suffix):
            results = _run(system, fold, pipeline, (items, minutes), outputs)
            if system.name == "default" + suffix and results:
                outputs.stacked[suffix] += sum(result.arbiter == "stacker" for result in results)
            if system.cascade:
                for threshold, result, sent in trace_cascade(system, arbiter, pipeline, fold.test, items):
                    outputs.cascade[suffix][threshold][result.id] = result.spans
                    outputs.sent[suffix][threshold] += sent


def _read(fold: Fold, documents: Sequence[Example], answers: Answers, outputs: Outputs) -> Read:
    read = {m.name: answers.of(m, fold.train, fold.dev, documents) for m in answers.models.experiment.members}
    for name, found in read.items():
        for one in found.values():
            outputs.costs[name].update(reading_ms=round(1000 * one.seconds), tokens=one.tokens, failed=one.failed)
    return read


def _systems(members: Sequence[AnyMember], arbiter: Arbiter, pipeline: Pipeline, suffix: str) -> list[System]:
    names = [member.name for member in members]
    arbiters = {"voting": never_stacking(arbiter), "stacker": always_stacking(arbiter), "default": arbiter}
    systems = [System(name + suffix, names, one) for name, one in arbiters.items()]
    if any(member.name == member.kind == LLM for member in members):
        llm_last = sorted(names, key=LLM.__eq__)
        systems.append(System("cascade" + suffix, llm_last, arbiter, Cascade(pipeline.task, arbiter.learnt)))
    return systems


def _run(system: System, fold: Fold, pipeline: Pipeline, read: tuple[Read, Read], outputs: Outputs) -> list[Result]:
    items, minutes = read
    for minute in fold.minutes:
        outputs.records[system.name][minute.id] = judge_minute(minute, system.run(pipeline, minute, minutes)[0])
    results = [system.run(pipeline, example, items)[0] for example in fold.test]
    for result in results:
        outputs.spans[system.name][result.id] = result.spans
    return results
