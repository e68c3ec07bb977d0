"""Turn the systems' spans into figures."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.example import Example
from hybrid_ie.scoring import count_matches, summarise
from hybrid_ie.scoring.bootstrap import bootstrap, paired_difference
from hybrid_ie.scoring.mistakes import find_mistakes
from hybrid_ie_eval.config import Experiment
from hybrid_ie_eval.report.figures import Bin, Calibration, CascadePoint, Cost, SystemFigures
from hybrid_ie_eval.systems import Outputs, Spans

MISTAKES = ("missing", "spurious", "boundary", "type")


class Measurer:
    def __init__(self, gold: Sequence[Example], experiment: Experiment) -> None:
        self._gold, self._experiment = gold, experiment
        self._labels = sorted({label for example in gold for label in example.annotated})
        self._domains = sorted({example.domain for example in gold if example.domain})
        if unknown := {name for names in self._experiment.groups.values() for name in names} - set(self._domains):
            raise HybridIEError(f"`groups` names {min(unknown)!r}, which is not among the municipalities tested")

    def measure(self, outputs: Outputs) -> dict[str, Any]:
        """A system that some fold could not run, for want of dev data, is left out."""
        systems = {name: spans for name, spans in outputs.spans.items() if len(spans) == len(self._gold)}
        passages = {team: max(sent.values()) or 1 for team, sent in outputs.sent.items()}
        return {
            "systems": {name: self._system(name, spans, outputs) for name, spans in systems.items()},
            "stacked": {f"default{team}": count / len(self._gold) for team, count in outputs.stacked.items()},
            "cascades": {
                f"cascade{team}": [
                    CascadePoint(
                        threshold=at, sent=outputs.sent[team][at] / passages[team], headline=self._headline(spans)
                    )
                    for at, spans in curve.items()
                ]
                for team, curve in outputs.cascade.items()
            },
        }

    def _system(self, name: str, spans: Spans, outputs: Outputs) -> SystemFigures:
        counts, tallies = count_matches(self._gold, spans), self._tallies(spans)
        meetings, seed = [tally.meeting for tally in tallies], self._experiment.seed
        members = outputs.teams.get(name, [])
        best = max((outputs.spans[member] for member in members), key=self._headline, default=None)
        mistakes = Counter(mistake.kind for e in self._gold for mistake in find_mistakes(e, spans[e.id]))
        return SystemFigures(
            headline=bootstrap(tallies, meetings, _mean_macro_f1, seed=seed),
            gain=paired_difference(self._tallies(best), tallies, meetings, _mean_macro_f1, seed=seed) if best else None,
            groups={
                group: _mean_macro_f1([tally for tally in tallies if tally.domain in domains])
                for group, domains in self._experiment.groups.items()
            },
            pooled=summarise(counts.values()),
            municipalities={d: summarise(counts[e.id] for e in self._gold if e.domain == d) for d in self._domains},
            mistakes={kind: mistakes[kind] for kind in MISTAKES},  # type: ignore[index]
            calibration=calibration(self._gold, spans),
            cost=None if members else cost_of(outputs.costs[name]),
        )

    def _headline(self, spans: Spans) -> float:
        return _mean_macro_f1(self._tallies(spans))

    def _tallies(self, spans: Spans) -> list["_Tally"]:
        counts, apart = count_matches(self._gold, spans), self._experiment.split.kind == "municipality"
        sums: dict[tuple[str, str], np.ndarray] = defaultdict(lambda: np.zeros((len(self._labels), 4)))
        for example in self._gold:
            own = sums[example.meeting, example.domain or ""]
            for label, row in counts[example.id].items():
                own[self._labels.index(label)] += row
        return [_Tally(meeting, domain, domain if apart else "", own) for (meeting, domain), own in sums.items()]


class _Tally(NamedTuple):
    """A meeting's counts as an array, since the bootstrap adds them up thousands of times."""

    meeting: str
    domain: str
    pool: str  # The headline is the mean over pools.
    counts: np.ndarray  # (labels, the fields of Counts)


def _mean_macro_f1(tallies: Sequence[_Tally]) -> float:
    pools = defaultdict(list)
    for tally in tallies:
        pools[tally.pool].append(tally.counts)
    scores = []
    for rows in pools.values():
        f1 = [2 * exact / (gold + found) for gold, found, exact, _ in np.sum(rows, axis=0).tolist() if gold]
        scores += [fmean(f1)] if f1 else []
    return fmean(scores or [0])


def calibration(gold: Sequence[Example], spans: Spans) -> Calibration:
    """How often spans of each confidence are exactly right."""
    binned = defaultdict(list)
    for example in gold:
        wrong = [mistake.predicted for mistake in find_mistakes(example, spans[example.id])]
        for span in spans[example.id]:
            if span.label in example.annotated:
                binned[min(int(10 * span.confidence), 9)].append((span.confidence, span not in wrong))
    bins = [
        Bin(confidence=fmean(said for said, _ in rows), accuracy=fmean(right for _, right in rows), spans=len(rows))
        for _, rows in sorted(binned.items())
    ]
    gaps = sum(bin.spans * abs(bin.confidence - bin.accuracy) for bin in bins)
    return Calibration(error=gaps / (sum(bin.spans for bin in bins) or 1), bins=bins)


def cost_of(costs: Mapping[str, int]) -> Cost:
    return Cost(
        training_seconds=costs["training_ms"] / 1000,
        reading_seconds=costs["reading_ms"] / 1000,
        tokens=costs["tokens"],
        failed=costs["failed"],
    )
