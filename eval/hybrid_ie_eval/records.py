"""Turn the systems' judged minutes into figures."""

from collections.abc import Sequence

from hybrid_ie.scoring.bootstrap import bootstrap, paired_difference
from hybrid_ie.scoring.record import Matches, report_record, vote_f1
from hybrid_ie_eval.measures import cost_of
from hybrid_ie_eval.report.figures import RecordSystem
from hybrid_ie_eval.systems import Outputs


def measure_records(outputs: Outputs, seed: int) -> dict[str, RecordSystem]:
    return {name: _system(name, outputs, seed) for name in outputs.records}


def _system(name: str, outputs: Outputs, seed: int) -> RecordSystem:
    judged, members = outputs.records[name], outputs.teams.get(name, [])
    ids = list(judged)

    def votes(system: str) -> Sequence[Matches]:
        return [outputs.records[system][id].counts.votes for id in ids]

    best = max(map(votes, members), key=vote_f1, default=None)
    return RecordSystem(
        report=report_record(list(judged.values())),
        vote_f1=bootstrap(votes(name), ids, vote_f1, seed=seed),
        gain=paired_difference(best, votes(name), ids, vote_f1, seed=seed) if best else None,
        cost=None if members else cost_of(outputs.costs[name]),
    )
