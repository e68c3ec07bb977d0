"""Score the record of whole minutes, against labels that no part of the product made.

judged = [judge_minute(minute, result) for ...]   # `verdicts` says which events are right
report_record(judged)
"""

from hybrid_ie.scoring.record.figures import (
    Matches,
    MinuteScore,
    RecordCounts,
    RecordError,
    RecordFigures,
    RecordReport,
    vote_f1,
)
from hybrid_ie.scoring.record.minute import JudgedMinute, judge_minute, report_record
from hybrid_ie.scoring.record.results import read_results
from hybrid_ie.scoring.record.votes import Verdict

__all__ = [
    "JudgedMinute",
    "Matches",
    "MinuteScore",
    "RecordCounts",
    "RecordError",
    "RecordFigures",
    "RecordReport",
    "Verdict",
    "judge_minute",
    "read_results",
    "report_record",
    "vote_f1",
]
