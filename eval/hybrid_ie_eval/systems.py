"""Run every member and every arbiter on one fold."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from hybrid_ie.arbiter import Arbiter, Ballot, rules
from hybrid_ie.arbiter.ballot import LLM, Ballots
from hybrid_ie.arbiter.cascade import THRESHOLD, Cascade
from hybrid_ie.arbiter.fitting import fit_arbiter
from hybrid_ie.arbiter.token_edges import widened_to_agree
from hybrid_ie.arbiter.wording import Wording
from hybrid_ie.core.document import Document, Span
from hybrid_ie.core.example import Example
from hybrid_ie.text.passages import Passage
from hybrid_ie.training.config import TrainedConfig
from hybrid_ie.training.folds import without
from hybrid_ie.training.run import hold_out
from hybrid_ie_eval.answers import Answers
from hybrid_ie_eval.config import ARBITERS, AnyMember
from hybrid_ie_eval.splits import Fold

# From sending nothing to sending all.
THRESHOLDS = sorted({0.0, 0.01, 0.6, 0.75, 0.8, 0.85, 0.9, 0.95, 0.99, 0.999, 2.0, THRESHOLD})
Spans = dict[str, list[Span]]


@dataclass
class Outputs:
    """Gathered over the folds. Spans are by system, then by document."""

    spans: dict[str, Spans] = field(default_factory=lambda: defaultdict(dict))
    costs: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    teams: dict[str, list[str]] = field(default_factory=dict)  # of each arbiter
    # These are by team, and the cascade's then by threshold.
    stacked: Counter[str] = field(default_factory=Counter)
    cascade: dict[str, dict[float, Spans]] = field(default_factory=lambda: defaultdict(lambda: defaultdict(dict)))
    sent: dict[str, Counter[float]] = field(default_factory=lambda: defaultdict(Counter))


def run_fold(fold: Fold, answers: Answers, outputs: Outputs) -> None:
    experiment = answers.models.experiment
    ballots: dict[str, dict[str, Ballot]] = {}
    for member in experiment.members:
        found = answers.of(member, fold.train, fold.dev, fold.test)
        ballots[member.name] = {id: answer.ballot for id, answer in found.items()}
        outputs.spans[member.name] |= {id: answer.ballot.spans for id, answer in found.items()}
        costs = outputs.costs[member.name]
        for answer in found.values():
            costs.update(reading_ms=round(1000 * answer.seconds), tokens=answer.tokens, failed=answer.failed)
        if isinstance(member, TrainedConfig):
            costs.update(training_ms=round(1000 * answers.models.trained(member, fold.train, fold.dev)[1]))
    for team in experiment.teams:
        members = [member for member in experiment.members if member.name in team]
        cast = {example.id: [ballots[member.name][example.id] for member in members] for example in fold.test}
        suffix = "" if len(team) == len(experiment.members) else f" ({'+'.join(team)})"
        _arbitrate(fold, members, cast, answers, outputs, suffix)
        outputs.teams |= {name + suffix: team for name in ARBITERS}


def out_of_fold(fold: Fold, members: Sequence[AnyMember], answers: Answers) -> tuple[list[Example], Ballots]:
    """The fold's known documents that can be read by members which did not train on them, and those ballots."""
    experiment = answers.models.experiment
    if not any(_learns(member) for member in members):
        rounds = [(fold.train, fold.dev, fold.known)]
    elif len(fold.inner) > 1:
        rounds = [(*hold_out(without(fold.known, p), experiment.dev_share, experiment.seed), p) for p in fold.inner]
    else:
        rounds = [(fold.train, fold.dev, fold.dev)]
    ballots = defaultdict(list)
    for train, dev, documents in rounds:
        for member in members:
            for id, answer in answers.of(member, train, dev, documents).items():
                ballots[id].append(answer.ballot)
    return [example for example in fold.known if example.id in ballots], ballots


def _learns(member: AnyMember) -> bool:
    return isinstance(member, TrainedConfig) or getattr(member, "demonstrations", None) == "training"


def _arbitrate(
    fold: Fold, members: Sequence[AnyMember], cast: Ballots, answers: Answers, outputs: Outputs, suffix: str
) -> None:
    task = answers.models.task
    dev, dev_ballots = out_of_fold(fold, members, answers)
    arbiter = fit_arbiter(dev, dev_ballots, task)
    arbiter.learnt = Wording.together([answers.wording(member, fold.train) for member in members])
    voting_rules = {"majority": rules.majority()}
    if dev:
        weights = rules.Weights.measure(dev, dev_ballots)
        comparable = {e.id: widened_to_agree(dev_ballots[e.id], e.text, e.tokens) for e in dev}
        voting_rules["weighted"] = rules.weighted(weights, rules.best_threshold(weights, dev, comparable, task))
        voting_rules["best"] = rules.best_member(weights)
    for example in fold.test:
        ballots, document = cast[example.id], _unnamed(example)
        verdict = arbiter.settle(document, ballots, task)
        outputs.stacked[suffix] += verdict.arbiter == "stacker"
        # Only the rules are told of tokens, as in `combine`. The arbiters run as they do in `extract`.
        widened = widened_to_agree(ballots, example.text, example.tokens)
        decided = {name: rules.apply_rule(rule, widened, task) for name, rule in voting_rules.items()}
        decided |= {use: arbiter.settle(document, ballots, task, use).spans for use in ("voting", "stacker")}
        for name, spans in (decided | {"default": verdict.spans}).items():
            outputs.spans[name + suffix][example.id] = spans
    if 0 < sum(member.kind == LLM for member in members) < len(members):
        _cascade(fold, Cascade(task, arbiter.learnt), arbiter, cast, answers, outputs, suffix)


def _cascade(
    fold: Fold, cascade: Cascade, arbiter: Arbiter, cast: Ballots, answers: Answers, outputs: Outputs, suffix: str
) -> None:
    for example in fold.test:
        ballots, passages = cast[example.id], answers.passages(example)
        sureness = [cascade.sureness(passage, [b for b in ballots if b.kind != LLM]) for passage in passages]
        settled: dict[int, list[Span]] = {}
        for threshold in THRESHOLDS:
            sent = [passage for passage, sure in zip(passages, sureness, strict=True) if sure < threshold]
            if len(sent) not in settled:
                asked = [_asked_only(ballot, sent) if ballot.kind == LLM else ballot for ballot in ballots]
                settled[len(sent)] = arbiter.settle(_unnamed(example), asked, answers.models.task).spans
            outputs.cascade[suffix][threshold][example.id] = settled[len(sent)]
            outputs.sent[suffix][threshold] += len(sent)
        outputs.spans["cascade" + suffix][example.id] = outputs.cascade[suffix][THRESHOLD][example.id]


def _asked_only(ballot: Ballot, passages: Sequence[Passage]) -> Ballot:
    places = [passage.place for passage in passages]
    spans = [span for place in places for span in ballot.within(place)]
    answered = [(place.start, place.end) for place in places if ballot.read(place.start)]
    return ballot.model_copy(update={"spans": spans, "answered": answered})


def _unnamed(example: Example) -> Document:
    """The arbiter is left to judge the domain from the text."""
    return Document(id=example.id, text=example.text)
