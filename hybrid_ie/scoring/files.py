"""Score a file of predictions by whichever measures its gold allows."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from hybrid_ie.labelled import read_gold
from hybrid_ie.scoring.predictions import read_predictions
from hybrid_ie.scoring.record import RecordError, RecordReport, judge_minute, read_results, report_record
from hybrid_ie.scoring.summary import Report, score


@dataclass
class Scored:
    spans: Report | None = None
    record: RecordReport | None = None
    errors: list[RecordError] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def as_json(self, *, errors: bool) -> str:
        """Errors name people, so they are given only on request."""
        content = self.spans.model_dump() if self.spans else {}
        if self.record:
            content["record"] = self.record.model_dump()
        if errors:
            content["errors"] = [error.model_dump() for error in self.errors]
        return json.dumps(content | {"warnings": self.warnings}, indent=2, ensure_ascii=False)


def score_files(gold: Path, predicted: Path) -> Scored:
    examples, minutes = read_gold([gold])
    scored = Scored()
    if examples:
        predictions = read_predictions(predicted, examples)
        scored.spans = score(examples, predictions.spans)
        scored.warnings += predictions.warnings
    if minutes:
        results, warnings = read_results(predicted, minutes)
        judged = list(map(judge_minute, minutes, results))
        scored.record = report_record(judged)
        scored.errors = [error for minute in judged for error in minute.errors]
        scored.warnings += warnings
    return scored
