"""A worse model or rule cannot land. The minutes are invented and model-labelled, so real ones score lower."""

from pathlib import Path

from hybrid_ie.labelled import read_gold
from hybrid_ie.scoring.record import judge_minute, report_record

MINUTES = Path(__file__).parents[2] / "eval/data/invented-minutes.jsonl"

# Just short of what the bundled model reaches. Tighten them when it improves.
LOWEST = {"vote_f1": 93.0, "ballot_f1": 91.0, "attendance_f1": 96.5}
HIGHEST = {"unflagged_errors": 4, "flagged": 21.0}  # or flagging every vote would hide every error


def test_the_record_of_invented_minutes_is_no_worse(extractor):
    minutes = read_gold([MINUTES]).minutes
    judged = [judge_minute(minute, extractor.extract(minute.text)) for minute in minutes]
    report = report_record(judged)
    reached = dict(report.overall) | {"unflagged_errors": report.counts.unflagged_errors}
    worse = [name for name, limit in LOWEST.items() if reached[name] < limit]
    worse += [name for name, limit in HIGHEST.items() if reached[name] > limit]
    errors = "\n".join(str(error) for minute in judged for error in minute.errors)
    assert not worse, f"{reached}\n{errors}"
